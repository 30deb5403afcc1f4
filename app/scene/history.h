#pragma once

#include <deque>
#include <utility>

namespace hitbox {

/// A value with undo and redo. Change now() freely; commit() makes all changes since the last one a single step.
template <class Value>
class History {
public:
    static constexpr size_t kMostSteps = 200;

    /// For a value with an undoWeight(): the oldest steps go when they weigh more than this in all.
    static constexpr size_t kMostWeight = 200'000;

    History() = default;
    explicit History(Value start) : now_(start), committed_(std::move(start)) {}

    Value& now() { return now_; }
    const Value& now() const { return now_; }
    const Value& committed() const { return committed_; }

    void commit() {
        if (now_ == committed_) return;
        past_.push_back(std::exchange(committed_, now_));
        while (past_.size() > kMostSteps || weightOfPast() > kMostWeight) past_.pop_front();
        future_.clear();
    }

    /// Drops the changes since the last commit.
    void cancel() { now_ = committed_; }

    /// Changes the value and all its versions alike, so that the change is no step to undo.
    template <class Change>
    void rewrite(const Change& change) {
        change(now_);
        change(committed_);
        for (Value& version : past_) change(version);
        for (Value& version : future_) change(version);
    }

    bool canUndo() const { return !past_.empty() || now_ != committed_; }
    bool canRedo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

private:
    size_t weightOfPast() const {
        size_t weight = 0;
        if constexpr (requires { now_.undoWeight(); }) {
            for (const Value& version : past_) weight += version.undoWeight();
        }
        return weight;
    }

    void travel(std::deque<Value>& from, std::deque<Value>& to) {
        commit();
        if (from.empty()) return;
        to.push_back(std::exchange(committed_, std::move(from.back())));
        from.pop_back();
        now_ = committed_;
    }

    Value now_;
    Value committed_;
    std::deque<Value> past_;
    std::deque<Value> future_;
};

}  // namespace hitbox
