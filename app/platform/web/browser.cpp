#include "platform/web/browser.h"

namespace hitbox {

emscripten::val browser() {
    return emscripten::val::module_property("browser");
}

std::vector<NamedFile> filesFromBrowser(const emscripten::val& files) {
    std::vector<NamedFile> result;
    for (const emscripten::val& file : emscripten::vecFromJSArray<emscripten::val>(files)) {
        result.push_back({file["name"].as<std::string>(), file["bytes"].as<std::string>()});
    }
    return result;
}

}  // namespace hitbox
