#include "platform/built_page.h"

#include "platform/files.h"

namespace hitbox {

std::optional<std::string> findBuiltPage(std::string_view name) {
    for (const char* folder : {"/", "/web/", "/../share/hitbox/"}) {
        std::string path = programFolder() + folder + std::string(name);
        if (pathKind(path) == PathKind::File) return path;
    }
    return std::nullopt;
}

}  // namespace hitbox
