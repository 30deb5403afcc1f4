#pragma once

#include <functional>
#include <optional>
#include <string>

namespace hitbox {

/// Settings live in the XDG config folder; progress and the sandbox in the data folder.
enum class StorageArea { Config, Data };

/// Small named documents that outlast the program. A name is a relative path of ASCII letters, digits and "-_.%".
/// Every call throws InputError, naming the place and the cause, when the storage fails.
class Storage {
public:
    virtual ~Storage() = default;

    /// Nothing if there is no such document. One over the size limit comes back cut to kMaxFileBytes + 1.
    virtual std::optional<std::string> read(StorageArea area, const std::string& name) = 0;

    /// Replaces the document whole or not at all.
    virtual void write(StorageArea area, const std::string& name, const std::string& bytes) = 0;

    /// Moves a damaged document to a name that is not yet in use, and says where that is.
    virtual std::string keepAside(StorageArea area, const std::string& name) = 0;

    /// Runs `work` while no other Hitbox does the same in this area, so that it can read, merge and write.
    virtual void exclusively(StorageArea area, const std::function<void()>& work) = 0;
};

}  // namespace hitbox
