// How App settles on a language, and changes it.
#include "base/built_in_catalogues.h"
#include "base/language_tag.h"
#include "base/translation_file.h"
#include "course/course_translation.h"
#include "ui/shell/app.h"

namespace hitbox {

App::~App() {
    if (trial_ && &currentCatalogue() == trial_.get()) useCatalogue(nullptr);
}

std::string App::speak(const CourseLanguages& course) {
    spokenSetting_ = work().preferences.language;
    const LanguageChoice choice =
        chooseLanguage(trialLanguage_.empty() ? spokenSetting_ : trialLanguage_, host_.preferredLanguages(), course);
    useCatalogue(trial_ ? trial_.get() : builtInCatalogue(choice.ofInterface));
    host_.setLanguage(trialLanguage_.empty() ? choice.ofInterface : trialLanguage_);
    return choice.ofCourse;
}

void App::openBuiltInCourse() {
    const std::string language = speak(builtInCourseLanguages());
    readCourse_ = [] { return LoadedCourse{builtInCourse()}; };
    course_ = std::make_unique<Course>(translated(readCourse_().course, language));
}

void App::followLanguage() {
    if (work().preferences.language == spokenSetting_) return;
    // It is in use until speak() has put another in its place.
    const std::shared_ptr<const Catalogue> ended = std::exchange(trial_, nullptr);
    trialLanguage_.clear();
    reword();
}

void App::reword() {
    const std::string language = speak(course_->languages);
    // Hitbox has words of its own in a course, such as a prediction's two answers, so it is read again.
    if (LoadedCourse loaded = readCourse_(); loaded.problems.empty()) {
        auto reworded = std::make_unique<Course>(translated(std::move(loaded.course), language));
        std::unique_ptr<View>& slot = views_[static_cast<size_t>(ViewKind::Course)];
        if (slot) {
            // A new view opens a page as a restart would, and notes that in the progress.
            const Progress progress = work().progress;
            auto view = std::make_unique<CourseView>(*this, host_, *reworded);
            view->player.carryOnFrom(courseView().player);
            work().progress = progress;
            slot = std::move(view);
        }
        course_ = std::move(reworded);
    }
    messages_.endNotice();
    rewordViews();
}

void App::rewordViews() {
    for (const std::unique_ptr<View>& each : views_) {
        if (each) each->reword();
    }
}

void App::tryCatalogue(const NamedFile& file) {
    const std::shared_ptr<const Translation> catalogue = readTranslation(file);
    if (!catalogue->header("X-Hitbox-Course").empty())
        throw InputError({file.name, 0, tr("this translates a course; put it in that course's folder, and open that")});
    const std::shared_ptr<const Catalogue> ended = std::exchange(trial_, catalogue);
    trialLanguage_ = languageTag(catalogue->header("Language"));
    reword();
    notify(tr("Trying {} until Hitbox is closed or another language is chosen.", oneLine(leafOf(file.name))));
    const std::vector<Problem> misfits = catalogue->misfits();
    constexpr size_t kMostShown = 3;
    for (size_t index = 0; index < std::min(misfits.size(), kMostShown); ++index) complain(misfits[index].text());
}

std::string App::takeLanguageOfLink(const std::string& fragment) {
    constexpr std::string_view kKey = "language=";
    std::string rest;
    for (const std::string_view part : split(fragment, '&')) {
        if (!lowerCase(part).starts_with(kKey)) {
            rest.append(rest.empty() ? "" : "&").append(part);
            continue;
        }
        try {
            work().preferences.language = languageSetting(percentDecoded(part.substr(kKey.size())), course_->languages);
            followLanguage();
        } catch (const InputError& error) {
            complain(error.what());
        }
    }
    return rest;
}

}  // namespace hitbox
