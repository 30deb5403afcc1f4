#include "ui/desk/class_on_desk.h"

#include <numeric>

namespace hitbox {

ClassOnDesk::ClassOnDesk(std::vector<WorkFile> given, Course lessons, const CodeTask* taskOfFiles)
    : files(std::move(given)),
      course(std::move(lessons)),
      work(readClass(files)),
      standing(standingOf(work, course)),
      otherCourse(otherCourseOf(work, course.id)),
      homework(work, course, taskOfFiles) {
    constexpr size_t kMostAnswersShown = 3;
    for (const size_t place : standing.misjudged) {
        const PageStanding& page = standing.pages[place];
        MisjudgedQuestion& entry = questions.emplace_back(MisjudgedQuestion{&page, questionText(pageOf(page))});
        for (const WrongAnswer& answer : page.wrongAnswers) {
            if (entry.answers.size() < kMostAnswersShown) entry.answers.push_back(answerText(pageOf(page), answer));
        }
    }
    for (const Learner& learner : work.learners) {
        if (!learner.problems.empty() || !remarksOn(learner, course).empty()) remarkedOn.push_back(&learner);
    }
    const auto rank = [&](size_t index) {
        const Learner& learner = work.learners[index];
        return std::pair(learner.recordOf(course.id).done.size(), std::hash<std::string>()(learner.name));
    };
    namelessOrder.resize(work.learners.size());
    std::iota(namelessOrder.begin(), namelessOrder.end(), 0);
    std::sort(namelessOrder.begin(), namelessOrder.end(), [&](size_t a, size_t b) { return rank(a) > rank(b); });
    std::stable_partition(remarkedOn.begin(), remarkedOn.end(),
                          [](const Learner* learner) { return !learner->problems.empty(); });
}

void shareBar(Column& column, size_t part, size_t whole, Ink ink) {
    Ui& ui = column.ui;
    const Bounds track = column.take(ui.em(0.8)).grown(0, -ui.em(0.22));
    const double share = static_cast<double>(part) / static_cast<double>(std::max<size_t>(whole, 1));
    ui.fill(track, {Ink::Border, 0.6F}, track.height() / 2);
    if (part == 0) return;
    const double width = std::max(track.height(), track.width() * std::min(share, 1.0));
    ui.fill(Bounds::at(track.topLeft(), {width, track.height()}), ink, track.height() / 2);
}

}  // namespace hitbox
