#pragma once

#include <functional>

#include "course/course.h"

// A course's words, apart from all else in it. A translation can reach nothing but these.

namespace hitbox {

/// A title, a name, a paragraph or a comment in code.
struct Passage {
    std::string context;  ///< "page ID" for a page's own words, or a kind of name that pages share.
    std::string text;
    std::string note;         ///< Who says it, or what it is.
    bool isMarkdown = false;  ///< With styles and live values.
};

/// Gives a passage's new words, or nothing to leave it.
using Rewording = std::function<std::optional<std::string>(const Passage&)>;

/// The course's title and its speakers.
void rewordCourseKeys(Course& course, const Rewording& rewording);

/// What a page shares with others on the map: its part, its chapter and the names of badges.
void rewordPlace(Page& page, const Rewording& rewording);

/// All its other words, but not its Python twin's. Words that faultIn() refuses are left as they were.
void rewordPage(Page& page, const Rewording& rewording);

std::string contextOfPage(const Page& page);

/// Why these words cannot stand for the passage. Empty if they can.
std::string faultIn(const Passage& passage, const std::string& words);

/// Each text of a task that is said or shown, in an order that depends only on the task's form.
std::vector<Prose*> proseOfTask(Task& task);

/// Prose as an author would write it.
std::string markdownOf(const Prose& prose);

}  // namespace hitbox
