#pragma once

#include "authoring/manuscript.h"
#include "base/embedded_file.h"
#include "base/message.h"

// What a teacher starts from: one plain page, the example, a page of each kind, or the built-in pages.

namespace hitbox {

struct PageTemplate {
    std::string_view id;  ///< Its file in lessons/templates, without the ending.
    Message title;
    Message purpose;
};

inline constexpr std::array kPageTemplates{PageTemplate{"talk", msg("Dialogue"), msg("a picture, and no task")},
                                           PageTemplate{"arrange", msg("Arrange"), msg("drag shapes to meet a goal")},
                                           PageTemplate{"predict", msg("Predict"), msg("say hit or miss")},
                                           PageTemplate{"choice", msg("Choice"), msg("pick the right answer")},
                                           PageTemplate{"number", msg("Number"), msg("work out a number")},
                                           PageTemplate{"fill", msg("Fill in"), msg("complete code from pieces")},
                                           PageTemplate{"order", msg("Order"), msg("sort lines of code")},
                                           PageTemplate{"write", msg("One line"), msg("type a line of code")},
                                           PageTemplate{"code", msg("Function"), msg("write a whole test")},
                                           PageTemplate{"play", msg("Game"), msg("play a built-in game")},
                                           PageTemplate{"world", msg("World"), msg("steer shapes that move")}};

std::span<const EmbeddedFile> pageTemplateFiles();

/// These two return the path of the last page that they add. They throw InputError if the course is full.
std::string addFromTemplate(Manuscript& manuscript, const std::string& after, const PageTemplate& kind);
std::string addBuiltInPages(Manuscript& manuscript, const std::string& after, const std::vector<std::string>& paths);

struct BuiltInPage {
    std::string path;
    std::string title;
    std::string chapter;
};

/// In the order in which a learner meets them.
std::vector<BuiltInPage> builtInPagesToCopy();

/// Each has an id that `uniqueBits` sets apart from every other.
Manuscript newManuscript(const std::string& title, uint64_t uniqueBits);
Manuscript exampleManuscript(uint64_t uniqueBits);

/// All the pages keep their numbers and their GOTOs. Fewer run straight through, in the order given.
Manuscript copyOfBuiltInPages(const std::vector<std::string>& paths, uint64_t uniqueBits);

uint64_t unguessableBits();

}  // namespace hitbox
