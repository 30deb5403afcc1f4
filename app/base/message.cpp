#include "base/message.h"

namespace hitbox {
namespace {

const Catalogue kEnglishCatalogue;
const Catalogue* catalogueInUse = &kEnglishCatalogue;
size_t catalogueChanges = 0;

}  // namespace

const Catalogue& currentCatalogue() {
    return *catalogueInUse;
}

void useCatalogue(const Catalogue* catalogue) {
    const Catalogue* wanted = catalogue ? catalogue : &kEnglishCatalogue;
    if (std::exchange(catalogueInUse, wanted) != wanted) ++catalogueChanges;
}

size_t catalogueNumber() {
    return catalogueChanges;
}

std::string filledIn(const std::string& wording, std::string_view english, fmt::format_args values) {
    try {
        return fmt::vformat(wording, values);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, values);
    }
}

}  // namespace hitbox
