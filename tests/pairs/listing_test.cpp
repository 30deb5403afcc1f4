// Runs the listings that learners see and copy, each in its own language, and compares every value that they work out
// with the trace's.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <set>
#include <sstream>

#include "base/number.h"
#include "base/text.h"
#include "pairs/all_tests.h"
#include "platform/worker/process_worker.h"
#include "support/looping_test.h"
#include "support/oracle.h"
#include "support/temporary_folder.h"
#include "trace/expr_text.h"

namespace hitbox {
namespace {

/// One listing, and the pairs that it is run on.
struct Trial {
    const PairTest* test;
    Touching rule;
    bool origins = true;  ///< Without them, it is the shorter listing that must give the trace's values.
    std::vector<Trace> traces;

    const Definition& listed() const { return origins ? test->definition() : test->definitionWithoutOrigins(); }
};

/// In tenths, so that the order of the operations shows in the values; touching pairs are favoured.
Trial trialOf(const PairTest& test, const ShapePair& kinds, Touching rule, bool origins, Random& random) {
    Trial trial{&test, rule, origins};
    const bool isListed = std::count(allTests().begin(), allTests().end(), &test) > 0;
    while (trial.traces.size() < (isUprightKind(kinds.a) && isUprightKind(kinds.b) ? 40 : 12)) {
        Shape a = randomShapeLike(kinds.a, random);
        Shape b = randomShapeLike(kinds.b, random);
        for (Shape* shape : {&a, &b}) {
            if (!origins && hasOrigin(*shape)) setOrigin(*shape, {});
            if (isTurned(*shape) && random.chance(50)) std::get<Rect>(*shape).angle += random.between(-44, 44);
        }
        if (isListed && (&testFor(a, b) != &test || takesSwapped(a, b))) continue;
        if (!Trace(test, a, b, rule).exactlyTouching && !random.chance(15)) continue;
        // Some stay whole, since tenths seldom reach the lines for shapes that touch or lie on one line.
        const bool stayWhole = !isUprightKind(a) && random.chance(40);
        if (!stayWhole &&
            (plainestForm(inTenths(a)) != plainestForm(a) || plainestForm(inTenths(b)) != plainestForm(b)))
            continue;
        trial.traces.emplace_back(test, stayWhole ? a : inTenths(a), stayWhole ? b : inTenths(b), rule);
    }
    return trial;
}

/// Kinds that each test takes, as they are and in its own order.
std::vector<std::pair<const PairTest*, ShapePair>> kindsForEachTest() {
    std::vector<std::pair<const PairTest*, ShapePair>> all;
    Random random(4);
    const std::vector<Shape> forms = everyForm();
    for (const PairTest* test : allTests()) {
        const auto any = [&] {
            return randomShapeLike(forms[random.between(0, static_cast<int>(forms.size()) - 1)], random);
        };
        ShapePair pair{any(), any()};
        while (&testFor(pair.a, pair.b) != test || asTested(pair.a, pair.b) != pair || takesSwapped(pair.a, pair.b))
            pair = {any(), any()};
        all.emplace_back(test, pair);
    }
    all.emplace_back(&testFor(Point{}, Point{}), ShapePair{Point{}, Point{}});
    return all;
}

const std::vector<Trial>& allTrials() {
    static const LoopingTest kLooping;
    static const std::vector<Trial> kTrials = [] {
        std::vector<Trial> trials;
        Random random(5);
        const auto kindsOfTests = kindsForEachTest();
        for (const Touching rule : kBothRules) {
            for (const auto& [test, kinds] : kindsOfTests) {
                trials.push_back(trialOf(*test, kinds, rule, /*origins=*/true, random));
                if (hasOrigin(kinds.a) || hasOrigin(kinds.b))
                    trials.push_back(trialOf(*test, kinds, rule, /*origins=*/false, random));
            }
            for (const bool origins : {true, false})
                trials.push_back(trialOf(kLooping, {Rect{}, Rect{}}, rule, origins, random));
        }
        return trials;
    }();
    return kTrials;
}

/// C++ cannot pass on a bare `{left, top}`. The caller's line shows that record.
bool isWatched(const Statement& statement) {
    if (statement.resultType().holdsAList()) return false;
    return statement.form != Statement::Form::Return || statement.value->operation != Operation::Record;
}

/// All but those of quiet helpers, and of what only they call.
std::set<const Statement*> steppedStatements(const Routine& routine) {
    std::set<const Statement*> statements;
    if (routine.quiet) return statements;
    forEachStatement(routine.body, [&](const Statement& statement) { statements.insert(&statement); });
    forEachExpr(routine, [&](const ExprNode& node) {
        if (node.routine) statements.merge(steppedStatements(*node.routine));
    });
    return statements;
}

/// The listing with each line's value passed through seen(), which prints it.
std::string watchedListing(const Trial& trial, Language language) {
    const Dialect& dialect = dialectOf(language);
    const ExprPrinter print(dialect, trial.rule);
    const std::set<const Statement*> stepped = steppedStatements(trial.listed().main());
    std::string text;
    for (const SourceLine& line : trial.listed().lines(trial.rule, language)) {
        std::string code = line.code;
        const Statement* statement = stepped.contains(line.statement) ? line.statement : nullptr;
        if (statement && statement->loops() && isWatched(*statement)) {
            code += fmt::format("\n{}{}seen({});", code.substr(0, code.find_first_not_of(' ')), dialect.indent,
                                print(statement->target.value()));
        } else if (statement && isWatched(*statement)) {
            const std::string value = print(statement->value);
            code.replace(statement->returned ? code.find(value) : code.rfind(value), value.size(),
                         "seen(" + value + ")");
        }
        text += code + "\n";
    }
    return text;
}

std::string literalOf(const TypedValue& value, Language language) {
    const ValueType& type = value.type();
    if (!type.hasParts()) return exactNumber(value.number());
    std::vector<std::string> parts;
    for (size_t index = 0; index < value.size(); ++index) {
        parts.push_back(literalOf(value.at(index), language));
        if (type.item || language == Language::Cpp) continue;
        parts.back().insert(0, fmt::format("{}{}", type.members[index].name, language == Language::Python ? "=" : ":"));
    }
    const std::string all = fmt::to_string(fmt::join(parts, ","));
    if (type.item && language != Language::Cpp) return "[" + all + "]";
    return language == Language::Python ? "Record(" + all + ")" : "{" + all + "}";
}

/// A line for each pair: a call of the listing, then of done(), which ends that pair's line of output.
std::string callsOf(const Trial& trial, Language language) {
    const Routine& main = trial.listed().main();
    std::string calls;
    for (const Trace& trace : trial.traces) {
        const std::vector<Value> arguments =
            trial.origins ? trace.run().arguments : trial.test->argumentsWithoutOrigins(trace.first, trace.second);
        const auto argument = [&](size_t index) {
            return literalOf({*main.parameters[index]->type, arguments[index]}, language);
        };
        calls += fmt::format("done({}({}, {}));\n", dialectOf(language).spell(main.name), argument(0), argument(1));
    }
    return calls;
}

void appendNumbers(std::vector<double>& numbers, const TypedValue& value) {
    if (!value.type().hasParts()) return numbers.push_back(value.type().isNumeric() ? value.number() : value.flag());
    for (size_t index = 0; index < value.size(); ++index) appendNumbers(numbers, value.at(index));
}

void expectValuesOfTraces(std::istream& output) {
    for (const Trial& trial : allTrials()) {
        for (const Trace& trace : trial.traces) {
            std::vector<double> expected;
            for (const RunStep& step : trace.run().steps) {
                if (step.reached && isWatched(*step.statement))
                    appendNumbers(expected, {step.statement->resultType(), step.result});
            }
            expected.push_back(trace.hit);
            std::string line;
            std::getline(output, line);
            std::vector<double> printed;
            for (const std::string_view word : words(line))
                printed.push_back(std::strtod(std::string(word).c_str(), nullptr));
            ASSERT_EQ(printed, expected) << trial.test->profile().id << " " << trace.first << trace.second;
        }
    }
}

void expectValuesFrom(const TemporaryFolder& folder, const std::string& command) {
    ASSERT_EQ(std::system(fmt::format("cd '{}' && {} > values", folder.path(), command).c_str()), 0);
    std::ifstream output(folder / "values");
    expectValuesOfTraces(output);
}

TEST(Listings, WithoutOriginsNeverMentionThem) {
    for (const PairTest* test : allTests()) {
        for (const Language language : kLanguages) {
            const auto& shapes = test->definition().main().parameters;
            const bool takesOrigin = std::any_of(shapes.begin(), shapes.end(), [](const Expr& shape) {
                return shape->type->members.size() > 4 && shape->type->members[4].name.starts_with("origin");
            });
            EXPECT_EQ(test->definition().source(Touching::Hit, language).find("origin") != std::string::npos,
                      takesOrigin);
            EXPECT_EQ(test->definitionWithoutOrigins().source(Touching::Hit, language).find("origin"),
                      std::string::npos);
        }
    }
}

TEST(Listings, JavaScriptWorksOutEveryValueOfTheTrace) {
    std::string script = R"(() => {
        let output = "";
        const seen = value => {
            if (typeof value === "object") Object.values(value).forEach(seen); else output += +value + " ";
            return value;
        };
        const done = hit => output += +hit + "\n";)";
    for (const Trial& trial : allTrials()) {
        script += fmt::format("\n(() => {{\n{}{}}})();", watchedListing(trial, Language::JavaScript),
                              callsOf(trial, Language::JavaScript));
    }
    const auto worker = makeProcessWorker(HITBOX_WORKER);
    worker->restart(script + "return output; }");
    worker->post("", 60);
    std::optional<WorkerReply> reply;
    while (!(reply = worker->poll())) usleep(500);
    std::istringstream output(reply->text);
    expectValuesOfTraces(output);
}

TEST(Listings, PythonWorksOutEveryValueOfTheTrace) {
    std::string script = R"(
from types import SimpleNamespace as Record
def seen(value):
    if isinstance(value, (Record, tuple, list)):
        for part in vars(value).values() if isinstance(value, Record) else value: seen(part)
    else:
        print(float(value), end=" ")
    return value
def done(hit): print(int(hit))
)";
    for (const Trial& trial : allTrials())
        script += watchedListing(trial, Language::Python) + callsOf(trial, Language::Python);
    const TemporaryFolder folder;
    std::ofstream(folder / "listings.py") << script;
    expectValuesFrom(folder, HITBOX_PYTHON " listings.py");
}

TEST(Listings, CppWorksOutEveryValueOfTheTrace) {
    // Each listing has a namespace, inside which its own #include must find the work done.
    std::string program = R"(
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <vector>
template <class T> T seen(T value) {
    if constexpr (std::is_arithmetic_v<T>) {
        std::printf("%.17g ", double(value));
    } else {
        double members[sizeof(T) / sizeof(double)];
        std::memcpy(members, &value, sizeof value);
        for (double member : members) seen(member);
    }
    return value;
}
void done(bool hit) { std::printf("%d\n", hit); }
)";
    std::string runs;
    for (size_t index = 0; index < allTrials().size(); ++index) {
        const Trial& trial = allTrials()[index];
        program += fmt::format("namespace trial{} {{\n{}void run() {{\n{}}}\n}}\n", index,
                               watchedListing(trial, Language::Cpp), callsOf(trial, Language::Cpp));
        runs += fmt::format("trial{}::run();", index);
    }
    const TemporaryFolder folder;
    std::ofstream(folder / "listings.cpp") << program << "int main() {" << runs << "}\n";
    expectValuesFrom(folder, HITBOX_COMPILER " -std=c++17 -ffp-contract=off listings.cpp -o listings && ./listings");
}

}  // namespace
}  // namespace hitbox
