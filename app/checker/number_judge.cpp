#include "checker/number_judge.h"

#include "base/number.h"
#include "base/text.h"
#include "checker/wording.h"

namespace hitbox {
namespace {

bool hasFiniteNumbers(const Numbers& answer) {
    return !answer.empty() &&
           std::all_of(answer.begin(), answer.end(), [](double value) { return std::isfinite(value); });
}

/// The one whose answers these are, on every case that breaks no tie.
std::string_view numberMistakeOf(const NumberTask& task, std::span<const MovingPair> cases,
                                 std::span<const Numbers> answers) {
    for (const NumberMistake& mistake : task.mistakes()) {
        for (const auto form : mistake.forms) {
            size_t index = 0;
            while (index < cases.size() &&
                   (task.areAlike(form(cases[index]), answers[index]) || task.isBorderline(cases[index])))
                ++index;
            if (index == cases.size()) return mistake.id;
        }
    }
    return "";
}

}  // namespace

std::vector<Numbers> answersIn(std::span<const Outcome> outcomes, std::span<const double> values,
                               const NumberTask& task) {
    std::vector<Numbers> answers;
    for (const Outcome outcome : outcomes) {
        const std::span<const double> own =
            values.first(saysHit(outcome) && values.size() >= task.count() ? task.count() : 0);
        answers.emplace_back(own.begin(), own.end());
        values = values.subspan(own.size());
    }
    return answers;
}

Behaviour numberBehaviourOf(std::span<const SurveyedFunction> functions, size_t index, const CodeTask& task) {
    const std::vector<MovingPair> samples = movingSamplesFor(task);
    const auto fitOf = [](const Behaviour& one) {
        return std::tuple(one.right, one.readsBoth, one.decides, one.trial().absentFields.empty(), !one.throws());
    };
    Behaviour best{&functions[index], index, 0};
    for (size_t way = 0; way < functions[index].ways.size(); ++way) {
        Behaviour seen{&functions[index], index, way};
        const Trial& trial = seen.trial();
        const std::vector<Numbers> answers = answersIn(trial.outcomes, trial.values, *task.numbers);
        seen.right = !trial.thrown && std::equal(samples.begin(), samples.end(), answers.begin(), answers.end(),
                                                 [&](const MovingPair& moving, const Numbers& answer) {
                                                     return task.numbers->isRight(moving, answer);
                                                 });
        seen.decides = std::any_of(answers.begin(), answers.end(), hasFiniteNumbers);
        seen.readsBoth = !trial.reads[0].empty() && !trial.reads[1].empty();
        if (way == 0 || fitOf(best) < fitOf(seen)) best = seen;
    }
    return best;
}

std::string describeArguments(const MovingPair& moving, const NumberTask& task) {
    const auto literalOf = [](const GivenArgument& argument) {
        std::string text;
        for (const auto& [key, value] : argument.fields)
            text += fmt::format("{}{}: {}", text.empty() ? "{" : ", ", key, exactNumber(value));
        return text + "}";
    };
    const auto [first, second] = task.arguments(moving);
    return tr("{} = {} and {} = {}", first.name, literalOf(first), second.name, literalOf(second));
}

std::string describeAbsentArgumentField(std::string_view field, const CodeTask& task) {
    const size_t dot = field.find('.');
    const std::array<GivenArgument, 2> arguments = task.numbers->arguments({task.example});
    const GivenArgument& owner = arguments[arguments[0].kind == field.substr(0, dot) ? 0 : 1];
    std::vector<std::string> present;
    present.reserve(owner.fields.size());
    for (const auto& given : owner.fields) present.emplace_back(given.first);
    return tr("It reads the field {}, but {} here has {}.", inQuotes(field.substr(dot + 1)), owner.name,
              allOf(present));
}

void judgeNumbers(CodeReport& report, const CodeTask& task, const ScriptResult& result, Language language) {
    const NumberTask& numbers = *task.numbers;
    const std::span<const MovingPair> cases = movingCasesFor(task);
    const std::vector<Numbers> answers = answersIn(result.outcomes, result.values, numbers);
    std::vector<size_t> wrong;
    for (size_t index = 0; index < cases.size(); ++index) {
        if (!numbers.isRight(cases[index], answers[index])) wrong.push_back(index);
    }
    if (wrong.empty()) {
        report.verdict = CodeReport::Verdict::Passes;
        report.message = trn("{1} agreed with Hitbox on {2} case, to within {3}.",
                             "{1} agreed with Hitbox on all {2} cases, to within {3}.", cases.size(), report.function,
                             withThousands(cases.size()), kNumberTolerance);
        return;
    }

    const MovingPair& moving = cases[wrong.front()];
    const NumberExample example{moving.velocity, numbers.rightAnswers(moving).front(), answers[wrong.front()]};
    const std::string none = language == Language::Python ? "None" : "null";
    const bool gaveNothing = result.outcomes[wrong.front()] == Outcome::Nothing && language != Language::Python;
    report.verdict = CodeReport::Verdict::Fails;
    report.counterexample = Counterexample{.pair = moving.pair, .numbers = example};
    report.message = tr("{} gives {} for {}, but the answer is {}.", report.function,
                        numbersText(example.got, gaveNothing ? "undefined" : none), describeArguments(moving, numbers),
                        numbersText(example.expected, none));
    const auto say = [&](const std::string& sentence) { report.message += " " + sentence; };

    const bool neverGivesNumbers = std::none_of(answers.begin(), answers.end(), hasFiniteNumbers);
    const bool givesNaN = !example.got.empty() && std::isnan(example.got.front());
    if (!result.absentFields.empty() && (givesNaN || neverGivesNumbers)) {
        report.mistake = kUnknownField;
        return say(describeAbsentArgumentField(result.absentFields.front(), task));
    }
    if (result.outcomes[wrong.front()] == Outcome::Nothing &&
        (numbers.count() > 1 || (gaveNothing && neverGivesNumbers))) {
        report.mistake = kNoReturn;
        return say(tr("It ends there without returning anything."));
    }
    if (neverGivesNumbers && givesNaN) {
        return say(numbers.count() == 1 ? tr("It has to return a number.")
                                        : tr("It has to return two numbers: an x and a y, or a pair."));
    }
    const bool onlyAtBorders =
        std::all_of(wrong.begin(), wrong.end(), [&](size_t index) { return numbers.isBorderline(cases[index]); });
    report.mistake =
        onlyAtBorders ? numbers.borderlineMistake(moving, example.got) : numberMistakeOf(numbers, cases, answers);
    if (const Mistake* mistake = findResponseMistake(report.mistake)) say(tr(mistake->fault));
    say(trn("It is wrong on {1} of {2} case.", "It is wrong on {1} of {2} cases.", cases.size(),
            withThousands(wrong.size()), withThousands(cases.size())));
}

}  // namespace hitbox
