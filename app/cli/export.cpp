#include "authoring/course_bundle.h"
#include "base/message.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/language_option.h"
#include "cli/plan_argument.h"
#include "course/course_file.h"
#include "course/course_translation.h"
#include "course/handout.h"
#include "figure/svg.h"
#include "platform/files.h"
#include "ui/shell/course_folder.h"

namespace hitbox {
namespace {

bool namesCourse(const SceneArguments& scene) {
    return scene.namesFolder() || (scene.namesFile() && mayBeBundle(scene.inputs[0]));
}

Course courseToExport(const ExportArguments& arguments) {
    arguments.scene.refuseSceneOptions();
    if (arguments.scene.inputs.empty()) {
        const std::string language = speakFor(builtInCourseLanguages());
        return translated(builtInCourse(), language);
    }
    if (!namesCourse(arguments.scene)) {
        throw InputError(
            arguments.course
                ? tr("--course exports the built-in course, so it takes no shapes or scene")
                : tr("--pages, --plan, --no-answers and --key-only are for a course, not for shapes or a scene"));
    }
    const std::string& path = arguments.scene.inputs[0];
    if (arguments.scene.namesFile() && absolutePath(path) == absolutePath(arguments.output))
        throw InputError({arguments.output, 0, tr("this is the course itself; give the handout another name")});
    const CourseSource source = readCourseAt(path);
    const std::string language = speakFor(languagesOfCourse(source.files));
    const LoadedCourse loaded = loadSortedCourse(source.files, absolutePath(source.name), source.open);
    if (!loaded.problems.empty()) throw InputError(loaded.problems.front());
    for (const Problem& warning : loaded.warnings) printError(warning.warningText());
    return translated(loaded.course, language);
}

std::string exportedCourse(const ExportArguments& arguments) {
    if (arguments.pages && arguments.plan) throw InputError(tr("give either --pages or --plan, not both"));
    if (arguments.noAnswers && arguments.keyOnly)
        throw InputError(tr("give either --no-answers or --key-only, not both"));
    Answers answers = arguments.noAnswers ? Answers::None : Answers::Last;
    if (arguments.keyOnly) answers = Answers::Only;
    const Course course = courseToExport(arguments);
    if (arguments.plan) return planWorksheet(readPlanArgument(*arguments.plan, course), course, answers);
    if (arguments.pages)
        return planWorksheet(planOfPages(readPageList(*arguments.pages, course), course), course, answers);
    return courseHandout(course, answers);
}

std::string exportedScene(const SceneArguments& arguments) {
    speakFor({});
    if (arguments.inputs.empty())
        throw InputError(tr("export needs shapes, a scene file, a lessons folder or --course"));
    const Scene scene = arguments.read();
    constexpr Vec2 kSize{900, 600};
    const Viewport view = fitScene(scene, kSize, scene.compared() ? std::optional(hitZone(scene)) : std::nullopt);
    return sceneSvg(scene, view, {Overlays::usual(scene.motion.has_value())}, Theme::Light);
}

}  // namespace

int exportFile(const ExportArguments& arguments) {
    const bool course = arguments.course || namesCourse(arguments.scene) || arguments.pages || arguments.plan ||
                        arguments.noAnswers || arguments.keyOnly;
    const std::string bytes = course ? exportedCourse(arguments) : exportedScene(arguments.scene);
    const std::string name = lowerCase(arguments.output);
    if (course ? !name.ends_with(".html") && !name.ends_with(".htm") : !name.ends_with(".svg")) {
        throw InputError({arguments.output, 0,
                          course ? tr("a course is exported as .html")
                                 : tr("a scene is exported as .svg; for a PNG, use --screenshot")});
    }
    writeFile(arguments.output, bytes);
    printOut(tr("Wrote {}", oneLine(arguments.output)) + '\n');
    return 0;
}

}  // namespace hitbox
