#include "course/entities.h"

#include <md4c-html.h>

#include "base/text.h"

namespace hitbox {

std::string entityText(std::string_view entity) {
    // md4c's table of entities can be reached only through its HTML renderer.
    std::string html;
    const auto gather = [](const MD_CHAR* text, MD_SIZE size, void* into) {
        static_cast<std::string*>(into)->append(text, size);
    };
    md_html(entity.data(), static_cast<MD_SIZE>(entity.size()), gather, &html, MD_FLAG_NOHTML, 0);
    std::string text = replaced(replaced(html, "<p>", ""), "</p>\n", "");
    text = replaced(replaced(replaced(text, "&lt;", "<"), "&gt;", ">"), "&quot;", "\"");
    return oneLine(replaced(text, "&amp;", "&"));
}

}  // namespace hitbox
