#pragma once

#include "classroom/homework.h"
#include "classroom/standing.h"
#include "ui/toolkit/column.h"

namespace hitbox {

/// A question that somebody answered wrongly, in words.
struct MisjudgedQuestion {
    const PageStanding* standing = nullptr;
    std::string question;
    std::vector<std::string> answers;  ///< For the first few of the wrong answers.
};

/// A class that is open on the desk, and all that has been worked out from it. It is never saved.
struct ClassOnDesk {
    /// Throws InputError.
    ClassOnDesk(std::vector<WorkFile> given, Course lessons, const CodeTask* taskOfFiles);
    ClassOnDesk(const ClassOnDesk&) = delete;
    ClassOnDesk& operator=(const ClassOnDesk&) = delete;

    const Page& pageOf(const PageStanding& page) const { return course.pages[page.page]; }

    const std::vector<WorkFile> files;
    const Course course;  ///< A copy, since the application's may be replaced at any time.
    const ClassWork work;
    const ClassStanding standing;
    const std::string otherCourse;
    std::vector<MisjudgedQuestion> questions;  ///< The worst first.
    std::vector<const Learner*> remarkedOn;    ///< Those with a problem come first.
    /// The learners' places, by pages done. In the register's order, a class could tell who is who without names.
    std::vector<size_t> namelessOrder;
    Homework homework;
    std::vector<TaskResults> results;  ///< As of the last report.
};

/// What a click in one of the class's tabs asks for.
struct ClassRequest {
    const Learner* learner = nullptr;
    std::optional<size_t> pageToPresent;
    std::optional<size_t> questionToPresent;  ///< Among the misjudged.
    const HomeworkGroup* groupToPresent = nullptr;
    size_t groupOutOf = 0;
    const CodeTask* taskOfFiles = nullptr;
};

/// A bar that is filled for `part` of `whole`.
void shareBar(Column& column, size_t part, size_t whole, Ink ink);

}  // namespace hitbox
