#pragma once

#include "checker/learner_script.h"
#include "pairs/number_task.h"

namespace hitbox {

/// The function that a check settled on, and all that is needed to call it again.
struct CheckedFunction {
    Submission submission;
    Call call;
    std::optional<MovingPair> threwFor;
};

/// What came of calling it on some pairs.
struct LiveResult {
    std::vector<ShapePair> pairs;
    Vec2 velocity;
    Numbers numbers;                ///< The answer, in a task on numbers.
    std::vector<Outcome> outcomes;  ///< None if it hung or died.
    Recording recording;            ///< After record().
    std::string trouble;            ///< Sentences on why it gave no answer, for the first pair that has none.
    int troubleLine = 0;
};

/// A checked function in a worker of its own, which stays warm and is never kept waiting by a check. If the function
/// hangs or dies, that request says so and the next one gets a new engine. No call blocks.
class LiveFunction {
public:
    explicit LiveFunction(std::unique_ptr<ScriptWorker> worker) : script_(std::move(worker)) {}

    /// Abandons any request.
    void use(CheckedFunction function);

    /// These require use(), and that it is not busy.
    void record(const ShapePair& pair, Vec2 velocity = {});
    void ask(std::vector<ShapePair> pairs);

    bool busy() const { return request_.has_value(); }

    /// The result of the request, once.
    std::optional<LiveResult> poll();

private:
    struct Request {
        std::vector<ShapePair> pairs;
        Vec2 velocity;
        bool isRecorded = false;
    };

    void start(Request request);
    void warmUp(const std::function<void()>& then);
    LiveResult resultOf(const ScriptResult& reply) const;

    LearnerScript script_;
    CheckedFunction function_;
    bool isWarm_ = false;
    std::optional<Request> request_;
    std::optional<LiveResult> result_;
};

}  // namespace hitbox
