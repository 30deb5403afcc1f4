#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hitbox {

/// Settings live in the XDG config folder; progress and the sandbox in the data folder.
enum class StorageArea { Config, Data };

/// Enough for the largest picture, written as text.
inline constexpr size_t kMaxDocumentBytes = size_t{3} * 1024 * 1024;

/// Small named documents that outlast the program. A name is a relative path of ASCII letters, digits and "-_.%".
/// Every call throws InputError, naming the place and the cause, when the storage fails.
class Storage {
public:
    virtual ~Storage() = default;

    /// Nothing if there is no such document. One over the size limit comes back cut to kMaxDocumentBytes + 1.
    virtual std::optional<std::string> read(StorageArea area, const std::string& name) = 0;

    /// Replaces the document whole or not at all.
    virtual void write(StorageArea area, const std::string& name, const std::string& bytes) = 0;

    /// The names, within that folder, of the documents in it.
    virtual std::vector<std::string> list(StorageArea area, const std::string& folder) = 0;

    /// A document that is not there is no fault.
    virtual void remove(StorageArea area, const std::string& name) = 0;

    /// How many bytes large documents may take in all, and still leave room for the others.
    virtual size_t spareBytes() const = 0;

    /// Moves a damaged document to a name that is not yet in use, and says where that is.
    virtual std::string keepAside(StorageArea area, const std::string& name) = 0;

    /// Runs `work` while no other Hitbox does the same in this area, so that it can read, merge and write.
    virtual void exclusively(StorageArea area, const std::function<void()>& work) = 0;
};

}  // namespace hitbox
