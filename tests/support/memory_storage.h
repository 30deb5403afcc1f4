#pragma once

#include <map>

#include "base/input_error.h"
#include "base/storage.h"

namespace hitbox {

class MemoryStorage final : public Storage {
public:
    std::optional<std::string> read(StorageArea /*area*/, const std::string& name) override {
        return documents.count(name) != 0 ? std::optional(documents[name]) : std::nullopt;
    }
    void write(StorageArea /*area*/, const std::string& name, const std::string& bytes) override {
        if (full || bytes.size() > longestDocument) throw InputError({name, 0, "no space left"});
        documents[name] = bytes;
    }
    std::vector<std::string> list(StorageArea /*area*/, const std::string& folder) override {
        std::vector<std::string> names;
        for (const auto& [name, bytes] : documents) {
            if (name.starts_with(folder + "/")) names.push_back(name.substr(folder.size() + 1));
        }
        return names;
    }
    void remove(StorageArea /*area*/, const std::string& name) override { documents.erase(name); }
    size_t spareBytes() const override { return spare; }
    std::string keepAside(StorageArea /*area*/, const std::string& name) override {
        if (full) throw InputError({name, 0, "no space left"});
        documents[name + ".damaged"] = documents[name];
        documents.erase(name);
        return name + ".damaged";
    }
    void exclusively(StorageArea /*area*/, const std::function<void()>& work) override { work(); }

    std::map<std::string, std::string> documents;
    bool full = false;
    size_t spare = kMaxDocumentBytes;
    size_t longestDocument = kMaxDocumentBytes;
};

}  // namespace hitbox
