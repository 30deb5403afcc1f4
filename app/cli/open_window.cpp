#include <fmt/core.h>

#include "authoring/course_bundle.h"
#include "base/language_tag.h"
#include "base/message.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/language_option.h"
#include "cli/plan_argument.h"
#include "course/course_file.h"
#include "games/all_games.h"
#include "platform/files.h"
#include "platform/window.h"
#include "records/keeper.h"
#include "ui/desk/class_offer.h"
#include "ui/shell/course_folder.h"
#include "ui/shell/launch.h"

namespace hitbox {
namespace {

constexpr int kLargestArgument = 999'999'999;

WindowOptions windowOptions(const WindowArguments& arguments) {
    WindowOptions options{0, 0, arguments.screenshot.value_or("")};
    if (arguments.screenshot && !lowerCase(options.screenshot).ends_with(".png"))
        throw InputError(tr("--screenshot takes a file name that ends in .png"));
    if (!arguments.size) return options;
    const std::string size = replaced(lowerCase(*arguments.size), "×", "x");
    const std::vector<std::string_view> sides = split(size, 'x');
    if (sides.size() != 2) throw InputError(tr("--size takes WIDTHxHEIGHT, such as 1280x720; not {}", inQuotes(size)));
    options.width = wholeArgument(tr("--size's width"), sides[0], 320, 8192);
    options.height = wholeArgument(tr("--size's height"), sides[1], 240, 8192);
    return options;
}

/// A teacher's window opens on a course with faults, to show them; a screenshot or a missing page is refused at once.
/// Returns the plan that was asked for, which can be read only with its course.
std::optional<Plan> checkCourse(const Launch& launch, const std::optional<std::string>& plan) {
    const bool builtIn = launch.courseFolder.empty() && launch.courseFiles.empty();
    if (builtIn && !launch.page && !plan) return std::nullopt;
    const CourseSource source = launch.courseFolder.empty()
                                    ? UnpackedCourse{launch.courseName, launch.courseFiles}.source()
                                    : readCourseAt(launch.courseFolder);
    const LoadedCourse loaded =
        builtIn ? LoadedCourse{builtInCourse()} : loadSortedCourse(source.files, source.name, source.open);
    if (!loaded.problems.empty()) {
        if (launch.still || plan || loaded.problems.back().file == source.name)
            throw InputError(loaded.problems.front());
        for (const Problem& problem : loaded.problems) fmt::print(stderr, "{}\n", problem.text());
    } else if (launch.page && !loaded.course.indexOfNumber(*launch.page)) {
        const std::vector<Page>& pages = loaded.course.pages;
        throw InputError(tr("there is no page {}; the pages are numbered from {} to {}", *launch.page,
                            pages.front().number, pages.back().number));
    }
    return plan ? std::optional(readPlanArgument(*plan, loaded.course)) : std::nullopt;
}

void takeLanguageOption(Launch& launch) {
    const LanguageOption& option = languageOption();
    launch.trial = option.catalogue;
    if (option.catalogue) launch.trialLanguage = languageTag(option.catalogue->header("Language"));
    if (!option.written) return;
    const std::string& folder = launch.courseFolder;
    launch.language = languageSetting(
        *option.written, folder.empty()
                             ? builtInCourseLanguages()
                             : languagesOfCourse(sortCourseFiles(readCourseFolderWithStrays(folder), folder)));
}

bool namesClass(const SceneArguments& scene) {
    const auto exists = [](const std::string& path) { return pathKind(path) != PathKind::Missing; };
    return !scene.inputs.empty() && std::all_of(scene.inputs.begin(), scene.inputs.end(), exists) &&
           isPlainlyAClass({.paths = scene.inputs}, false);
}

Launch launchFor(const WindowArguments& arguments) {
    Launch launch;
    const SceneArguments& scene = arguments.scene;
    if (namesClass(scene)) {
        scene.refuseSceneOptions();
        launch.classPaths = scene.inputs;
        launch.view = ViewKind::Desk;
    } else if (scene.inputs.empty() || scene.namesFolder()) {
        scene.refuseSceneOptions();
        if (scene.namesFolder()) launch.courseFolder = scene.inputs[0];
    } else if (scene.namesFile() && mayBeBundle(scene.inputs[0])) {
        scene.refuseSceneOptions();
        UnpackedCourse course = unpackCourse(readFile(scene.inputs[0], kMaxBundleBytes));
        launch.courseName = std::move(course.name);
        launch.courseFiles = std::move(course.files);
    } else {
        launch.scene = scene.read();
        launch.view = ViewKind::Sandbox;
        if (scene.namesFile()) launch.scenePath = absolutePath(scene.inputs[0]);
    }
    if (arguments.page) {
        launch.page = wholeArgument("--page", *arguments.page, 0, kLargestArgument);
        launch.view = ViewKind::Course;
    }
    if (arguments.plan) launch.view = ViewKind::Course;
    if (arguments.game) {
        launch.game = allGames()[chosenName("--game", *arguments.game, gameIds())];
        launch.view = ViewKind::Games;
    }
    if (arguments.view) launch.view = static_cast<ViewKind>(chosenName("--view", *arguments.view, kViewNames));
    if (arguments.theme) launch.theme = static_cast<Theme>(chosenName("--theme", *arguments.theme, kThemeNames));
    if (arguments.textSize)
        launch.textPercent =
            wholeArgument("--text-size", *arguments.textSize, kSmallestTextPercent, kLargestTextPercent);
    if (arguments.seed) launch.seed = wholeArgument("--seed", *arguments.seed, 0, kLargestArgument);
    if (arguments.profile) checkProfileName(*arguments.profile);
    launch.profile = arguments.profile.value_or("");
    takeLanguageOption(launch);
    launch.present = arguments.present;
    launch.still = arguments.screenshot.has_value();
    return launch;
}

}  // namespace

int openWindow(const WindowArguments& arguments) {
    const WindowOptions options = windowOptions(arguments);
    Launch launch = launchFor(arguments);
    launch.plan = checkCourse(launch, arguments.plan);
    runWindow(options, [&](Host& host) { return makeApp(host, launch); });
    return 0;
}

}  // namespace hitbox
