#pragma once

#include "checker/choice.h"

namespace hitbox {

/// The function to judge, and anything else that it is right for.
struct Finding {
    Choice choice;
    std::optional<Call> rightIf;   ///< Under another convention.
    std::optional<Call> rightFor;  ///< For another task.
};

/// Looks through a loaded submission, by a chain of requests:
///
///     survey -> the assumed convention -> done
///            -> done, if it seems right
///            -> each convention -> each other task -> done
class FunctionSearch {
public:
    using Done = std::function<void(const Finding&)>;

    FunctionSearch(LearnerScript& script, const Submission& submission) : script_(script), submission_(submission) {}

    void start(Done done);

private:
    using Chosen = std::function<void(const Choice&)>;
    using Otherwise = std::function<void()>;

    void surveyed(const ScriptResult& result);
    void chooseUnder(Convention convention, const Chosen& then);
    void chooseInset(std::vector<Reading> readings, const Chosen& then);
    void tryConvention(size_t index);
    void tryTask(size_t index);

    /// Ends the search with `call` in `place`, if it is right on every case.
    void confirm(const Call& call, std::optional<Call>& place, const Otherwise& otherwise);

    /// The name to which later surveys keep; empty while the function is in doubt.
    std::string settledName() const;

    LearnerScript& script_;
    const Submission& submission_;
    Done done_;
    Finding finding_;
};

}  // namespace hitbox
