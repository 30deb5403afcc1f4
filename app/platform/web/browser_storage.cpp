#include "platform/web/browser_storage.h"

#include "base/message.h"
#include "platform/document_name.h"
#include "platform/web/browser.h"

namespace hitbox {
namespace {

std::string storageKey(StorageArea area, const std::string& name) {
    checkDocumentName(name);
    return (area == StorageArea::Config ? "hitbox/config/" : "hitbox/data/") + name;
}

/// C++ cannot catch what JavaScript throws, so the page returns {value} or {failure}.
template <typename... Arguments>
emscripten::val callStorage(const char* method, const Arguments&... arguments) {
    const auto outcome = browser().call<emscripten::val>("storage", std::string(method), arguments...);
    if (outcome["failure"].isString()) {
        const bool full = outcome["failure"].template as<std::string>() == "full";
        throw InputError({tr("browser storage"), 0, full ? tr("it is full") : tr("it is turned off for this page")});
    }
    return outcome["value"];
}

class BrowserStorage final : public Storage {
public:
    std::optional<std::string> read(StorageArea area, const std::string& name) override {
        const emscripten::val text = callStorage("getItem", storageKey(area, name));
        if (text.isNull()) return std::nullopt;
        return text.as<std::string>().substr(0, kMaxDocumentBytes + 1);
    }

    void write(StorageArea area, const std::string& name, const std::string& bytes) override {
        callStorage("setItem", storageKey(area, name), bytes);
    }

    std::vector<std::string> list(StorageArea area, const std::string& folder) override {
        const std::string prefix = storageKey(area, folder) + "/";
        std::vector<std::string> names;
        for (int index = 0;; ++index) {
            const emscripten::val found = callStorage("key", index);
            if (found.isNull()) return names;
            const auto key = found.as<std::string>();
            if (key.starts_with(prefix)) names.push_back(key.substr(prefix.size()));
        }
    }

    void remove(StorageArea area, const std::string& name) override {
        callStorage("removeItem", storageKey(area, name));
    }

    /// Browsers give a site about 5 MB.
    size_t spareBytes() const override { return size_t{3500} * 1024; }

    std::string keepAside(StorageArea area, const std::string& name) override {
        const std::string key = storageKey(area, name);
        const std::string aside =
            asideName(key, [](const std::string& other) { return !callStorage("getItem", other).isNull(); });
        callStorage("setItem", aside, callStorage("getItem", key));
        callStorage("removeItem", key);
        return tr("{} in the browser's storage", aside);
    }

    /// Browsers have no lock that can be waited for here. A tab does the work without yielding, in well under the
    /// time that it takes a person to act in another.
    void exclusively(StorageArea /*area*/, const std::function<void()>& work) override { work(); }
};

}  // namespace

std::unique_ptr<Storage> makeBrowserStorage() {
    return std::make_unique<BrowserStorage>();
}

}  // namespace hitbox
