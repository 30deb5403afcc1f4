#include "course/puzzle_judge.h"

#include <cmath>

#include "base/message.h"
#include "checker/advice.h"
#include "pairs/collide.h"

namespace hitbox {
namespace {

constexpr int kPlacementsAcross = 25;

/// 1, 2, 5, 10, 20 and so on: the least that is not under `wanted`.
double roundStride(double wanted) {
    const double power = std::pow(10.0, std::floor(std::log10(wanted)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= wanted) return factor * power;
    }
    return 10 * power;
}

/// Round strides keep the numbers easy, and let edges that are at round numbers meet.
std::vector<ShapePair> placementsAround(const Shape& a, const Shape& b) {
    const Vec2 span = bounds(b).size() + bounds(a).size() * 2.5;
    const double stride = roundStride(std::max({span.x, span.y, 1.0}) / (kPlacementsAcross - 1));
    const Vec2 toMiddle = (centre(b) - centre(a)) / stride;
    const Vec2 first{std::round(toMiddle.x - (kPlacementsAcross - 1) / 2.0),
                     std::round(toMiddle.y - (kPlacementsAcross - 1) / 2.0)};
    std::vector<ShapePair> pairs;
    for (int row = 0; row < kPlacementsAcross; ++row) {
        for (int column = 0; column < kPlacementsAcross; ++column)
            pairs.push_back({moved(a, Vec2{first.x + column, first.y + row} * stride), b});
    }
    return pairs;
}

bool onlyTouch(const ShapePair& pair) {
    return collides(pair.a, pair.b, Touching::Hit) != collides(pair.a, pair.b, Touching::Miss);
}

/// How many of the placements around this one, itself included, are marked.
int markedAround(const std::vector<bool>& marked, int index) {
    int count = 0;
    for (int row = index / kPlacementsAcross - 1; row <= index / kPlacementsAcross + 1; ++row) {
        for (int column = index % kPlacementsAcross - 1; column <= index % kPlacementsAcross + 1; ++column) {
            const bool inside = std::min(row, column) >= 0 && std::max(row, column) < kPlacementsAcross;
            const int neighbour = row * kPlacementsAcross + column;
            if (inside && marked[static_cast<size_t>(neighbour)]) ++count;
        }
    }
    return count;
}

std::string failureSentence(const Trace& trace) {
    if (trace.exactlyTouching) {
        return trace.hit
                   ? tr("Nearly. Look at the picture: they only touch. Here that is a hit, but your code says miss.")
                   : tr("Nearly. Look at the picture: they only touch. Here that is a miss, but your code says hit.");
    }
    return trace.hit ? tr("Look at the picture: they overlap, but your code says miss.")
                     : tr("Look at the picture: they are apart, but your code says hit.");
}

Prose followedBy(const std::string& sentence, Prose rest) {
    rest.insert(rest.begin(), {rest.empty() ? sentence : sentence + " "});
    return rest;
}

Prose adviceOnPuzzle(const Task& task, const std::string& mistake) {
    for (const MistakeReply& reply : task.puzzle.replies) {
        if (reply.mistake == mistake) return reply.text;
    }
    // An author's reply is about the geometry, and would send a learner who has only misspelt a name the wrong way.
    if (!task.wrong.empty() && mistake != kUnknownField) return task.wrong;
    const std::string advice = mistakeAdvice(mistake);
    return advice.empty() ? Prose{} : plainProse(advice);
}

}  // namespace

void PuzzleJudge::start(const Page& page, const Filling& filling) {
    page_ = &page;
    filling_ = filling;
    report_.reset();
    Submission submission = page.task->starter;
    submission.source = page.task->puzzle.source(filling);
    checker_.check(std::move(submission));
}

std::optional<Judgement> PuzzleJudge::poll() {
    checker_.poll();
    if (checker_.busy()) return std::nullopt;
    if (!report_) {
        report_ = checker_.report();
        if (report_->verdict == CodeReport::Verdict::Passes) return Judgement{.right = true};
        if (!report_->counterexample) return judgeError();
        if (report_->counterexample->numbers) {
            return Judgement{.reply = followedBy(report_->message, adviceOnPuzzle(*page_->task, report_->mistake)),
                             .evidence = sceneOf(report_->counterexample->pair)};
        }
        placements_ = placementsAround(page_->scene.shapeA(), page_->scene.shapeB());
        checker_.ask(placements_);
        return std::nullopt;
    }
    const std::optional<std::vector<Answer>> answers = checker_.takeAnswers();
    const std::optional<Scene> familiar = answers ? clearestFailure(*answers) : std::nullopt;
    return judgeFailure(familiar.value_or(sceneOf(report_->counterexample->pair)));
}

Scene PuzzleJudge::sceneOf(const ShapePair& pair) const {
    Scene scene = page_->scene;
    scene.shapes[scene.a].shape = pair.a;
    scene.shapes[scene.b].shape = pair.b;
    return scene;
}

/// Well inside the area where the code is wrong, so that nobody must look twice; and of those, the nearest to B.
std::optional<Scene> PuzzleJudge::clearestFailure(const std::vector<Answer>& answers) const {
    const bool aboutTouching = onlyTouch(report_->counterexample->pair);
    std::vector<bool> wrong(placements_.size());
    for (size_t index = 0; index < answers.size(); ++index) {
        const ShapePair& pair = placements_[index];
        const Answer mistaken = collides(pair.a, pair.b, page_->scene.touching) ? Answer::Miss : Answer::Hit;
        wrong[index] = answers[index] == mistaken && onlyTouch(pair) == aboutTouching;
    }
    const ShapePair* best = nullptr;
    std::pair<int, double> bestRank;
    for (size_t index = 0; index < wrong.size(); ++index) {
        if (!wrong[index]) continue;
        const ShapePair& pair = placements_[index];
        const Vec2 apart = centre(pair.a) - centre(pair.b);
        const std::pair rank{markedAround(wrong, static_cast<int>(index)), -std::hypot(apart.x, apart.y)};
        if (best && rank <= bestRank) continue;
        best = &pair;
        bestRank = rank;
    }
    return best ? std::optional(sceneOf(*best)) : std::nullopt;
}

Judgement PuzzleJudge::judgeFailure(const Scene& evidence) const {
    const Trace trace = evidence.trace();
    const Prose advice = trace.exactlyTouching ? Prose{} : adviceOnPuzzle(*page_->task, report_->mistake);
    return {.reply = followedBy(failureSentence(trace), advice), .evidence = evidence};
}

Judgement PuzzleJudge::judgeError() const {
    const Task& task = *page_->task;
    const std::vector<PuzzleRow>& rows = task.puzzle.rows;
    if (const auto early = task.kind == TaskKind::Order ? findEarlyUse(filling_) : std::nullopt) {
        const auto row = std::find_if(rows.begin(), rows.end(), [&](const PuzzleRow& each) {
            return each.blanks() > 0 && each.firstBlank == early->line;
        });
        const std::string sentence =
            tr("The marked line uses {} too early: the line that makes it comes later.", inQuotes(early->name));
        return {.reply = followedBy(sentence, task.puzzle.error), .faultyRow = row - rows.begin()};
    }
    Judgement judgement{.reply = task.puzzle.error, .faultyRow = task.puzzle.rowAtLine(report_->errorLine)};
    // The engine's own words are worth reading only about code that one has typed.
    if (task.kind == TaskKind::Write || judgement.reply.empty()) {
        const std::string cause =
            report_->thrown.empty() ? report_->message : tr("The code stopped with an error ({}).", report_->thrown);
        judgement.reply = followedBy(oneLine(cause), judgement.reply);
    }
    return judgement;
}

}  // namespace hitbox
