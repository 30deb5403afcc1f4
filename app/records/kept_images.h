#pragma once

#include <map>
#include <set>

#include "base/storage.h"
#include "scene/scene.h"

namespace hitbox {

/// The images of the sandbox and of its earlier versions. Each is stored once, in a document of its own, and the
/// scenes name it by its id.
class KeptImages {
public:
    /// Without storage they last for this run.
    KeptImages(Storage* storage, std::string folder) : storage_(storage), folder_(std::move(folder)) {}

    /// The scene as a small text, which read() takes back.
    std::string write(const Scene& scene);

    struct Reading {
        Scene scene;
        std::vector<std::string> lost;  ///< The names of the pictures that it has had to do without.
    };

    /// Throws InputError for a scene file that is at fault.
    Reading read(const NamedFile& file);

    /// Whether any scene that this run has seen had a picture.
    bool inUse() const { return !known_.empty(); }

    /// Stores the images of these texts, the first first, as far as there is room. Removes all others.
    /// Returns a message for each that will now last only until the window closes.
    std::vector<std::string> storeOnly(const std::vector<std::string>& sceneTexts);

private:
    std::optional<Image> find(const std::string& id, const std::string& name);
    std::string documentOf(const std::string& id) const { return folder_ + "/" + id; }

    Storage* storage_;
    std::string folder_;
    std::map<std::string, Image> known_;
    std::set<std::string> damaged_;  ///< Stored, but to be written again if the image turns up.
};

/// What to say of a picture that read() has lost.
std::string lostPictureMessage(const std::string& name);

}  // namespace hitbox
