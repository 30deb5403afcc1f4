#include "ui/desk/class_offer.h"

#include "authoring/course_bundle.h"
#include "base/text.h"
#include "checker/languages.h"
#include "classroom/names.h"
#include "ui/desk/class_disk.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

std::vector<WorkFile> workOffered(const OfferedFiles& offered) {
    std::vector<WorkFile> files = workOnDisk(offered.paths);
    for (const NamedFile& file : offered.contents) {
        // A page that was itself opened from a file gets a dropped folder in this form from Chromium.
        if (file.bytes.empty() && file.name.find_first_of("./") == std::string::npos) {
            throw InputError(
                {file.name, 0, tr("the browser could not read this; if it is a folder, choose it with Open a folder")});
        }
        files.push_back(workFileInMemory(file));
    }
    for (const std::string& name : offered.tooLarge) {
        files.push_back(workFileInMemory({name, ""}));
        files.back().fault =
            tr("a browser can take 256 MB of a class at once; unpack the zip and choose its folder, or use the desktop "
               "program");
    }
    return files;
}

std::string endingsWorthReading() {
    return endingsOfAllCode() + " .json .json.txt .toml .md .po .mo";
}

bool isForTheApplication(const std::vector<WorkFile>& files) {
    if (files.size() == 1 && files[0].steps.size() == 1 && files[0].fault.empty() && mayBeBundle(files[0].path))
        return isBundle({files[0].path, files[0].read(kMaxBundleBytes)});
    bool hasOwnFile = false;
    bool hasWork = false;
    for (const WorkFile& file : files) {
        const std::string name = lowerCase(file.steps.back());
        // In a folder, or in a zip of one.
        if (name == "course.toml" && file.steps.size() <= (isZipName(file.steps[0]) ? 3U : 2U)) return true;
        hasWork = hasWork || mayBeProgress(name) || languageOfFile(name) != nullptr;
        for (const std::string_view ending : {".toml", ".md", ".po", ".mo"})
            hasOwnFile = hasOwnFile || (file.steps.size() <= 2 && name.ends_with(ending));
    }
    return hasOwnFile && !hasWork;
}

bool isPlainlyAClass(const OfferedFiles& offered, bool atDesk) {
    std::vector<WorkFile> files;
    try {
        files = withZipsOpened(workOffered(offered));
    } catch (const InputError&) {
        return false;  // Whatever opens them instead will say what is wrong.
    }
    if (isForTheApplication(files)) return false;
    const auto isHandedIn = [](const WorkFile& file) {
        const bool isFromPlatform = std::any_of(file.steps.begin(), file.steps.end(),
                                                [](const std::string& step) { return platformName(step).has_value(); });
        const bool isInFolder = file.steps.size() > 1;
        if (!mayBeProgress(file.steps.back())) return isFromPlatform && isInFolder;
        const std::string_view stem = stemOf(file.steps.back());
        return isFromPlatform || withoutHitboxWords(stem) != stem;
    };
    // Dropped anywhere else, the first of these would be imported.
    const auto looseProgress = std::count_if(files.begin(), files.end(), [](const WorkFile& file) {
        return file.steps.size() == 1 && mayBeProgress(file.steps[0]);
    });
    const bool isAllProgress = looseProgress == std::ssize(files);
    const auto signs = isAllProgress ? looseProgress : std::count_if(files.begin(), files.end(), isHandedIn);
    return signs >= (atDesk ? 1 : 2);
}

void drawOpeningButtons(Column& column, Shell& shell, bool inMenu) {
    const auto offer = [&](const std::string& id, const std::string& label, bool primary) {
        return inMenu ? menuItem(column, id, label) : button(column, id, label, {.primary = primary});
    };
    // A browser's picker takes many files at once.
    if (offer("class.open.zip", column.ui.host.hasFileSystem() ? tr("Open a zip…") : tr("Open a zip or files…"), true))
        shell.chooseFile(".zip");
    if (offer("class.open.folder", tr("Open a folder…"), false)) shell.chooseFile("");
}

void drawClassWelcome(Ui& ui, const Bounds& area, Shell& shell) {
    Panel panel(ui, "class.welcome", area, {1, 2}, 36);
    {
        Card card(panel, Ink::Canvas, Ink::Accent);
        card.gap(0.5);
        card.text(tr("Drop your class's work here"), FontRole::Title);
        card.gap(0.3);
        card.text(
            tr("The zip that Moodle, Canvas or Google Classroom gives you will do, and so will a folder or a heap of "
               "files."));
        card.gap(0.7);
        drawOpeningButtons(card, shell, false);
        card.gap(0.5);
    }
    panel.gap(0.8);
    panel.text(
        tr("You will see who has done what, where most got stuck, and how their code fares, with a feedback sheet "
           "for each learner."),
        FontRole::Small);
    panel.gap(0.4);
    panel.note(
        tr("Learners save their file with Hand in, and may add files of code. It is all read on this machine, "
           "nothing is kept, and your own progress is left alone."));
}

}  // namespace hitbox
