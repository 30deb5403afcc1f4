#include "base/message.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/language_option.h"
#include "course/course_file.h"
#include "course/course_translation.h"
#include "course/handout.h"
#include "figure/svg.h"
#include "platform/files.h"
#include "ui/shell/course_folder.h"

namespace hitbox {
namespace {

std::string exportedCourse(const ExportArguments& arguments) {
    arguments.scene.refuseSceneOptions();
    if (arguments.course && arguments.scene.inputs.empty()) {
        const std::string language = speakFor(builtInCourseLanguages());
        return courseHandout(translated(builtInCourse(), language));
    }
    if (!arguments.scene.namesFolder())
        throw InputError(tr("--course exports the built-in course, so it takes no shapes or scene"));
    const std::string& folder = arguments.scene.inputs[0];
    const SortedCourseFiles files = sortCourseFiles(readCourseFolderWithStrays(folder), folder);
    const std::string language = speakFor(languagesOfCourse(files));
    const LoadedCourse loaded = loadSortedCourse(files, absolutePath(folder), pictureOpenerFor(folder));
    if (!loaded.problems.empty()) throw InputError(loaded.problems.front());
    for (const Problem& warning : loaded.warnings) printError(warning.warningText());
    return courseHandout(translated(loaded.course, language));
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
    const bool course = arguments.course || arguments.scene.namesFolder();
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
