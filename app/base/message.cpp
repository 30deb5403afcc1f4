#include "base/message.h"

namespace hitbox {
namespace {

const Catalogue kEnglishCatalogue;
const Catalogue* catalogueInUse = &kEnglishCatalogue;

}  // namespace

const Catalogue& currentCatalogue() {
    return *catalogueInUse;
}

void useCatalogue(const Catalogue* catalogue) {
    catalogueInUse = catalogue ? catalogue : &kEnglishCatalogue;
}

std::string filledIn(const std::string& wording, std::string_view english, fmt::format_args values) {
    try {
        return fmt::vformat(wording, values);
    } catch (const fmt::format_error&) {
        return fmt::vformat(english, values);
    }
}

}  // namespace hitbox
