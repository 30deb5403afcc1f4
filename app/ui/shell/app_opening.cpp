// How App opens files, folders and links.
#include <fmt/core.h>

#include "authoring/course_bundle.h"
#include "base/message.h"
#include "base/number.h"
#include "base/text.h"
#include "base/translation_file.h"
#include "checker/languages.h"
#include "checker/source_file.h"
#include "course/course_file.h"
#include "course/course_translation.h"
#include "course/lint.h"
#include "course/plan_file.h"
#include "course/plan_link.h"
#include "records/saved_files.h"
#include "scene/scene_file.h"
#include "ui/desk/class_offer.h"
#include "ui/shell/app.h"
#include "ui/shell/course_folder.h"
#include "ui/views/code_view.h"
#include "ui/views/sandbox_view.h"
#include "ui/workbench/code_language.h"

namespace hitbox {
namespace {

/// The first few problems, each without the folder's name, and a count of the others.
std::vector<std::string> firstProblems(const std::vector<Problem>& problems, const std::string& folder,
                                       std::string (Problem::*wording)() const) {
    constexpr size_t kMostShown = 4;
    std::vector<std::string> lines;
    for (size_t index = 0; index < std::min(problems.size(), kMostShown); ++index)
        lines.push_back(replaced((problems[index].*wording)(), folder + "/", ""));
    if (problems.size() > lines.size())
        lines.push_back(trn("And {} more; 'hitbox check-lessons' lists them all.",
                            "And {} more; 'hitbox check-lessons' lists them all.", problems.size() - lines.size()));
    return lines;
}

}  // namespace

void App::openCourse(const std::vector<NamedFile>& files, const std::string& name) {
    const SortedCourseFiles sorted = sortCourseFiles(files, name);
    const PictureOpener opener =
        courseFolder_.empty() ? PictureOpener(Image::checked) : pictureOpenerFor(courseFolder_);
    const size_t catalogueBefore = catalogueNumber();
    const std::string language = speak(languagesOfCourse(sorted));
    LoadedCourse loaded = loadSortedCourse(sorted, name, opener);
    std::vector<std::string> faults = firstProblems(lintCourse(loaded, sorted.own, {hasGlyph}), name, &Problem::text);
    if (!loaded.problems.empty())
        faults.emplace_back(course_ ? tr("The last course that loaded is still on screen.")
                                    : tr("The built-in course stands in until this one loads."));
    if (courseFolder_.empty()) {
        for (const std::string& fault : std::exchange(faults, {})) complain(fault);
    }
    messages_.setFaults(std::move(faults));
    // Warnings are for the author: not for a class that was handed a packed page, nor for a screenshot.
    const bool packed = !course_ && !launch_.courseFiles.empty();
    if (!packed && !launch_.still)
        messages_.setWarnings(
            firstProblems(courseWarnings(loaded, sorted.own, {hasGlyph}), name, &Problem::warningText));
    if (!loaded.problems.empty() && course_) speak(course_->languages);
    if (!loaded.problems.empty()) return;

    const bool reloading = course_ && course_->id == loaded.course.id;
    views_[static_cast<size_t>(ViewKind::Course)].reset();
    course_ = std::make_unique<Course>(translated(std::move(loaded.course), language));
    readCourse_ = [sorted, name, opener] { return loadSortedCourse(sorted, name, opener); };
    if (catalogueNumber() != catalogueBefore) rewordViews();
    // An author wants to see the line just written, not to click through to it.
    if (!reloading) return;
    courseView().player.resetPage();
    courseView().player.revealAll();
}

void App::reloadCourse() {
    courseStamp_ = courseFolderStamp(courseFolder_);
    try {
        openCourse(readCourseFolderWithStrays(courseFolder_), courseFolder_);
    } catch (const InputError& error) {
        messages_.setFaults({error.what()});
    }
}

void App::openCourseFolder(const std::string& folder) {
    courseFolder_ = absolutePath(folder);
    reloadCourse();
    current_ = ViewKind::Course;
}

bool App::openBundle(const OfferedFiles& files) {
    if (files.contents.size() + files.paths.size() != 1) return false;
    if (!mayBeBundle(files.paths.empty() ? files.contents[0].name : files.paths[0])) return false;
    const NamedFile file = files.paths.empty() ? files.contents[0] : readFile(files.paths[0], kMaxBundleBytes);
    if (!isBundle(file)) return false;
    const UnpackedCourse course = unpackCourse(file);
    courseFolder_.clear();
    openCourse(course.files, course.name);
    current_ = ViewKind::Course;
    return true;
}

void App::importProgress(const NamedFile& file) {
    const Progress imported = readProgress(file);
    // Only someone who has not begun is taken to the imported place.
    CourseProgress& own = work().progress.courses[course_->id];
    const bool begun = !own.done.empty() || (!own.path.empty() && own.path != std::vector{course_->pages.front().id});
    if (!begun) {
        own.path.clear();
        views_[static_cast<size_t>(ViewKind::Course)].reset();
    }
    const Versions before = work().versions;
    work().progress = withImported(work().progress, imported, work().versions);
    notify(before == work().versions
               ? tr("The imported progress has been added to yours.")
               : tr("The imported progress has been added to yours. Your code stays, with the imported code under "
                    "Earlier."));
}

void App::openPicture(const NamedFile& file) {
    static_cast<SandboxView&>(view(ViewKind::Sandbox)).addPicture(file);
    ui_.leaveEditing();
    current_ = ViewKind::Sandbox;
}

void App::openCode(const OpenedCode& code, Language language) {
    if (!chooseCodeLanguage(*this, host_, language)) return;
    CodeLab* lab = current_ == ViewKind::Course ? courseView().codeLab() : nullptr;
    if (lab == nullptr || lab->submission().language != language) {
        current_ = ViewKind::Code;
        auto& codeView = static_cast<CodeView&>(view(current_));
        codeView.followLanguage();
        lab = &codeView.lab;
    }
    lab->openFile(code);
}

void App::openFile(const NamedFile& file, const std::string& path, std::span<const NamedFile> others) {
    const std::string name = lowerCase(file.name);
    if (const SourceLanguage* language = languageOfFile(name)) {
        if (!language->checkedAs) throw InputError({file.name, 0, describeUncheckable(*language)});
        OpenedCode code{decodeFileName(file.name), decodeSource(file), path};
        for (const NamedFile& other : others) {
            if (isCodeLike(other.name, name))
                code.siblings.push_back({decodeFileName(other.name), decodeSource(other)});
        }
        openCode(code, *language->checkedAs);
    } else if (hasTranslationEnding(name)) {
        tryCatalogue(file);
    } else if (name.ends_with(".json")) {
        importProgress(file);
    } else if (looksLikeImage(file)) {
        openPicture(file);
    } else if (looksLikePlan(file)) {
        startPlan(readPlan(file, *course_));
    } else {
        const KeptImages::Reading reading = keeper_.images.read(file);
        for (const std::string& lost : reading.lost) complain(lostPictureMessage(lost));
        openInSandbox(reading.scene);
    }
    if (!path.empty()) picker_.startNear(path);
}

void App::open(const OfferedFiles& files) {
    catchUp();
    try {
        if (current_ == ViewKind::Desk && deskView().section(deskView().tab).takeFiles(files)) return;
        if (isPlainlyAClass(files, current_ == ViewKind::Desk)) {
            deskView().section(DeskTab::Class).takeFiles(files);
            deskView().tab = DeskTab::Class;
            current_ = ViewKind::Desk;
            return;
        }
        if (openBundle(files)) return;
        const auto& contents = files.contents;
        if (std::any_of(contents.begin(), contents.end(), [](const NamedFile& file) {
                return isCourseFile(file.name) || pageLikeness(file.name) == PageLikeness::Markdown;
            })) {
            const std::string& first = contents.front().name;
            openCourse(contents, first.find('/') == std::string::npos ? "lessons" : first.substr(0, first.find('/')));
            current_ = ViewKind::Course;
        } else if (!contents.empty()) {
            // A page that was itself opened from a file gets a dropped folder in this form from Chromium.
            if (contents.front().bytes.empty() && contents.front().name.find('.') == std::string::npos)
                throw InputError(
                    {contents.front().name, 0,
                     tr("the browser could not read this; if it is a folder of lessons, open it from the menu")});
            openFile(contents.front(), "", std::span(contents).subspan(1));
            for (const NamedFile& file : std::span(contents).subspan(1)) {
                if (hasImageEnding(file.name)) openPicture(file);
            }
        } else if (!files.paths.empty()) {
            const std::string path = absolutePath(files.paths.front());
            if (pathKind(path) == PathKind::Folder && current_ == ViewKind::Desk && deskView().tab == DeskTab::Writing)
                return deskView().section(DeskTab::Writing).takeCourse(readCourseAt(path));
            if (pathKind(path) == PathKind::Folder) return openCourseFolder(path);
            if (isCourseFile(path) || pageLikeness(path) == PageLikeness::Markdown)
                return openCourseFolder(path + "/..");
            std::vector<NamedFile> code;
            for (const std::string& other : std::span(files.paths).subspan(1)) {
                if (isCodeLike(other, path)) code.push_back(readFile(other));
            }
            openFile(readFile(path, kMaxSceneFileBytes), path, code);
            for (const std::string& other : std::span(files.paths).subspan(1)) {
                if (hasImageEnding(other)) openPicture(readFile(other, kMaxImageBytes));
            }
        }
    } catch (const InputError& error) {
        complain(error.what());
    }
}

std::string App::endingsOfClassWork() const {
    const auto* desk = current_ == ViewKind::Desk ? static_cast<const DeskView*>(currentView()) : nullptr;
    return desk != nullptr && desk->tab == DeskTab::Class ? endingsWorthReading() : "";
}

void App::showPageNumber(int number) {
    const auto index = course_->indexOfNumber(number);
    if (!index) return complain(tr("There is no page {} in this course.", number));
    showPage(*index);
}

void App::follow(const std::string& link) {
    catchUp();
    const std::string fragment = takeLanguageOfLink(link);
    if (fragment.empty()) return;
    const size_t equals = std::min(fragment.find('='), fragment.size());
    const std::string key = lowerCase(fragment.substr(0, equals));
    const std::string value = percentDecoded(std::string_view(fragment).substr(std::min(equals + 1, fragment.size())));
    const auto number = parseNumber(value);
    const auto named = indexOfName(value, kViewNames);
    try {
        if (key == "scene") {
            openInSandbox(readScene({tr("the link's scene"), value}));
        } else if (key == "page" && number && std::abs(*number) <= kMaxCoordinate && *number == std::floor(*number)) {
            showPageNumber(static_cast<int>(*number));
        } else if (key == "plan" && equals < fragment.size()) {
            startPlan(readPlanLink(std::string_view(fragment).substr(equals + 1), *course_));
        } else if (const auto tab = indexOfName(value, kDeskTabNames); key == "desk" && tab) {
            deskView().flush();
            deskView().tab = static_cast<DeskTab>(*tab);
            current_ = ViewKind::Desk;
        } else if (key == "view" && named) {
            current_ = static_cast<ViewKind>(*named);
        } else {
            complain(tr("The link's ending {} names no page, scene or view.", inQuotes(fragment)));
        }
    } catch (const InputError& error) {
        complain(error.what());
    }
}

}  // namespace hitbox
