#pragma once

#include "checker/live_function.h"
#include "checker/own_listing.h"
#include "ui/toolkit/code_style.h"
#include "ui/toolkit/containers.h"

namespace hitbox {

/// A learner's own function with the values of one call under its lines, as CodePanel shows Hitbox's.
class OwnLines {
public:
    /// `touching` is the rule by which an answer is judged; without one, either is right for shapes that touch.
    OwnLines(const CheckedFunction& function, std::optional<Touching> touching);

    void show(LiveResult result);

    /// Whether that pair's values are on show.
    bool shows(const MovingPair& moving) const {
        return result_ && MovingPair{result_->pairs.front(), result_->velocity} == moving;
    }

    /// Its title and buttons, then the lines, which scroll. They are stale once the code has been edited.
    /// Returns the number of a line that has been clicked.
    std::optional<int> draw(Ui& ui, Bounds area, bool isStale);

private:
    struct Judgement {
        std::string words;
        Ink ink = Ink::Muted;
    };

    Judgement judgement() const;
    Judgement judgeNumbers(const LiveResult& result) const;
    Bounds drawLine(Panel& panel, const OwnLine& line, std::string_view& closing, bool isStale);

    std::string name_;
    const NumberTask* numberTask_;
    CodeStyle style_;
    std::optional<Touching> touching_;
    std::vector<std::string> source_;
    std::optional<LiveResult> result_;
    std::optional<size_t> stop_;
    std::vector<OwnLine> lines_;
    int revealed_ = 0;  ///< The line that was last scrolled into sight.
    int revealFrames_ = 0;
};

}  // namespace hitbox
