#include "records/task_record.h"

#include <algorithm>
#include <cmath>

namespace hitbox {
namespace {

template <class Answer>
bool hasAnswer(const std::vector<Answer>& answers, Answer answer) {
    return std::find(answers.begin(), answers.end(), answer) != answers.end();
}

template <class Answer>
void addAnswerOnce(std::vector<Answer>& answers, Answer answer) {
    if (answers.size() < kMostWrongAnswers && !hasAnswer(answers, answer)) answers.push_back(answer);
}

}  // namespace

void TaskRecord::reach(TaskOutcome reached) {
    outcome = std::max(outcome, reached);
}

void TaskRecord::addWrongOption(int option) {
    addAnswerOnce(wrongOptions, option);
}

void TaskRecord::addWrongNumber(double number) {
    // JSON has no way to write the others.
    if (std::isfinite(number)) addAnswerOnce(wrongNumbers, number);
}

TaskRecord gainedSince(const TaskRecord& base, const TaskRecord& now) {
    TaskRecord gained = now;
    if (now.outcome == base.outcome) gained.outcome = TaskOutcome::Open;
    if (now.hints == base.hints) gained.hints = 0;
    gained.attempts = std::max(now.attempts - base.attempts, 0);
    gained.showings = std::max(now.showings - base.showings, 0);
    std::erase_if(gained.wrongOptions, [&](int option) { return hasAnswer(base.wrongOptions, option); });
    std::erase_if(gained.wrongNumbers, [&](double number) { return hasAnswer(base.wrongNumbers, number); });
    return gained;
}

TaskRecord added(const TaskRecord& first, const TaskRecord& second) {
    TaskRecord sum = overlaid(first, second);
    sum.attempts = first.attempts + second.attempts;
    sum.showings = first.showings + second.showings;
    return sum;
}

TaskRecord overlaid(TaskRecord first, const TaskRecord& second) {
    first.reach(second.outcome);
    first.attempts = std::max(first.attempts, second.attempts);
    first.hints = std::max(first.hints, second.hints);
    first.showings = std::max(first.showings, second.showings);
    for (const int option : second.wrongOptions) first.addWrongOption(option);
    for (const double number : second.wrongNumbers) first.addWrongNumber(number);
    return first;
}

}  // namespace hitbox
