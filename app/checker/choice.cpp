#include "checker/choice.h"

#include <cctype>

#include "base/text.h"
#include "checker/behaviour.h"
#include "checker/claims.h"
#include "checker/number_judge.h"
#include "checker/wording.h"

namespace hitbox {
namespace {

constexpr size_t kMostCandidates = 12;
constexpr size_t kMostForAnExercise = 3;

using Behaviours = std::vector<Behaviour>;

template <class Test>
Behaviours thoseThat(Behaviours all, const Test& test) {
    std::erase_if(all, [&](const Behaviour& one) { return !test(one); });
    return all;
}

template <class Test>
bool anyThat(const Behaviours& all, const Test& test) {
    return std::any_of(all.begin(), all.end(), test);
}

/// Those that pass the test, or all if none does.
template <class Test>
Behaviours preferring(const Behaviours& all, const Test& test) {
    return anyThat(all, test) ? thoseThat(all, test) : all;
}

bool mentions(const SurveyedFunction& caller, size_t index) {
    return std::find(caller.calls.begin(), caller.calls.end(), index) != caller.calls.end();
}

bool leansOn(const Behaviour& one, const Behaviour& other) {
    return mentions(*one.function, other.index) && !mentions(*other.function, one.index);
}

Behaviours outermost(const Behaviours& all) {
    return thoseThat(all, [&](const Behaviour& one) {
        return !anyThat(all, [&](const Behaviour& other) { return leansOn(other, one); });
    });
}

/// Whether a function that calls a test may be the real test, with the other as its helper. One that moves things, or
/// asks about health or teams, goes through a list, or is named for something else, is the game using its test.
bool mayWrap(const Behaviour& one) {
    if (one.right) return true;
    const Trial& trial = one.trial();
    const std::string& name = one.function->name;
    if (one.misfits > 0 || trial.spare || one.function->loops || !(soundsLikeATest(name) || isNeutralName(name)))
        return false;
    if (trial.thrown) {
        const std::string& missing = trial.thrown->missingName;
        const bool asksThePlayer = missing.starts_with("pygame.mouse.") || missing.starts_with("pygame.key.");
        return one.function->returns && !missing.empty() && !asksThePlayer && !trial.hasEffects;
    }
    return (one.decides || trial.gives == std::vector<std::string>{"nothing"}) && !trial.hasEffects &&
           trial.absentFields.empty() && !one.asksSomethingElse;
}

/// A function that must be given a list, or lent the game's own things, counts only where no test takes plain shapes.
Behaviours directIfAny(const Behaviours& fitting, const CodeTask& task) {
    Behaviours direct = thoseThat(fitting, [](const Behaviour& one) { return !one.trial().indirect; });
    const auto isMeant = [&](const Behaviour& one) {
        return one.right || (one.isTest() && !disclaimsTheTest(one.function->name, task));
    };
    if (anyThat(direct, isMeant)) return direct;
    return thoseThat(fitting, [&](const Behaviour& one) {
        const bool usesTest = anyThat(
            direct, [&](const Behaviour& other) { return leansOn(one, other) && other.readsBoth && other.decides; });
        return !one.trial().indirect || one.right || (!usesTest && !one.throws() && one.readsBoth && one.varies);
    });
}

/// The attempts at the task that no other attempt uses.
Behaviours attemptsAmong(const Behaviours& fitting) {
    const Behaviours tests = thoseThat(fitting, [](const Behaviour& one) { return one.isTest(); });
    Behaviours attempts = thoseThat(fitting, [&](const Behaviour& one) {
        const bool wrapsWholeTest =
            anyThat(tests, [&](const Behaviour& other) { return leansOn(one, other) && other.readsAll; });
        return wrapsWholeTest ? mayWrap(one) : one.isTest();
    });
    if (anyThat(attempts, [](const Behaviour& one) { return one.function->exported && one.readsAll; }))
        attempts = thoseThat(attempts, [](const Behaviour& one) { return one.function->exported; });

    // One that returns nothing may be the test with its return forgotten, or may not: it takes no other's place.
    Behaviours roots = outermost(thoseThat(attempts, [](const Behaviour& one) { return !one.givesNoVerdict; }));
    for (const Behaviour& one : attempts) {
        if (one.givesNoVerdict) roots.push_back(one);
    }
    return roots;
}

/// Whether a function that behaves like a test for something else may be a wrong attempt at this task: its name says
/// that it is one, or does not account for what it does.
bool isDisguisedAttempt(const Behaviour& one, const Behaviours& attempts, const CodeTask& task) {
    const Trial& trial = one.trial();
    const bool standsApart = !anyThat(attempts, [&](const Behaviour& other) {
        return mentions(*one.function, other.index) || mentions(*other.function, one.index) ||
               (other.function->exported && !one.function->exported);
    });
    if (!standsApart || one.isTest() || !one.readsBoth || !trial.absentFields.empty() || trial.spare ||
        trial.hasEffects || trial.thrown)
        return false;
    const std::string& name = one.function->name;
    const bool isOutnamed =
        !one.readsSizes && !namesBothShapes(name, task) && anyThat(attempts, [&](const Behaviour& other) {
            return other.right && namesBothShapes(other.function->name, task);
        });
    if (isOutnamed) return false;
    const bool givesWords = std::find(trial.gives.begin(), trial.gives.end(), "text") != trial.gives.end();
    const bool answers = (one.varies && one.decides) || (givesWords && one.function->compares);
    if (answers && (claimsToBeTheTest(name, task) || isNeutralName(name))) return true;
    return answers && one.readsAll && !trial.guessed && !namesAnotherQuestion(name);
}

bool lacksAHelper(const Behaviour& one, const CodeTask& task) {
    const Trial& trial = one.trial();
    const std::string& name = one.function->name;
    return trial.thrown && !trial.thrown->missingName.empty() && one.function->returns && !trial.spare &&
           one.misfits == 0 && ((claimsToBeTheTest(name, task) && !one.function->loops) || namesBothShapes(name, task));
}

/// A test that is still to be written, such as `intersects(other) { return true; }`.
bool isPlaceholder(const Behaviour& one, const CodeTask& task) {
    const SurveyedFunction& function = *one.function;
    return function.returns && !function.compares && function.calls.empty() && function.parameters > 0 && one.decides &&
           !one.varies && !one.throws() && !one.readsBoth && claimsToBeTheTest(function.name, task);
}

/// Whether a function that could only be called as a last resort may still be the one meant.
bool isFairLastResort(const Behaviour& one, size_t offered) {
    const bool isStub = offered == 1 && one.function->parameters == 0 && one.function->returns;
    // Many a helper takes two places and compares them.
    const bool takesOnlyPlaces = one.trial().takesNumbers && !one.readsSizes && one.function->parameters == 4;
    return isStub || (one.readsBoth && (!takesOnlyPlaces || offered == 1 || soundsLikeATest(one.function->name)));
}

/// Where nothing is plainly an attempt: those that come nearest to one.
Behaviours likeliestAmong(Behaviours fitting, const CodeTask& task) {
    // It stopped before it could show what it reads.
    fitting = preferring(fitting, [&](const Behaviour& one) { return lacksAHelper(one, task); });
    fitting = preferring(fitting, [&](const Behaviour& one) { return !disclaimsTheTest(one.function->name, task); });
    fitting = preferring(fitting, [&](const Behaviour& one) {
        return one.function->returns && namesBothShapes(one.function->name, task);
    });
    fitting = preferring(fitting, [&](const Behaviour& one) { return one.readsBoth || isPlaceholder(one, task); });
    fitting = preferring(fitting, [](const Behaviour& one) {
        return one.decides || (one.throws() && one.function->returns) || (one.givesNoVerdict && one.readsAll);
    });
    fitting = preferring(fitting, [](const Behaviour& one) { return !one.asksSomethingElse; });
    fitting = preferring(fitting, [](const Behaviour& one) { return one.function->returns; });
    fitting = preferring(fitting, [](const Behaviour& one) { return one.misfits == 0; });
    fitting = preferring(fitting, [](const Behaviour& one) {
        return soundsLikeATest(one.function->name) || isNeutralName(one.function->name);
    });
    fitting = preferring(outermost(fitting), [](const Behaviour& one) { return one.decides; });
    fitting = preferring(fitting, [](const Behaviour& one) { return one.readsAll; });
    return preferring(fitting, [](const Behaviour& one) { return one.function->exported; });
}

/// A function's own name, which is what a report offers, always picks that one alone.
std::vector<const SurveyedFunction*> functionsCalled(std::span<const SurveyedFunction> functions,
                                                     const std::string& wanted) {
    std::array<std::vector<const SurveyedFunction*>, 3> byCloseness;
    for (const SurveyedFunction& function : functions) {
        const std::vector<std::string>& aliases = function.aliases;
        if (wanted.empty() || function.name == wanted) byCloseness[0].push_back(&function);
        if (std::find(aliases.begin(), aliases.end(), wanted) != aliases.end()) byCloseness[1].push_back(&function);
        if (function.name.ends_with("." + wanted)) byCloseness[2].push_back(&function);
    }
    for (const auto& found : byCloseness) {
        if (!found.empty()) return found;
    }
    return {};
}

ScriptFailure noSuchFunction(std::span<const SurveyedFunction> functions, const std::string& wanted) {
    std::vector<std::string> names;
    for (const SurveyedFunction& function : functions.first(std::min(functions.size(), kMostCandidates)))
        names.push_back(function.name);
    return {.message = tr("There is no function called {}. The code has {}.", oneLine(wanted), allOf(names)),
            .candidates = names,
            .functionMissing = true};
}

ScriptFailure ambiguousOrder(const SurveyedFunction& function, const CodeTask& task) {
    std::string example;
    for (const Shape* shape : {&task.example.a, &task.example.b}) {
        for (const ShapeField& field : givenFields(*shape, /*origins=*/false)) {
            example.append(example.empty() ? "" : ", ").append(givenKind(*shape));
            example.append(1, static_cast<char>(std::toupper(field.key.front()))).append(field.key.substr(1));
        }
    }
    return {
        tr("The order of the arguments of {} is ambiguous, and no usual order makes it right. Name them like ({}), or "
           "take two shapes.",
           function.name, example)};
}

ScriptFailure wrongParameters(const SurveyedFunction& function, const CodeTask& task) {
    const auto& [a, b] = task.example;
    if (function.parameters == 0 && !function.returns) {
        return {
            tr("{} takes no shapes and returns nothing, so it cannot be asked whether two shapes collide. Move its "
               "comparison into a function that takes both and returns the answer.",
               function.name)};
    }
    if (takesCorners(b)) {
        return {trn("{1} takes {0} argument, but this task needs two shapes ({2}, {3}).",
                    "{1} takes {0} arguments, but this task needs two shapes ({2}, {3}).", function.parameters,
                    function.name, givenKind(a), givenKind(b))};
    }
    const size_t numbers = givenFields(a, task.origins).size() + givenFields(b, task.origins).size();
    if (function.parameters == numbers) return ambiguousOrder(function, task);
    return {trn("{1} takes {0} argument, but this task needs two shapes ({2}, {3}) or their {4} numbers.",
                "{1} takes {0} arguments, but this task needs two shapes ({2}, {3}) or their {4} numbers.",
                function.parameters, function.name, givenKind(a), givenKind(b), numbers)};
}

ScriptFailure noTestAmong(size_t count) {
    return {
        trn("The code's {} function does not take two shapes and return whether they collide. If the comparison "
            "stands inside the game's own code, move it into a function that does.",
            "None of the code's {} functions takes two shapes and returns whether they collide. If the comparison "
            "stands inside the game's own code, move it into a function that does.",
            count)};
}

ScriptFailure rivalry(const Behaviours& rivals) {
    std::vector<std::string> names;
    std::vector<std::string> right;
    for (const Behaviour& one : rivals) {
        names.push_back(one.function->name);
        if (one.right && right.size() < kMostCandidates) right.push_back(one.function->name);
    }
    ScriptFailure failure = severalFunctions(names);
    if (!right.empty()) {
        failure.message += " " + trn("At a first try, only {1} gave right answers.",
                                     "At a first try, only these gave right answers: {1}.", right.size(), allOf(right));
    }
    return failure;
}

/// Says why none of the offered functions can be the test, if that is so.
std::optional<ScriptFailure> unfitness(const Behaviours& fitting, const std::vector<const SurveyedFunction*>& offered,
                                       const CodeTask& task) {
    if (anyThat(fitting, [&](const Behaviour& one) {
            return (one.readsBoth && one.decides) || lacksAHelper(one, task) || isPlaceholder(one, task);
        }))
        return std::nullopt;
    const SurveyedFunction* longest = nullptr;
    for (const SurveyedFunction* function : offered) {
        const bool fits = anyThat(fitting, [&](const Behaviour& one) { return one.function == function; });
        const bool onlyActs =
            !function->returns && function->parameters > 0 && offered.size() > 1 && !soundsLikeATest(function->name);
        if (!fits && !onlyActs && (longest == nullptr || function->parameters > longest->parameters))
            longest = function;
    }
    const bool isExercise = offered.size() <= kMostForAnExercise;
    if (longest != nullptr && isExercise) {
        const bool onlyItsHelpersFit = longest->parameters > 3 && !anyThat(fitting, [&](const Behaviour& one) {
                                           return !mentions(*longest, one.index);
                                       });
        if (fitting.empty() || onlyItsHelpersFit) return wrongParameters(*longest, task);
    }
    const auto mayBeMeant = [&](const Behaviour& one) {
        const bool looksMeant = one.readsSizes || claimsToBeTheTest(one.function->name, task);
        return isExercise || (one.readsBoth && (one.throws() ? one.function->returns : looksMeant));
    };
    if (anyThat(fitting, mayBeMeant)) return std::nullopt;
    for (const SurveyedFunction* function : offered) {
        const bool takesTooFew = function->ways.empty() && function->parameters > 0;
        if (takesTooFew && function->returns && function->compares && claimsToBeTheTest(function->name, task))
            return wrongParameters(*function, task);
    }
    return noTestAmong(offered.size());
}

}  // namespace

ScriptFailure severalFunctions(std::vector<std::string> names) {
    names.resize(std::min(names.size(), kMostCandidates));
    return {.message = tr("More than one function could be the test: {}.", allOf(names)), .candidates = names};
}

Choice chooseNumberFunction(std::span<const SurveyedFunction> functions, const CodeTask& task,
                            const std::string& wanted) {
    const std::vector<const SurveyedFunction*> offered = functionsCalled(functions, wanted);
    if (offered.empty() && !functions.empty()) return {.failure = noSuchFunction(functions, wanted)};
    Behaviours fitting;
    for (const SurveyedFunction* function : offered) {
        if (!function->ways.empty())
            fitting.push_back(numberBehaviourOf(functions, static_cast<size_t>(function - functions.data()), task));
    }
    if (fitting.empty()) {
        return {.failure = {.message = tr("There is no function to check. Write one like {}.", task.signature),
                            .functionMissing = functions.empty() && !wanted.empty()}};
    }
    // Helpers such as dot(a, b) take the same arguments, and so does the game's code that uses the answer.
    fitting = preferring(fitting, [&](const Behaviour& one) {
        const std::string call = one.function->name + "(";
        return task.signature.starts_with(call) || task.signatureIn(Language::Python).starts_with(call);
    });
    fitting = preferring(fitting, [](const Behaviour& one) { return one.readsBoth; });
    fitting = outermost(preferring(fitting, [](const Behaviour& one) { return one.decides; }));
    if (fitting.size() > 1 && anyThat(fitting, [](const Behaviour& one) { return !one.right; }))
        return {.failure = rivalry(fitting), .isTest = true};
    const Behaviour& chosen = fitting.front();
    return {.call = Call{&task, {}, chosen.function->name, chosen.way, chosen.function->line},
            .right = chosen.right,
            .isTest = chosen.readsBoth && chosen.decides,
            .returns = chosen.function->returns};
}

Choice chooseFunction(std::span<const SurveyedFunction> functions, const CodeTask& task,
                      std::optional<Convention> convention, const std::string& wanted) {
    if (functions.empty()) {
        return {.failure = {.message = tr("There is no function to check. Write one that takes the two shapes."),
                            .functionMissing = !wanted.empty()}};
    }
    const std::vector<const SurveyedFunction*> offered = functionsCalled(functions, wanted);
    if (offered.empty()) return {.failure = noSuchFunction(functions, wanted)};

    const Behaviours callable =
        thoseThat(behavioursOf(functions, task, samplesFor(task, convention)), [&](const Behaviour& one) {
            // In a game, many functions have enough parameters to be guessed at.
            const bool isWildGuess = one.trial().guessed && !one.right && offered.size() > kMostForAnExercise &&
                                     !soundsLikeATest(one.function->name) && !isNeutralName(one.function->name);
            return std::find(offered.begin(), offered.end(), one.function) != offered.end() && !isWildGuess &&
                   (!one.trial().spare || isFairLastResort(one, offered.size()) || isPlaceholder(one, task));
        });
    const Behaviours fitting = directIfAny(callable, task);
    if (const auto failure = unfitness(fitting, offered, task)) return {.failure = *failure};

    Behaviours rivals = attemptsAmong(fitting);
    // Beside a right `collides`, a `canEat` or a `sameRow` is no second attempt.
    const bool hasNamedTest =
        anyThat(fitting, [](const Behaviour& one) { return one.right && soundsLikeATest(one.function->name); });
    const auto disclaims = [&](const Behaviour& one) {
        const std::string& name = one.function->name;
        return !one.right && (disclaimsTheTest(name, task) ||
                              (hasNamedTest && !one.nearlyRight && !soundsLikeATest(name) && !isNeutralName(name)));
    };
    rivals = preferring(rivals, [&](const Behaviour& one) { return !disclaims(one); });
    if (anyThat(rivals, [](const Behaviour& one) { return one.right; })) {
        const Behaviours disguised = thoseThat(
            fitting, [&](const Behaviour& one) { return !disclaims(one) && isDisguisedAttempt(one, rivals, task); });
        rivals.insert(rivals.end(), disguised.begin(), disguised.end());
    }
    if (rivals.empty()) rivals = likeliestAmong(fitting, task);
    if (rivals.size() > 1 && anyThat(rivals, [](const Behaviour& one) { return !one.right; }))
        return {.failure = rivalry(rivals), .isTest = rivals.front().isTest()};

    // The test itself is a better thing to name than a function that also acts on its answer, or measures by it.
    const auto isPlain = [](const Behaviour& one) { return !one.trial().hasEffects; };
    const auto isNamed = [](const Behaviour& one) { return soundsLikeATest(one.function->name); };
    const Behaviour& first = rivals.front();
    const Behaviours answering =
        first.right && (!isPlain(first) || (hasNamedTest && !isNamed(first)))
            ? preferring(thoseThat(fitting, [](const Behaviour& one) { return one.right; }), isNamed)
            : rivals;
    const Behaviour chosen = preferring(answering, isPlain).front();
    if (chosen.trial().guessed && !chosen.right && !areSameKind(task.example.a, task.example.b))
        return {.failure = ambiguousOrder(*chosen.function, task)};

    const auto callOf = [&](const Behaviour& one) {
        return Call{&task, {convention}, one.function->name, one.way, one.function->line};
    };
    Choice choice{.call = callOf(chosen),
                  .guessedOrder = chosen.trial().order,
                  .right = chosen.right,
                  .isTest = chosen.isTest(),
                  .readsTwoSizes = chosen.readsTwoSizes,
                  .returns = chosen.function->returns};
    for (const Behaviour& one : rivals) {
        if (one.function != chosen.function) choice.twins.push_back(callOf(one));
    }
    for (const Behaviour& one : fitting) {
        const bool looksAlike =
            one.decides && one.misfits == 0 &&
            (one.readsSizes ? one.asksSomethingElse || disclaims(one)
                            : one.readsBoth && !leansOn(chosen, one) && claimsToBeTheTest(one.function->name, task));
        if (looksAlike && one.function != chosen.function && choice.setAside.size() < kMostCandidates)
            choice.setAside.push_back(one.function->name);
    }
    return choice;
}

}  // namespace hitbox
