#include "checker/languages.h"

#include "base/text.h"
#include "checker/javascript/harness.h"
#include "checker/python/harness.h"
#include "checker/wording.h"

namespace hitbox {
namespace {

constexpr auto kSourceLanguages = std::to_array<SourceLanguage>({
    {"javascript", "JavaScript", ".js .mjs .cjs .jsx .html .htm", Language::JavaScript},
    {"typescript", "TypeScript", ".ts .mts .cts .tsx", Language::JavaScript},
    {"python", "Python", ".py .pyw", Language::Python},
    {"java", "Java", ".java"},
    {"processing", "Processing", ".pde"},
    {"csharp", "C#", ".cs"},
    {"cpp", "C++", ".cpp .cc .cxx .hpp .ino"},
    {"c", "C", ".c .h"},
    {"gdscript", "GDScript", ".gd"},
    {"gml", "GameMaker Language", ".gml"},
    {"lua", "Lua", ".lua .p8"},
    {"rust", "Rust", ".rs"},
    {"go", "Go", ".go"},
    {"kotlin", "Kotlin", ".kt"},
    {"swift", "Swift", ".swift"},
    {"ruby", "Ruby", ".rb"},
    {"php", "PHP", ".php"},
    {"dart", "Dart", ".dart"},
    {"haxe", "Haxe", ".hx"},
    {"coffeescript", "CoffeeScript", ".coffee"},
    {"scratch", "Scratch", ".sb3 .sb2"},
});

}  // namespace

const SourceLanguage* languageOfFile(std::string_view name) {
    const std::string lower = lowerCase(name);
    for (const SourceLanguage& language : kSourceLanguages) {
        for (const std::string_view ending : words(language.endings)) {
            if (lower.ends_with(ending)) return &language;
        }
    }
    return nullptr;
}

bool isCodeLike(std::string_view name, std::string_view other) {
    const SourceLanguage* first = languageOfFile(name);
    const SourceLanguage* second = languageOfFile(other);
    return first != nullptr && second != nullptr && first->checkedAs && first->checkedAs == second->checkedAs;
}

std::string endingsLike(std::string_view ending) {
    std::string endings;
    for (const SourceLanguage& language : kSourceLanguages) {
        if (isCodeLike(language.endings, ending)) endings.append(endings.empty() ? "" : " ").append(language.endings);
    }
    return endings.empty() ? std::string(ending) : endings;
}

std::string endingsOfAllCode() {
    std::string endings;
    for (const SourceLanguage& language : kSourceLanguages)
        endings.append(endings.empty() ? "" : " ").append(language.endings);
    return endings;
}

const SourceLanguage& languageOf(const Submission& submission) {
    if (const SourceLanguage* named = languageOfFile(submission.fileName)) return *named;
    const std::string_view id = kLanguageNames[static_cast<size_t>(submission.language)];
    return *std::find_if(kSourceLanguages.begin(), kSourceLanguages.end(),
                         [&](const SourceLanguage& language) { return language.id == id; });
}

std::string describeUncheckable(const SourceLanguage& language) {
    std::vector<std::string> checkable;
    for (const SourceLanguage& other : kSourceLanguages) {
        if (other.checkedAs) checkable.emplace_back(other.name);
    }
    return tr("This file is in {}, which Hitbox cannot check. It checks {}.", language.name, allOf(checkable));
}

std::string harnessOf(Language language) {
    return language == Language::Python ? pythonHarness() : javaScriptHarness();
}

}  // namespace hitbox
