#include "checker/python/harness.h"

#include <nlohmann/json.hpp>

#include "base/embedded_file.h"

namespace hitbox {

std::span<const EmbeddedFile> pythonHarnessFiles();

std::string pythonHarness() {
    static const std::string kScript = [] {
        const std::span<const EmbeddedFile> files = pythonHarnessFiles();
        nlohmann::json sources = nlohmann::json::array();
        for (const EmbeddedFile& file : files.first(files.size() - 1))
            sources.push_back(nlohmann::json::array({file.name.substr(0, file.name.rfind('.')), file.bytes}));
        // Lists of strings read the same in JSON and in Python.
        return "SOURCES = " + sources.dump() + "\n" + std::string(files.back().bytes);
    }();
    return kScript;
}

}  // namespace hitbox
