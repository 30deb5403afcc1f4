#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/input_error.h"
#include "base/text.h"
#include "cli/check_code.h"
#include "cli/commands.h"
#include "games/all_games.h"

namespace hitbox {
namespace {

constexpr const char* kFooter = R"(Shapes:
  rect:x,y,w,h[,origin_x,origin_y]   circle:x,y,r[,origin_x,origin_y]   point:x,y
  The first is A and the second B. NAME= in front names one.

Examples:
  hitbox                                         the course
  hitbox circle:13,14,5 rect:0,0,10,10           that pair, in the sandbox
  hitbox explain rect:0,0,3,2 rect:3,0,2,2       the worked test; needs no display

Exit codes: 0 success (a miss is a success), 1 a check found faults, 2 bad input.)";

/// Values are taken as text and checked by the commands, whose messages can suggest a fix.
void addValue(CLI::App& command, const std::string& name, const std::string& form, std::optional<std::string>& value,
              const std::string& help) {
    command
        .add_option_function<std::string>(
            name, [&value](const std::string& given) { value = given; }, help)
        ->type_name(form);
}

void addSceneOptions(CLI::App& command, SceneArguments& scene, const std::string& inputs) {
    command.add_option("input", scene.inputs, inputs)->type_name("");
    addValue(command, "--touching", "hit|miss", scene.touching, "What exact touching counts as");
    addValue(command, "--pair", "I,J", scene.pair, "Which two shapes are A and B");
    addValue(command, "--move", "DX,DY", scene.move, "A's displacement over one step of 1/60 s");
    addValue(command, "--fps", "N", scene.fps, "The frame rate of that motion");
    command.add_flag("--long-frame", scene.longFrame, "Make one of its frames last 100 ms");
    addValue(command, "--cure", "NAME", scene.cure, "none, bound, thicken, substeps or sweep");
    addValue(command, "--compare", "MISTAKE", scene.compare, "Shade where this mistaken method is wrong");
}

std::string gameChoices() {
    const std::vector<std::string_view> ids = gameIds();
    return fmt::format("{} or {}", fmt::join(ids.begin(), ids.end() - 1, ", "), ids.back());
}

void addWindowOptions(CLI::App& app, WindowArguments& window) {
    addSceneOptions(app, window.scene, "Shapes, a scene file or a lessons folder");
    addValue(app, "--page", "N", window.page, "Open this page of the course");
    addValue(app, "--view", "NAME", window.view, "course, sandbox, cases, practice, games or code");
    addValue(app, "--game", "NAME", window.game, gameChoices());
    app.add_flag("--present", window.present, "Full screen with large type");
    addValue(app, "--theme", "light|dark", window.theme, "The colours");
    addValue(app, "--text-size", "PERCENT", window.textSize, "75 to 250");
    addValue(app, "--seed", "N", window.seed, "Repeat a series of practice questions");
    addValue(app, "--profile", "NAME", window.profile, "Keep this learner's progress apart");
    addValue(app, "--screenshot", "OUT.png", window.screenshot, "Draw the window once, save it and exit");
    addValue(app, "--size", "WxH", window.size, "The window's size in pixels");
}

void refuseUnknown(const CLI::App& command) {
    for (const std::string& word : command.remaining()) {
        if (word == "--") continue;
        std::vector<std::string> options;
        for (const CLI::Option* option : command.get_options()) {
            for (const std::string& name : option->get_lnames()) options.push_back("--" + name);
        }
        if (!word.starts_with('-'))
            throw InputError(fmt::format("{} is one argument too many; see --help", inQuotes(word)));
        throw InputError(unknownName("option", word.substr(0, word.find('=')),
                                     std::vector<std::string_view>(options.begin(), options.end())));
    }
}

int run(int argc, char** argv) {
    CLI::App app("Learn 2D collision detection by dragging shapes.", "hitbox");
    app.set_version_flag("--version", "hitbox " HITBOX_VERSION);
    app.allow_extras()->require_subcommand(0, 1);
    WindowArguments window;
    addWindowOptions(app, window);

    CLI::App& explainCommand = *app.add_subcommand("explain", "Print the worked test for a pair");
    SceneArguments explained;
    bool json = false;
    addSceneOptions(explainCommand, explained, "Two shapes, or a scene file");
    explainCommand.add_flag("--json", json, "Print one JSON object");

    CLI::App& exportCommand = *app.add_subcommand("export", "Write a scene as .svg, or a course as an .html handout");
    ExportArguments exported;
    addSceneOptions(exportCommand, exported.scene, "Shapes, a scene file or a lessons folder");
    exportCommand.add_flag("--course", exported.course, "The built-in course");
    exportCommand.add_option("-o,--output", exported.output, "The file to write")->required()->type_name("OUT");

    std::optional<std::string> folder;
    CLI::App& checkLessonsCommand = *app.add_subcommand("check-lessons", "Report the faults in a course");
    addValue(checkLessonsCommand, "DIR", "", folder, "A lessons folder; without one, the built-in course");
    CLI::App& newLessonCommand = *app.add_subcommand("new-lesson", "Start a course from a working example");
    addValue(newLessonCommand, "DIR", "", folder, "The folder to write");

    CLI::App& checkCodeCommand = *app.add_subcommand("check-code", "Check learners' JavaScript functions");
    CheckCodeOptions code;
    std::optional<std::string> requiredRule;
    bool csv = false;
    checkCodeCommand.add_option("FILE", code.files, "JavaScript files")->required()->type_name("");
    checkCodeCommand
        .add_option("--task", code.task,
                    "rect-rect, rect-rect-origin, circle-rect, circle-circle, point-rect or point-circle")
        ->required()
        ->type_name("TASK");
    addValue(checkCodeCommand, "--touching", "hit|miss", requiredRule, "Require this touching rule");
    checkCodeCommand.add_option("--function", code.function, "The function to call")->type_name("NAME");
    CLI::Option* jsonFlag = checkCodeCommand.add_flag("--json", json, "Print one JSON object a line");
    checkCodeCommand.add_flag("--csv", csv, "Print CSV")->excludes(jsonFlag);
    app.footer(kFooter);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        for (const CLI::App* command : app.get_subcommands()) refuseUnknown(*command);
        throw InputError(fmt::format("{}; see --help", error.what()));
    }
    refuseUnknown(app);
    for (const CLI::App* command : app.get_subcommands()) {
        refuseUnknown(*command);
        if (command->get_name() != argv[1]) throw InputError(fmt::format("'{}' must come first", command->get_name()));
        if (!window.scene.inputs.empty())
            throw InputError(fmt::format("{} is one argument too many; see --help", inQuotes(window.scene.inputs[0])));
    }

    if (explainCommand) return explain(explained, json);
    if (exportCommand) return exportFile(exported);
    if (checkLessonsCommand) return checkLessons(folder);
    if (newLessonCommand) {
        if (folder.value_or("").empty()) throw InputError("new-lesson needs the name of a folder");
        return newLesson(*folder);
    }
    if (!checkCodeCommand) return openWindow(window);
    if (requiredRule) code.touching = static_cast<Touching>(chosenName("--touching", *requiredRule, kTouchingNames));
    code.format = json  ? CheckCodeOptions::Format::Json
                  : csv ? CheckCodeOptions::Format::Csv
                        : CheckCodeOptions::Format::Table;
    return checkCode(code);
}

}  // namespace
}  // namespace hitbox

int main(int argc, char** argv) {
    try {
        const int code = hitbox::run(argc, argv);
        if (std::fflush(stdout) != 0) throw hitbox::InputError("the output could not be written");
        return code;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "hitbox: %s\n", error.what());
        return hitbox::kExitBadInput;
    }
}
