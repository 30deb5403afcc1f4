#include "checker/own_listing.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/message.h"
#include "base/text.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

using StepKind = RecordedStep::Kind;

/// A helper's calls stand side by side, up to one for each corner of a rectangle. Of more, the latest is shown.
constexpr size_t kMostCallsShown = 4;
constexpr size_t kMostOwnLines = 300;
constexpr size_t kMostNotesOnALine = 16;

bool isStop(const RecordedStep& step) {
    return step.kind != StepKind::Skipped;
}

/// A step, and where it stands in the run.
struct PlacedStep {
    const RecordedStep* step = nullptr;
    size_t call = 0;       ///< Counted over all functions.
    size_t turn = 0;       ///< Of a loop, from 1.
    size_t firstTurn = 0;  ///< The index of the step that began that loop.
};

/// Plays a recording's steps, keeping those that are still worth showing.
class StepReplay {
public:
    void take(const RecordedStep& step, size_t index) {
        if (step.kind == StepKind::Entered) calls_.push_back({step.function, ++callCount_});
        // A function may end without a return.
        while (calls_.size() > 1 && calls_.back().function != step.function) calls_.pop_back();
        PlacedStep placed{.step = &step, .call = calls_.empty() ? 0 : calls_.back().number};
        if (step.kind == StepKind::TurnBegun) beginTurn(placed, index);
        if (step.kind == StepKind::Returned && calls_.size() > 1) calls_.pop_back();
        shown.push_back(placed);
    }

    std::vector<PlacedStep> shown;
    std::map<size_t, size_t> turns;  ///< By a loop's first turn.

private:
    struct OpenCall {
        size_t function = 0;
        size_t number = 0;
    };

    /// Drops all that has happened since the loop began.
    void beginTurn(PlacedStep& placed, size_t index) {
        const std::pair start(placed.step->line, placed.step->column);
        const auto inLoop = std::find_if(shown.begin(), shown.end(), [&](const PlacedStep& earlier) {
            return earlier.call == placed.call && earlier.step->kind != StepKind::Entered &&
                   std::pair(earlier.step->line, earlier.step->column) >= start;
        });
        const bool goesOn = inLoop != shown.end() && inLoop->turn > 0;
        placed.turn = goesOn ? inLoop->turn + 1 : 1;
        placed.firstTurn = goesOn ? inLoop->firstTurn : index;
        turns[placed.firstTurn] = placed.turn;
        shown.erase(inLoop, shown.end());
    }

    std::vector<OpenCall> calls_;
    size_t callCount_ = 0;
};

StepReplay replayedUpTo(const Recording& recording, size_t stops) {
    StepReplay replay;
    for (size_t index = 0; index < recording.steps.size() && stops > 0; ++index) {
        replay.take(recording.steps[index], index);
        if (isStop(recording.steps[index])) --stops;
    }
    return replay;
}

std::string stagesText(const RecordedStep& step) {
    std::vector<std::string> stages = step.stages;
    const auto areAlike = [](const std::string& one, const std::string& other) {
        return replaced(one, " ", "") == replaced(other, " ", "");
    };
    stages.erase(std::unique(stages.begin(), stages.end(), areAlike), stages.end());
    std::string text;
    for (const std::string& stage : stages) text += (text.empty() ? "" : " →\u00A0") + stage;
    return step.name.empty() || text.empty() ? text : step.name + " = " + text;
}

OwnNote noteOf(const PlacedStep& placed, const StepReplay& whole, const Recording& recording) {
    const RecordedStep& step = *placed.step;
    OwnNote note{.values = stagesText(step), .isMuted = step.kind == StepKind::Skipped};
    if (step.kind == StepKind::Skipped) note.outcome = tr("not looked at");
    if (step.kind == StepKind::Tested) note.outcome = step.holds ? tr("goes in") : tr("goes past");
    if (step.kind == StepKind::LoopTested) note.outcome = step.holds ? tr("goes round") : tr("the loop ends");
    if (step.kind == StepKind::Returned && placed.call <= 1) note.outcome = "← " + tr("returned");
    if (step.kind == StepKind::TurnBegun) {
        note.outcome = recording.isCut ? tr("turn {}", placed.turn)
                                       : tr("turn {} of {}", placed.turn, whole.turns.at(placed.firstTurn));
    }
    return note;
}

std::vector<OwnLine> bareLines(std::span<const std::string> source, const Recording& recording) {
    std::vector<OwnLine> lines;
    std::set<int> listed;
    for (const RecordedFunction& function : recording.functions) {
        if (function.first < 1 || static_cast<size_t>(function.last) > source.size() ||
            function.first > function.last || listed.count(function.first) > 0)
            continue;
        if (!lines.empty()) lines.emplace_back();
        const size_t margin = source[static_cast<size_t>(function.first - 1)].find_first_not_of(' ');
        for (int number = function.first; number <= function.last && lines.size() < kMostOwnLines; ++number) {
            const std::string& code = source[static_cast<size_t>(number - 1)];
            if (trimmed(code).empty() || !listed.insert(number).second) continue;
            lines.push_back({.number = number, .code = code.substr(std::min(margin, code.find_first_not_of(' ')))});
        }
    }
    return lines;
}

void markUnreached(std::vector<OwnLine>& lines, const Recording& recording, const std::set<int>& reached) {
    std::map<int, bool> wasRun;
    for (const RecordedFunction& function : recording.functions) {
        for (const auto& [first, last] : function.spans) {
            const auto step = reached.lower_bound(first);
            for (int number = first; number <= last && wasRun.size() < 10 * kMostOwnLines; ++number)
                wasRun[number] = wasRun[number] || (step != reached.end() && *step <= last);
        }
    }
    bool followsUnreached = false;
    for (OwnLine& line : lines) {
        const auto known = wasRun.find(line.number);
        if (known == wasRun.end()) continue;
        if (!known->second) line.flow = OwnLine::Flow::NotReached;
        if (!known->second && !followsUnreached) line.notes.push_back({.outcome = tr("not reached")});
        followsUnreached = !known->second;
    }
}

}  // namespace

size_t stopsIn(const Recording& recording) {
    return static_cast<size_t>(std::count_if(recording.steps.begin(), recording.steps.end(), isStop));
}

std::vector<OwnLine> ownListing(std::span<const std::string> source, const Recording& recording,
                                std::optional<size_t> atStop) {
    std::vector<OwnLine> lines = bareLines(source, recording);
    const StepReplay whole = replayedUpTo(recording, recording.steps.size());
    const std::vector<PlacedStep> shown = atStop ? replayedUpTo(recording, *atStop + 1).shown : whole.shown;

    std::map<size_t, std::set<size_t>> callsOf;
    for (const PlacedStep& placed : shown) callsOf[placed.step->function].insert(placed.call);
    std::set<int> reached;
    int openedOn = 0;  // The line of the last note, if that was a call's.
    for (const PlacedStep& placed : shown) {
        const RecordedStep& step = *placed.step;
        const std::set<size_t>& calls = callsOf[step.function];
        const bool isFirstCall = placed.call <= 1;
        if (calls.size() > kMostCallsShown && placed.call != *calls.rbegin() && !isFirstCall) continue;
        reached.insert(step.line);
        const auto line =
            std::find_if(lines.begin(), lines.end(), [&](const OwnLine& one) { return one.number == step.line; });
        if (line == lines.end()) continue;
        line->isCurrent = line->isCurrent || (atStop && &placed == &shown.back());
        if (step.kind == StepKind::Returned && isFirstCall) line->flow = OwnLine::Flow::Returns;
        OwnNote note = noteOf(placed, whole, recording);
        if ((note.values.empty() && note.outcome.empty()) || line->notes.size() >= kMostNotesOnALine) continue;
        // A helper of one line has its arguments and its result in one row.
        const bool joinsCall = std::exchange(openedOn, step.kind == StepKind::Entered ? step.line : 0) == step.line;
        if (joinsCall && step.kind != StepKind::Entered) {
            note.values = line->notes.back().values + "; " + note.values;
            line->notes.pop_back();
        } else if (calls.size() > 1) {
            note.values = tr("call {}: {}", std::distance(calls.begin(), calls.find(placed.call)) + 1, note.values);
        }
        line->notes.push_back(std::move(note));
    }
    if (!atStop && !recording.isCut) markUnreached(lines, recording, reached);
    return lines;
}

std::vector<std::string> printableSource(std::string_view source) {
    constexpr size_t kLongestLine = 240;
    std::vector<std::string> lines;
    const std::string plain = replaced(replaced(replaced(source, "\r\n", "\n"), "\r", "\n"), "\t", "    ");
    for (const std::string_view line : split(plain, '\n')) {
        const std::string_view start = firstCodePoints(line, kLongestLine);
        const size_t margin = std::min(start.size(), start.find_first_not_of(' '));
        lines.push_back(std::string(margin, ' ') + oneLine(start.substr(margin)) +
                        (start.size() < line.size() ? "…" : ""));
    }
    return lines;
}

}  // namespace hitbox
