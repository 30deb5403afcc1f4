// Runs the listings that learners see and copy, each in its own language, and compares every value that they work out
// with the trace's.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <bit>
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
#include "world/response_code.h"
#include "world/sweep_code.h"

namespace hitbox {
namespace {

/// One listing, and the runs that it must repeat.
struct Trial {
    const Definition* listed;
    Touching rule;
    std::vector<Run> runs;  ///< With the arguments as that listing takes them.
};

/// In tenths, so that the order of the operations shows in the values; touching pairs are favoured.
Trial trialOf(const PairTest& test, const ShapePair& kinds, Touching rule, bool origins, Random& random) {
    // Without origins, it is the shorter listing that must give the trace's values.
    Trial trial{origins ? &test.definition() : &test.definitionWithoutOrigins(), rule};
    const bool isListed = std::count(allTests().begin(), allTests().end(), &test) > 0;
    while (trial.runs.size() < (isUprightKind(kinds.a) && isUprightKind(kinds.b) ? 40 : 12)) {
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
        const Trace trace(test, stayWhole ? a : inTenths(a), stayWhole ? b : inTenths(b), rule);
        trial.runs.push_back(trace.run());
        if (!origins) trial.runs.back().arguments = test.argumentsWithoutOrigins(trace.first, trace.second);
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

/// The listings of a world's responses and sweeps.
void addWorldTrials(std::vector<Trial>& trials, Random& random) {
    const auto add = [&](const LiveRun& code) {
        const auto isIts = [&](const Trial& trial) {
            return trial.listed == code.definition && trial.rule == code.run.touching;
        };
        auto trial = std::find_if(trials.begin(), trials.end(), isIts);
        if (trial == trials.end()) trial = trials.insert(trial, {code.definition, code.run.touching});
        trial->runs.push_back(code.run);
    };
    const auto anyVector = [&] { return Vec2{random.between(-90, 90) / 10.0, random.between(1, 90) / -10.0}; };
    const World world({WorldShape{makeCircle(0, 0, 1)}}, {});
    using Kind = WorldContact::Kind;
    for (int round = 0; round < 12; ++round) {
        WorldContact contact;
        contact.before = anyVector();
        contact.otherBefore = anyVector();
        contact.normal = direction(anyVector()) * (round % 2 == 0 ? 1 : -1);
        contact.bounciness = 0.7;
        contact.depth = 1.3;
        for (const Kind kind : {Kind::Stop, Kind::Cross, Kind::Slide, Kind::Bounce, Kind::Exchange, Kind::Freed}) {
            contact.kind = kind;
            for (const Method method : {Method::Sweep, Method::PushOut}) add(responseCode(world, contact, method));
        }
        for (const Shape& target :
             {makeRect(-3, -9, 6.1, 4), makeCircle(0.3, -7, 3), makeTurnedRect({0, -9, 6, 4}, 30)}) {
            for (const Touching rule : kBothRules) add(sweepCode(makePoint(0.1, 0), anyVector(), target, rule));
        }
    }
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
        addWorldTrials(trials, random);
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
    const std::set<const Statement*> stepped = steppedStatements(trial.listed->main());
    std::string text;
    for (const SourceLine& line : trial.listed->lines(trial.rule, language)) {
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
        if (type.item) continue;
        parts.back().insert(0, fmt::format("{}{}", type.members[index].name, language == Language::Python ? "=" : ":"));
    }
    const std::string all = fmt::to_string(fmt::join(parts, ","));
    if (type.item) return "[" + all + "]";
    return language == Language::Python ? "Record(" + all + ")" : "{" + all + "}";
}

/// A line for each run: a call of the listing, then of done(), which ends that run's line of output.
std::string callsOf(const Trial& trial, Language language) {
    const Routine& main = trial.listed->main();
    std::string calls;
    for (const Run& run : trial.runs) {
        std::vector<std::string> arguments;
        arguments.reserve(main.parameters.size());
        for (const Expr& parameter : main.parameters)
            arguments.push_back(literalOf({*parameter->type, run.arguments[arguments.size()]}, language));
        calls += fmt::format("done({}({}));\n", dialectOf(language).spell(main.name), fmt::join(arguments, ", "));
    }
    return calls;
}

// A compiler is slow over thousands of literals, so a compiled listing reads its arguments from its input instead.

/// Each number as its bits, which every language reads exactly. A list's length goes before it.
void writeBits(std::ostream& input, const TypedValue& value) {
    const auto write = [&](double number) { input << std::bit_cast<int64_t>(number) << '\n'; };
    if (!value.type().hasParts()) return write(value.number());
    if (value.type().item) write(static_cast<double>(value.size()));
    for (size_t index = 0; index < value.size(); ++index) writeBits(input, value.at(index));
}

void writeInput(const TemporaryFolder& folder) {
    std::ofstream input(folder / "input");
    for (const Trial& trial : allTrials()) {
        for (const Run& run : trial.runs) {
            for (size_t index = 0; index < run.arguments.size(); ++index)
                writeBits(input, {*trial.listed->main().parameters[index]->type, run.arguments[index]});
        }
    }
}

/// An expression that reads a value, by next() for a number and by many() for a list.
std::string readerOf(const ValueType& type, Language language) {
    if (!type.hasParts()) return "next()";
    if (type.item) {
        const std::string item = readerOf(*type.item, language);
        if (language == Language::Cpp) return "many(+[] { return " + item + "; })";
        return fmt::format("many(() {} {})", language == Language::Java ? "->" : "=>", item);
    }
    const Dialect& dialect = dialectOf(language);
    std::vector<std::string> members;
    members.reserve(type.members.size());
    for (const RecordMember& member : type.members)
        members.push_back(
            fmt::format(fmt::runtime(dialect.namedMember), member.name, readerOf(*member.type, language)));
    const std::string_view scope = language == Language::Java ? "Collisions." : "";
    return fmt::format(fmt::runtime(dialect.record), fmt::format("{}{}", scope, type.name), fmt::join(members, ", "));
}

/// Reads each of the trial's runs and calls the listing.
std::string loopOf(const Trial& trial, Language language) {
    const Routine& main = trial.listed->main();
    const bool isCpp = language == Language::Cpp;
    // C++ works out a call's arguments in any order, so each is read on a line of its own.
    std::string reading;
    std::vector<std::string> names;
    for (const Expr& parameter : main.parameters) {
        names.push_back(fmt::format("given{}", names.size()));
        reading +=
            fmt::format("{} {} = {};\n", isCpp ? "auto" : "var", names.back(), readerOf(*parameter->type, language));
    }
    return fmt::format("for (int i = 0; i < {}; i++) {{\n{}done({}{}({})); }}", trial.runs.size(), reading,
                       isCpp ? "" : "Collisions.", dialectOf(language).spellFunction(main.name),
                       fmt::join(names, ", "));
}

void appendNumbers(std::vector<double>& numbers, const TypedValue& value) {
    if (!value.type().hasParts()) return numbers.push_back(value.type().isNumeric() ? value.number() : value.flag());
    for (size_t index = 0; index < value.size(); ++index) appendNumbers(numbers, value.at(index));
}

/// A test gives its verdict. A world's listing returns early only with a constant or a variable.
void appendResult(std::vector<double>& numbers, const Run& run) {
    const ValueType& type = *run.routine->result;
    if (type.form == ValueType::Form::Flag) return numbers.push_back(run.hit);
    const std::optional<Expr>& early = run.steps.back().statement->returned;
    if (!early) return appendNumbers(numbers, {type, run.steps.back().result});
    const ExprNode& returned = **early;
    appendNumbers(numbers, returned.name.empty() ? TypedValue(type, returned.constant) : valueOf(run, returned.name));
}

void expectValuesOfTraces(std::istream& output) {
    for (const Trial& trial : allTrials()) {
        for (const Run& run : trial.runs) {
            std::vector<double> expected;
            for (const RunStep& step : run.steps) {
                if (step.reached && isWatched(*step.statement))
                    appendNumbers(expected, {step.statement->resultType(), step.result});
            }
            appendResult(expected, run);
            std::string line;
            std::getline(output, line);
            std::vector<double> printed;
            for (const std::string_view word : words(line))
                printed.push_back(std::strtod(std::string(word).c_str(), nullptr));
            ASSERT_EQ(printed, expected) << run.routine->name << ", run " << &run - trial.runs.data();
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
        const done = result => { seen(result); output += "\n"; };)";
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
def done(result):
    seen(result)
    print()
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
template <class T> void done(T result) { seen(result); std::puts(""); }
double next() {
    long long bits = 0;
    double number = 0;
    if (std::scanf("%lld", &bits) == 1) std::memcpy(&number, &bits, sizeof number);
    return number;
}
template <class T> std::vector<T> many(T (*read)()) {
    std::vector<T> items;
    for (double left = next(); left > 0; --left) items.push_back(read());
    return items;
}
namespace shared { struct Point { double x, y; }; }
)";
    std::string runs;
    for (size_t index = 0; index < allTrials().size(); ++index) {
        const Trial& trial = allTrials()[index];
        // With a Point of its own, each listing would have std::vector compiled again.
        const std::string listing =
            replaced(watchedListing(trial, Language::Cpp), "struct Point { double x, y; };", "using shared::Point;");
        program += fmt::format("namespace trial{} {{\n{}void run() {{ {} }}\n}}\n", index, listing,
                               loopOf(trial, Language::Cpp));
        runs += fmt::format("trial{}::run();", index);
    }
    const TemporaryFolder folder;
    std::ofstream(folder / "listings.cpp") << program << "int main() {" << runs << "}\n";
    writeInput(folder);
    expectValuesFrom(folder,
                     HITBOX_COMPILER " -std=c++17 -ffp-contract=off listings.cpp -o listings && ./listings < input");
}

TEST(Listings, JavaWorksOutEveryValueOfTheTrace) {
    const TemporaryFolder folder;
    std::string runs;
    for (size_t index = 0; index < allTrials().size(); ++index) {
        const Trial& trial = allTrials()[index];
        // A package for each listing, so that it has only its own imports.
        std::filesystem::create_directory(folder / fmt::format("trial{}", index));
        std::ofstream(folder / fmt::format("trial{}/Pairs.java", index)) << fmt::format(
            "package trial{};\nimport static watch.Watch.*;\n{}public class Pairs {{ public static void run() {{ {} }} "
            "}}\n",
            index, watchedListing(trial, Language::Java), loopOf(trial, Language::Java));
        runs += fmt::format("trial{}.Pairs.run();", index);
    }
    std::filesystem::create_directory(folder / "watch");
    std::ofstream(folder / "watch/Watch.java") << R"(
package watch;
import java.util.*;
public class Watch {
    static final StringBuilder output = new StringBuilder();
    static final Scanner input = new Scanner(System.in);
    public static double seen(double value) { output.append(value).append(' '); return value; }
    public static int seen(int value) { seen((double) value); return value; }
    public static boolean seen(boolean value) { seen(value ? 1 : 0); return value; }
    public static <T> T seen(T value) {
        if (value instanceof Number number) seen(number.doubleValue());
        else if (value instanceof Boolean flag) seen(flag.booleanValue());
        else for (var member : value.getClass().getRecordComponents()) {
            var accessor = member.getAccessor();
            accessor.setAccessible(true);
            try { seen(accessor.invoke(value)); } catch (Exception error) { throw new RuntimeException(error); }
        }
        return value;
    }
    public static void done(Object result) { seen(result); output.append("\n"); }
    public static double next() { return Double.longBitsToDouble(Long.parseLong(input.nextLine())); }
    public static <T> List<T> many(java.util.function.Supplier<T> read) {
        List<T> items = new ArrayList<>();
        for (double left = next(); left > 0; left--) items.add(read.get());
        return items;
    }
    public static void main(String[] arguments) {)"
                                               << runs << "System.out.print(output); } }\n";
    writeInput(folder);
    expectValuesFrom(folder,
                     "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -proc:none */*.java && "
                     "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp . watch.Watch < input");
}

TEST(Listings, CSharpWorksOutEveryValueOfTheTrace) {
    // No using stands outside a namespace, so that each listing has only its own.
    std::string program;
    std::string runs;
    for (size_t index = 0; index < allTrials().size(); ++index) {
        const Trial& trial = allTrials()[index];
        program += fmt::format(
            "namespace Trial{} {{\nusing static Tools.Watch;\n{}class Pairs {{ public static void Run() {{ {} }} "
            "}}\n}}\n",
            index, watchedListing(trial, Language::CSharp), loopOf(trial, Language::CSharp));
        runs += fmt::format("Trial{}.Pairs.Run();", index);
    }
    const TemporaryFolder folder;
    std::ofstream(folder / "listings.cs") << program << R"(
namespace Tools {
using System;
using System.Collections.Generic;
static class Watch {
    static readonly System.Text.StringBuilder output = new System.Text.StringBuilder();
    public static T seen<T>(T value) {
        if (value is IConvertible)
            output.Append(Convert.ToDouble(value).ToString("G17", System.Globalization.CultureInfo.InvariantCulture) + " ");
        else
            foreach (var member in value.GetType().GetFields()) seen(member.GetValue(value));
        return value;
    }
    public static void done(object result) { seen(result); output.Append("\n"); }
    public static double next() { return BitConverter.Int64BitsToDouble(long.Parse(Console.ReadLine())); }
    public static List<T> many<T>(Func<T> read) {
        var items = new List<T>();
        for (double left = next(); left > 0; left--) items.Add(read());
        return items;
    }
    static void Main() {)" << runs << "Console.Write(output); } } }\n";
    writeInput(folder);
    expectValuesFrom(folder, "mcs -codepage:utf8 listings.cs >&2 && mono listings.exe < input");
}

}  // namespace
}  // namespace hitbox
