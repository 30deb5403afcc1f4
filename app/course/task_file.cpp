#include "course/task_file.h"

#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "base/typography.h"
#include "course/crowd_page.h"
#include "course/facts.h"
#include "course/puzzle_file.h"
#include "course/staging_file.h"
#include "course/two_languages.h"
#include "course/world_page.h"
#include "scene/picture_editing.h"
#include "scene/scene_file.h"
#include "trace/dialect.h"

namespace hitbox {
namespace {

constexpr double kLargestAnswer = 1e15;

/// A solution may change only what the page lets the learner change.
void readSolvedScene(const TomlField& solution, const Page& page, Task& task) {
    Scene& scene = task.solvedScene;
    const Staging staging = tableauAt(page, turnOfTask(page)).staging;
    for (const TomlField& entry : solution.entries()) {
        const auto needs = [&](bool allowed, Message reason) {
            if (!allowed)
                entry.fail(tr("the solution changes '{}', but the learner cannot: {}", entry.key(), tr(reason)));
        };
        if (entry.key() == "touching") {
            needs(staging.shows(Part::Rule), msg(R"(add "rule" to show)"));
            scene.touching = static_cast<Touching>(entry.oneOf(kTouchingNames));
        } else if (entry.key() == "cure") {
            needs(staging.shows(Part::Cures), msg(R"(add "cures" to show)"));
            scene.cure = static_cast<Cure>(entry.oneOf(kCureNames));
        } else if (entry.key() == "crowd" && scene.crowd) {
            readSolvedCrowd(entry, staging, scene);
        } else if (entry.key() == "swing" && !entry.isText()) {
            needs(staging.overlays.has(Overlay::Swing), msg(R"(add "swing" to show)"));
            scene.axis.swing = readSwing(entry);
        } else if (entry.key() == "axis" && !entry.isText()) {
            needs(staging.overlays.has(Overlay::Axes), msg(R"(add "axes" to show)"));
            scene.axis.tried = readTriedAxis(entry);
        } else if (entry.key() == "throw") {
            needs(scene.motion.has_value(), msg("the page has no [throw]"));
            scene.motion = readThrow(entry, *scene.motion);
        } else {
            const size_t index = shapeNamed(entry, entry.key(), scene);
            const Shape before = scene.shapes[index].shape;
            const Shape after = readShape(entry).shape;
            needs(!staging.hides(index), msg("it is hidden"));
            needs(staging.rights.allows(index), msg("it is locked"));
            needs(areSameKind(after, before), msg("it is another kind of shape"));
            needs(haveSameSizes(after, before) || staging.rights.resize, msg("set resize = true"));
            needs(angleOf(after) == angleOf(before) || staging.rights.turn, msg("set turn = true"));
            needs(cornersOf(after).size() == cornersOf(before).size(), msg("it has another number of corners"));
            needs(haveSameCorners(after, before) ||
                      staging.rights.allows(isEndless(before) ? Knob::Role::Aim : Knob::Role::Corner),
                  msg("set corners = true"));
            // Resizing a shape that is turned or has a picture changes its origin too.
            const bool refitted = (scene.shapes[index].picture || isTurned(before)) && !haveSameSizes(after, before);
            needs(origin(after) == origin(before) || refitted || staging.overlays.has(Overlay::Origins),
                  msg(R"(add "origins" to show)"));
            replaceShape(scene.shapes[index], after);
        }
    }
}

void readChoice(const TomlField& table, const Facts& facts, Task& task) {
    for (const TomlField& item : table.need("option").items()) {
        item.allowOnly({"text", "correct", "reply"});
        Option option{readProse(item.need("text"), facts), 0, item.flagOr("correct", false)};
        if (!option.correct || item.find("reply")) option.reply = readProse(item.need("reply"), facts);
        task.options.push_back(std::move(option));
    }
    if (std::none_of(task.options.begin(), task.options.end(), [](const Option& option) { return option.correct; })) {
        table.fail(tr("no option has correct = true"));
    }
}

double readAnswer(const TomlField& answer, const Facts& facts) {
    if (!answer.isText()) return answer.number(-kLargestAnswer, kLargestAnswer);
    const std::string name = lowerCase(trimmed(withPlainPunctuation(answer.text())));
    if (name.find_first_of("-.0123456789") == 0) {
        const std::optional<double> typed = parseTypedNumber(name);
        if (!typed) answer.fail(whyNotANumber(name));
        if (std::abs(*typed) > kLargestAnswer) answer.fail(tr("{} is too large for an answer", inQuotes(name)));
        return *typed;
    }
    const Fact* fact = findFact(facts, asValueName(name));
    if (!fact) answer.fail(unknownFact(facts, answer.text()));
    if (!std::holds_alternative<double>(fact->value)) answer.fail(tr("{} is not a number", inQuotes(answer.text())));
    return std::get<double>(fact->value);
}

void readNumberTask(const TomlField& table, const Facts& facts, Task& task) {
    const TomlField& answer = table.need("answer");
    const double right = readAnswer(answer, facts);
    if (const Fact* named = answer.isText() ? findFact(facts, asValueName(answer.text())) : nullptr)
        task.answerName = named->name;

    task.options.push_back({plainProse(roundedNumber(right, 4)), right, true});
    for (const TomlField& item : table.itemsOf("option")) {
        item.allowOnly({"value", "reply"});
        const double value = item.need("value").number(-kLargestAnswer, kLargestAnswer);
        if (value == right) item.fail(tr("this option is the right answer; options are for the wrong ones"));
        task.options.push_back({plainProse(exactNumber(value)), value, false, readProse(item.need("reply"), facts)});
    }
}

void readFunction(const TomlField& table, Task& task) {
    const CodeTask& function = allCodeTasks()[table.need("function").oneOf(codeTaskIds())];
    task.starter.task = &function;
    task.starter.source = table.textOr("starter", function.starter(task.starter.language));
    if (const TomlField* rule = table.find("touching"))
        task.starter.touching = static_cast<Touching>(rule->oneOf(kTouchingNames));
}

void readCodeTask(const TomlField& table, Task& task) {
    readFunction(table, task);
    const Submission& starter = task.starter;
    task.solvedSource = table.textOr("solution", starter.task->solution(starter.touching, starter.language));
}

void readGoalAndReplies(const TomlField& table, const Page& page, const Facts& facts, Task& task) {
    task.goal = readGoal(table.need("goal"), facts);
    for (const TomlField& item : table.itemsOf("attempt")) {
        item.allowOnly({"when", "reply", "rewind"});
        task.replies.push_back({readGoal(item.need("when"), facts), readProse(item.need("reply"), facts)});
        if (const TomlField* rewind = item.find("rewind")) {
            if (!page.scene.world) rewind->fail(tr("{} needs a [world] on the page", inQuotes("rewind")));
            task.replies.back().rewind = rewind->integer(1, kMaxSteps);
        }
    }
}

void readOwnKeys(const TomlField& table, const Page& page, const Facts& facts, Task& task) {
    switch (task.kind) {
        case TaskKind::Arrange:
            table.allowOnly({"kind", "prompt", "hints", "success", "directions", "goal", "solution", "attempt"});
            readGoalAndReplies(table, page, facts, task);
            return readSolvedScene(table.need("solution"), page, task);
        case TaskKind::Play:
            table.allowOnly({"kind", "prompt", "hints", "success", "directions", "goal", "solution", "attempt"});
            readGoalAndReplies(table, page, facts, task);
            if (page.scene.world) return readWorldSolution(table.need("solution"), page, task);
            task.solvingMoves = readGameMoves(table.need("solution"), *page.game);
            return;
        case TaskKind::Predict: {
            table.allowOnly({"kind", "prompt", "hints", "success", "directions", "wrong", "conceal"});
            const bool hit = page.scene.trace().hit;
            task.options = {{plainProse(tr("Hit")), 0, hit}, {plainProse(tr("Miss")), 0, !hit}};
            task.options[hit ? 1 : 0].reply = readProse(table.need("wrong"), facts);
            return;
        }
        case TaskKind::Choice:
            table.allowOnly({"kind", "prompt", "hints", "success", "directions", "conceal", "option"});
            return readChoice(table, facts, task);
        case TaskKind::Number:
            table.allowOnly(
                {"kind", "prompt", "hints", "success", "directions", "conceal", "answer", "option", "wrong"});
            task.wrong =
                table.find("wrong") ? readProse(table.need("wrong"), facts) : plainProse(tr(kUsualReplyToNumber));
            return readNumberTask(table, facts, task);
        case TaskKind::Code:
            table.allowOnly(
                {"kind", "prompt", "hints", "success", "directions", "function", "touching", "starter", "solution"});
            return readCodeTask(table, task);
        case TaskKind::Fill:
        case TaskKind::Order:
        case TaskKind::Write:
            table.allowOnly({"kind", "prompt", "hints", "success", "function", "touching", "code", "before", "after",
                             "solution", "wrong", "error", "attempt", "directions",
                             task.kind == TaskKind::Order ? "start" : "pieces"});
            readFunction(table, task);
            return readPuzzle(table, page, facts, task);
    }
}

/// An answer that is written as a number is the secret of every value that works out to it.
std::vector<std::string> namesOfAnswer(const TomlField& answer, const Page& page, const Facts& facts, double right) {
    if (answer.isText()) {
        if (const Fact* named = findFact(facts, asValueName(answer.text()))) return {named->name};
    }
    std::vector<std::string> names;
    for (const Fact& fact : facts) {
        const double* value = std::get_if<double>(&fact.value);
        if (value && *value == right && !isGiven(page.scene, fact.name)) names.push_back(fact.name);
    }
    return names;
}

void readConcealment(const TomlField& table, const Page& page, const Facts& facts, Task& task) {
    task.conceals = task.kind == TaskKind::Predict || task.kind == TaskKind::Number;
    if (task.kind == TaskKind::Number)
        task.secrets = namesOfAnswer(table.need("answer"), page, facts, task.rightOption().value);
    for (const TomlField& item : table.itemsOf("conceal")) {
        const bool namesValue = item.isText() && page.format >= kFirstDirectedFormat;
        task.conceals = namesValue || item.flag();
        if (!task.conceals && task.kind == TaskKind::Predict) item.fail(tr("a prediction always conceals its verdict"));
        if (!namesValue) continue;
        const Fact* fact = findFact(facts, asValueName(item.text()));
        if (!fact) item.fail(unknownFact(facts, item.text()));
        task.secrets.push_back(fact->name);
    }
    const Glossary glossary(page.scene);
    for (std::string& name : task.secrets) name = glossary.usualName(name);
}

/// The keys of [task] that hold for a language. Python's are those of [task.python], and the words of [task].
TomlField taskKeysIn(Language language, const TomlField& table, const Page& page) {
    const TomlField* python = table.find("python");
    if (python && page.format < kFirstBilingualFormat) python->fail(tr("[task.python] needs format = 3"));
    TomlField shared = table.without({"python"});
    if (language == Language::JavaScript) return shared;
    const TomlField words =
        table.find("function") ? shared.without({"starter", "solution", "code", "before", "after"}) : shared;
    return python ? words.overlaidWith(*python) : words;
}

}  // namespace

bool canBeDoneInPython(const TomlField& table) {
    return table.find("python") != nullptr || (table.find("starter") == nullptr && table.find("code") == nullptr);
}

Task readTask(const TomlField& written, const Page& page, const Facts& facts, Language language) {
    const TomlField table = taskKeysIn(language, written, page);
    Task task;
    task.starter.language = language;
    const TomlField* kind = table.find("kind");
    const bool playable = page.game || page.scene.world;
    task.kind = playable ? TaskKind::Play : TaskKind::Arrange;
    if (kind) task.kind = static_cast<TaskKind>(kind->oneOf(kTaskKindNames));
    task.line = table.line();
    task.solvedScene = page.scene;
    if (task.kind == TaskKind::Play && !playable) table.fail(tr("a play task needs a [game] or a [world] on the page"));
    if (page.scene.world && task.kind != TaskKind::Play && task.kind != TaskKind::Choice &&
        task.kind != TaskKind::Number)
        table.fail(tr("a page with a world takes a play, choice or number task"));
    if ((task.kind == TaskKind::Arrange || task.kind == TaskKind::Predict) && !page.scene.hasPair())
        table.fail(tr("this task needs two shapes on the page"));
    if (task.kind == TaskKind::Code && (page.game || !page.scene.shapes.empty()))
        table.fail(tr("a code task brings its own shapes; remove the page's"));
    if (const TomlField* python = written.find("python")) {
        if (!task.runsCode()) python->fail(tr("only a code, fill, order or write task takes [task.python]"));
        python->allowOnly({"prompt", "hints", "success", "wrong", "error", "attempt", "starter", "solution", "code",
                           "before", "after", "pieces", "start"});
    }
    readOwnKeys(table, page, facts, task);
    task.prompt = readProse(table.need("prompt"), facts);
    for (const TomlField& hint : table.itemsOf("hints")) task.hints.push_back(readProse(hint, facts));
    if (const TomlField* success = table.find("success")) task.success = readProse(*success, facts);
    readConcealment(table, page, facts, task);
    return task;
}

}  // namespace hitbox
