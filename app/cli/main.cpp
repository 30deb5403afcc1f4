#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/input_error.h"
#include "base/message.h"
#include "base/text.h"
#include "checker/wording.h"
#include "cli/check_code.h"
#include "cli/class_command.h"
#include "cli/command_line_words.h"
#include "cli/commands.h"
#include "cli/language_option.h"
#include "cli/typing_fault.h"
#include "games/all_games.h"

namespace hitbox {
namespace {

constexpr Message kFooter = msg(R"(Shapes:
  rect:x,y,w,h[,origin_x,origin_y]   circle:x,y,r[,origin_x,origin_y]   point:x,y
  The first is A and the second B. NAME= in front names one.

Examples:
  hitbox                                         the course
  hitbox circle:13,14,5 rect:0,0,10,10           that pair, in the sandbox
  hitbox explain rect:0,0,3,2 rect:3,0,2,2       the worked test; needs no display

Exit codes: 0 success (a miss is a success), 1 a check found faults, 2 bad input.)");

/// Values are taken as text and checked by the commands, whose messages can suggest a fix.
void addValue(CLI::App& command, const std::string& name, const std::string& form, std::optional<std::string>& value,
              const std::string& help) {
    command
        .add_option_function<std::string>(
            name, [&value](const std::string& given) { value = given; }, help)
        ->type_name(form);
}

void addWorldOptions(CLI::App& command, SceneArguments& scene) {
    addValue(command, "--method", "NAME", scene.method,
             tr("How a world steps: {}", fmt::format("{}", fmt::join(kMethodNames, ", "))));
    addValue(command, "--world", "KEYS", scene.world, tr("A [world] table's keys, parted by commas"));
    addValue(command, "--tiles", "KEYS", scene.tiles, tr("A [tiles] table's keys"));
    command.add_option("--body", scene.bodies, tr("Shape N's velocity, response and so on"))
        ->type_name("N:KEYS")
        ->allow_extra_args(false);
}

void addSceneOptions(CLI::App& command, SceneArguments& scene, const std::string& inputs) {
    command.add_option("input", scene.inputs, inputs)->type_name("");
    addValue(command, "--touching", "hit|miss", scene.touching, tr("What exact touching counts as"));
    addValue(command, "--pair", "I,J", scene.pair, tr("Which two shapes are A and B"));
    addValue(command, "--move", "DX,DY", scene.move, tr("A's displacement over one step of 1/60 s"));
    addValue(command, "--fps", "N", scene.fps, tr("The frame rate of that motion"));
    command.add_flag("--long-frame", scene.longFrame, tr("Make one of its frames last 100 ms"));
    addValue(command, "--cure", "NAME", scene.cure, tr("none, bound, thicken, substeps or sweep"));
    addValue(command, "--compare", "MISTAKE", scene.compare, tr("Shade where this mistaken method is wrong"));
    addWorldOptions(command, scene);
}

std::string gameChoices() {
    const std::vector<std::string_view> ids = gameIds();
    return tr("{} or {}", fmt::format("{}", fmt::join(ids.begin(), ids.end() - 1, ", ")), ids.back());
}

void addWindowOptions(CLI::App& app, WindowArguments& window) {
    addSceneOptions(app, window.scene, tr("Shapes, a scene file, a lessons folder or a class's work"));
    addValue(app, "--page", "N", window.page, tr("Open this page of the course"));
    addValue(app, "--plan", "PLAN", window.plan,
             tr("Follow a lesson plan: a file, a link or a name such as 45-minutes"));
    addValue(app, "--view", "NAME", window.view, tr("course, sandbox, cases, practice, games, code or desk"));
    addValue(app, "--game", "NAME", window.game, gameChoices());
    app.add_flag("--present", window.present, tr("Full screen with large type"));
    addValue(app, "--theme", "light|dark", window.theme, tr("The colours"));
    addValue(app, "--text-size", "PERCENT", window.textSize, tr("75 to 250"));
    addValue(app, "--seed", "N", window.seed, tr("Repeat a series of practice questions"));
    addValue(app, "--profile", "NAME", window.profile, tr("Keep this learner's progress apart"));
    addValue(app, "--screenshot", "OUT.png", window.screenshot, tr("Draw the window once, save it and exit"));
    addValue(app, "--size", "WxH", window.size, tr("The window's size in pixels"));
}

CLI::App& addPairsCommand(CLI::App& app, PairsArguments& pairs) {
    CLI::App& command = *app.add_subcommand("pairs", tr("Print every colliding pair of a scene"));
    command.add_option("input", pairs.scene.inputs, tr("A scene file, or shapes"))->type_name("");
    addValue(command, "--method", "NAME", pairs.method, tr("all, grid, sweep or quadtree"));
    addValue(command, "--cell", "SIZE", pairs.cell, tr("The side of the grid's cells"));
    addValue(command, "--axis", "x|y", pairs.axis, tr("What the sweep sorts along"));
    addValue(command, "--touching", "hit|miss", pairs.scene.touching, tr("What exact touching counts as"));
    command.add_flag("--json", pairs.json, tr("Print one JSON object"));
    return command;
}

CLI::App& addExportCommand(CLI::App& app, ExportArguments& exported) {
    CLI::App& command =
        *app.add_subcommand("export", tr("Write a scene as .svg, or a course as an .html handout or worksheet"));
    addSceneOptions(command, exported.scene, tr("Shapes, a scene file or a lessons folder"));
    command.add_flag("--course", exported.course, tr("The built-in course"));
    addValue(command, "--pages", "LIST", exported.pages, tr("Only these pages, such as 20-29 or 2,3,5-7"));
    addValue(command, "--plan", "PLAN", exported.plan, tr("Only a lesson plan's pages: a file, a link or a name"));
    command.add_flag("--no-answers", exported.noAnswers, tr("Leave out the answer key"));
    command.add_flag("--key-only", exported.keyOnly, tr("Only the answer key, with a plan's notes"));
    command.add_option("-o,--output", exported.output, tr("The file to write"))->required()->type_name("OUT");
    return command;
}

CLI::App& addClassCommand(CLI::App& app, ClassArguments& given) {
    CLI::App& command = *app.add_subcommand("class", tr("Report on the work that a class has handed in"));
    command.add_option("FOLDER_OR_ZIP", given.paths, tr("A platform's export, a folder, or files"))
        ->required()
        ->type_name("");
    addValue(command, "--course", "DIR", given.course, tr("The lessons folder, if it is not the built-in course"));
    command.add_flag("--check", given.check, tr("Check the code too"));
    addValue(command, "--task", "TASK", given.task, tr("Check it, and take the files of code to be for this task"));
    addValue(command, "--feedback", "OUT.html", given.feedback, tr("Check it, and write a sheet for each learner"));
    CLI::Option* jsonFlag = command.add_flag("--json", given.json, tr("Print one JSON object a line"));
    CLI::Option* csvFlag = command.add_flag("--csv", given.csv, tr("Print CSV for a spreadsheet"))->excludes(jsonFlag);
    command.add_flag("--semicolons", given.semicolons, tr("Part its cells as Excel does where decimals have a comma"))
        ->needs(csvFlag);
    return command;
}

CLI::App& addPackCommand(CLI::App& app, PackArguments& pack) {
    CLI::App& command = *app.add_subcommand("pack-lessons", tr("Save a course as one .zip or .html file"));
    command.add_option("DIR", pack.input, tr("A lessons folder, or such a file"))->required()->type_name("");
    command.add_option("-o,--output", pack.output, tr("The file to write"))->required()->type_name("OUT");
    addValue(command, "--page-file", "HTML", pack.pageFile, tr("The hitbox.html to put the course into"));
    return command;
}

void refuseUnknown(const CLI::App& command) {
    for (const std::string& word : command.remaining()) {
        if (word == "--") continue;
        std::vector<std::string> options;
        for (const CLI::Option* option : command.get_options()) {
            for (const std::string& name : option->get_lnames()) options.push_back("--" + name);
        }
        if (!word.starts_with('-')) throw InputError(tr("{} is one argument too many; see --help", inQuotes(word)));
        const std::string name = word.substr(0, word.find('='));
        throw InputError(withNameAdvice(tr("unknown option {}", inQuotes(name)), name,
                                        std::vector<std::string_view>(options.begin(), options.end())));
    }
}

int run(int argc, char** argv) {
    speakAsAsked(std::vector<std::string>(argv + 1, argv + argc));
    CLI::App app(tr("Learn 2D collision detection by dragging shapes."), "hitbox");
    app.set_version_flag("--version", "hitbox " HITBOX_VERSION);
    app.allow_extras()->require_subcommand(0, 1);
    WindowArguments window;
    addWindowOptions(app, window);

    CLI::App& explainCommand = *app.add_subcommand("explain", tr("Print the worked test for a pair"));
    SceneArguments explained;
    bool json = false;
    addSceneOptions(explainCommand, explained, tr("Two shapes, or a scene file"));
    std::optional<std::string> engine;
    explainCommand
        .add_option("--engine", engine, tr("Also ask pygame, sdl2, sfml, phaser, phaser-arcade, godot or raylib"))
        ->type_name("NAME");
    explainCommand.add_flag("--json", json, tr("Print one JSON object"));

    PairsArguments pairs;
    const CLI::App& pairsCommand = addPairsCommand(app, pairs);

    ExportArguments exported;
    const CLI::App& exportCommand = addExportCommand(app, exported);

    CLI::App& simulateCommand = *app.add_subcommand("simulate", tr("Run a world without a window"));
    SimulateArguments simulated;
    simulateCommand.add_option("SCENE", simulated.scene.inputs, tr("A scene file, or shapes"))->type_name("");
    addValue(simulateCommand, "--steps", "N", simulated.steps,
             tr("Up to 100,000; without it, the world's stop_after or 60"));
    simulateCommand.add_flag("--json", simulated.json, tr("Print one JSON object a line"));
    addWorldOptions(simulateCommand, simulated.scene);

    std::optional<std::string> folder;
    CLI::App& checkLessonsCommand = *app.add_subcommand("check-lessons", tr("Report the faults in a course"));
    addValue(checkLessonsCommand, "DIR", "", folder, tr("A lessons folder or zip; without one, the built-in course"));
    CLI::App& newLessonCommand = *app.add_subcommand("new-lesson", tr("Start a course from a working example"));
    addValue(newLessonCommand, "DIR", "", folder, tr("The folder to write"));
    PackArguments packed;
    const CLI::App& packCommand = addPackCommand(app, packed);

    CLI::App& translateCommand = *app.add_subcommand("translate", tr("Start or update a course's translation"));
    std::array<std::string, 2> translated;
    translateCommand.add_option("DIR", translated[0], tr("A lessons folder"))->required()->type_name("");
    translateCommand.add_option("INTO", translated[1], tr("A language's tag, such as es"))->required()->type_name("");

    CLI::App& checkCodeCommand =
        *app.add_subcommand("check-code", tr("Check learners' JavaScript and Python functions"));
    CheckCodeOptions code;
    std::optional<std::string> requiredRule;
    bool csv = false;
    checkCodeCommand.add_option("FILE", code.files, tr("Files of code, or folders or zips of them"))
        ->required()
        ->type_name("");
    const std::vector<std::string_view> taskIds = codeTaskIds();
    checkCodeCommand
        .add_option("--task", code.task,
                    tr("One of {}", allOf(std::vector<std::string>(taskIds.begin(), taskIds.end()))))
        ->required()
        ->type_name("TASK");
    addValue(checkCodeCommand, "--touching", "hit|miss", requiredRule, tr("Require this touching rule"));
    std::optional<std::string> assumed;
    addValue(checkCodeCommand, "--assume", "NAME", assumed,
             tr("Read the shapes by another convention: centred, corner-circles, diameters, squares, inset, radians or "
                "corner-boxes"));
    checkCodeCommand.add_option("--function", code.function, tr("The function to call"))->type_name("NAME");
    CLI::Option* jsonFlag = checkCodeCommand.add_flag("--json", json, tr("Print one JSON object a line"));
    checkCodeCommand.add_flag("--csv", csv, tr("Print CSV"))->excludes(jsonFlag);
    checkCodeCommand.add_flag("--csv-bom", code.byteOrderMark, tr("Print CSV with a byte-order mark, for Excel"))
        ->excludes(jsonFlag);
    ClassArguments handedIn;
    const CLI::App& classCommand = addClassCommand(app, handedIn);

    app.footer(tr(kFooter));
    std::optional<std::string> language;
    std::vector<CLI::App*> commands = app.get_subcommands(nullptr);
    commands.push_back(&app);
    for (CLI::App* command : commands)
        addValue(*command, "--language", "TAG", language, tr("en, es, system, or a .po or .mo file to try"));
    wordHelpOf(app);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        for (const CLI::App* command : app.get_subcommands()) refuseUnknown(*command);
        throw InputError(tr("{}; see --help", causeOf(error)));
    }
    refuseUnknown(app);
    for (const CLI::App* command : app.get_subcommands()) {
        refuseUnknown(*command);
        if (command->get_name() != argv[1]) throw InputError(tr("'{}' must come first", command->get_name()));
        if (!window.scene.inputs.empty())
            throw InputError(tr("{} is one argument too many; see --help", inQuotes(window.scene.inputs[0])));
    }

    // A command that opens a course asks again, as the course may have languages of its own.
    if (explainCommand || pairsCommand || simulateCommand || checkCodeCommand || newLessonCommand) speakFor({});
    // JSON is for programs, and is the same on every machine.
    for (const CLI::App* command : app.get_subcommands()) {
        const CLI::Option* flag = command->get_option_no_throw("--json");
        if (flag && flag->count() > 0) useCatalogue(nullptr);
    }

    if (translateCommand) return translateCourse(translated[0], translated[1]);
    if (explainCommand) return explain(explained, engine, json);
    if (classCommand) return reportOnClass(handedIn);
    if (pairsCommand) return listPairs(pairs);
    if (exportCommand) return exportFile(exported);
    if (simulateCommand) return simulate(simulated);
    if (checkLessonsCommand) return checkLessons(folder);
    if (packCommand) return packLessons(packed);
    if (newLessonCommand) {
        if (folder.value_or("").empty()) throw InputError(tr("new-lesson needs the name of a folder"));
        return newLesson(*folder);
    }
    if (!checkCodeCommand) return openWindow(window);
    if (requiredRule) code.touching = static_cast<Touching>(chosenName("--touching", *requiredRule, kTouchingNames));
    if (assumed) code.assumed = static_cast<Convention>(chosenName("--assume", *assumed, kConventionNames));
    if (json) code.format = CheckCodeOptions::Format::Json;
    if (csv || code.byteOrderMark) code.format = CheckCodeOptions::Format::Csv;
    return checkCode(code);
}

}  // namespace
}  // namespace hitbox

int main(int argc, char** argv) {
    using namespace hitbox;
    reserveStandardStreams();
    try {
        const int code = run(argc, argv);
        flushOut();
        return code;
    } catch (const std::exception& error) {
        printError(withTypingFault(error.what(), std::vector<std::string>(argv + 1, argv + argc)));
        return kExitBadInput;
    }
}
