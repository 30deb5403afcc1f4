#include "platform/document_name.h"

#include "base/input_error.h"
#include "base/message.h"
#include "base/text.h"

namespace hitbox {

void checkDocumentName(const std::string& name) {
    constexpr std::string_view kAllowed = "abcdefghijklmnopqrstuvwxyz0123456789-_.%/";
    const std::string enclosed = "/" + lowerCase(name) + "/";
    const auto contains = [&](std::string_view part) { return enclosed.find(part) != std::string::npos; };
    if (enclosed.find_first_not_of(kAllowed) != std::string::npos || contains("//") || contains("/./") ||
        contains("/../")) {
        throw InputError(tr("nothing can be saved under the name {}", inQuotes(name)));
    }
}

std::string asideName(const std::string& name, const std::function<bool(const std::string&)>& isTaken) {
    std::string aside = name + ".damaged";
    for (int number = 2; isTaken(aside); ++number) aside = name + ".damaged-" + std::to_string(number);
    return aside;
}

}  // namespace hitbox
