#include "authoring/proofs.h"

#include <fmt/core.h>

#include "course/course_translation.h"
#include "course/page_file.h"

namespace hitbox {
namespace {

/// All that linking the pages and following their routes needs.
Page outlineOf(const Page& page) {
    Page outline;
    outline.file = page.file;
    outline.id = page.id;
    outline.number = page.number;
    outline.numberLine = page.numberLine;
    outline.title = page.title;
    outline.part = page.part;
    outline.chapter = page.chapter;
    outline.badge = page.badge;
    outline.badgePicture = page.badgePicture;
    outline.exits = page.exits;
    return outline;
}

void addFindings(std::vector<ProofMark>& findings, const std::vector<Problem>& problems, bool areWarnings) {
    for (const Problem& problem : problems) findings.push_back({problem, areWarnings});
}

std::string keyOfSubmission(const Submission& submission) {
    return fmt::format("{} {} {} {}", submission.task->id, static_cast<int>(submission.language),
                       submission.touching ? nameOf(*submission.touching) : "", submission.source);
}

}  // namespace

PictureOpener Proofs::opener() const {
    return [this](const NamedFile& file) { return images_.at(file.name); };
}

void Proofs::readCourseKeys(const Manuscript& manuscript) {
    const NamedFile keys{kCourseKeysPath, manuscript.textOf(kCourseKeysPath)};
    // A course must have a page.
    const SortedCourseFiles files{.own = {keys, {"page.md"}}, .pictures = pictures_};
    LoadedCourse loaded = loadSortedCourse(files, manuscript.name, opener(), [](const NamedFile&) { return Page(); });
    keysFindings_.clear();
    addFindings(keysFindings_, lintCourse(loaded, {keys}, {hasGlyph_}), /*areWarnings=*/false);
    loaded.course.pages.clear();
    // While it is broken, every page would seem to have the wrong speakers and format too.
    if (loaded.problems.empty() || frame_.id.empty()) frame_ = std::move(loaded.course);
}

void Proofs::lintPage(const std::string& path, PageProof& proof) {
    LoadedCourse alone{{.pages = {*proof.page}}, {}, proof.page->dialogue.warnings};
    alone.course.pages[0].exits = {Exit()};
    const std::vector<NamedFile> files{{path, proof.source.text()}};

    // Until it has been run, a solution is taken to pass and a starter to fail.
    const auto checkCode = [&](const Submission& submission) {
        if (const auto found = reports_.find(keyOfSubmission(submission)); found != reports_.end())
            return found->second;
        proof.unchecked.push_back(submission);
        CodeReport presumed;
        const bool solves = submission.source == proof.page->in(submission.language).task->solvedSource;
        presumed.verdict = solves ? CodeReport::Verdict::Passes : CodeReport::Verdict::Fails;
        return presumed;
    };
    proof.unchecked.clear();
    proof.findings.clear();
    addFindings(proof.findings, lintCourse(alone, files, {hasGlyph_, checkCode}), /*areWarnings=*/false);
    addFindings(proof.findings, courseWarnings(alone, files, {hasGlyph_}), /*areWarnings=*/true);
}

void Proofs::readPageAgain(const std::string& path, PageProof& proof, PictureFolder& folder) {
    ++readings_;
    try {
        proof.page = readPage({path, proof.source.text()}, frame_.cast, frame_.format, folder);
        proof.reads = true;
        lintPage(path, proof);
    } catch (const InputError& error) {
        proof.reads = false;
        proof.unchecked.clear();
        proof.findings = {{{path, error.problem().line, error.problem().cause}}};
    }
}

void Proofs::link(const Manuscript& manuscript) {
    SortedCourseFiles names;
    for (const auto& [path, proof] : pages_) names.own.push_back({path});
    LoadedCourse linked = loadSortedCourse(names, manuscript.name, opener(), [&](const NamedFile& file) {
        const PageProof& proof = pages_.at(file.name);
        if (!proof.page) throw InputError(proof.findings.front().problem);
        return outlineOf(*proof.page);
    });
    findings_ = keysFindings_;
    for (const Problem& problem : lintCourse(linked, {}, {hasGlyph_})) {
        // A page that does not read has its one fault already, and the lines of its outline may have moved.
        if (pages_.count(problem.file) == 0 || reads(problem.file)) findings_.push_back({problem});
    }
    for (const auto& [path, proof] : pages_)
        findings_.insert(findings_.end(), proof.findings.begin(), proof.findings.end());
    const auto rank = [&](const ProofMark& finding) {
        const Page* page = lastGood(finding.problem.file);
        return std::tuple(finding.isWarning, page ? page->number : -1, finding.problem.file, finding.problem.line);
    };
    std::stable_sort(findings_.begin(), findings_.end(),
                     [&](const ProofMark& a, const ProofMark& b) { return rank(a) < rank(b); });
    outline_ = std::move(linked.course);
}

void Proofs::update(const Manuscript& manuscript) {
    const bool newPictures = images_ != manuscript.pictures;
    if (newPictures) {
        images_ = manuscript.pictures;
        pictures_.clear();
        for (const auto& [path, image] : images_) pictures_.push_back({path, {path}});
    }
    const Course before = frame_;
    const SharedText& keys = manuscript.texts.at(kCourseKeysPath);
    bool changed = std::exchange(keys_, keys) != keys || newPictures;
    if (changed) readCourseKeys(manuscript);
    const bool readsOtherwise = before.format != frame_.format || before.cast.mentor != frame_.cast.mentor ||
                                before.cast.learner != frame_.cast.learner;

    const auto isGone = [&](const auto& page) { return manuscript.texts.count(page.first) == 0; };
    changed = std::erase_if(pages_, isGone) > 0 || changed;
    PictureFolder folder(pictures_, opener());
    for (const auto& [path, source] : manuscript.texts) {
        if (!isPagePath(path)) {
            changed = std::exchange(others_[path], source) != source || changed;
            continue;
        }
        const auto [entry, isNew] = pages_.try_emplace(path);
        PageProof& proof = entry->second;
        const bool mayShowPicture = newPictures && lowerCase(source.text()).find("png") != std::string::npos;
        if (std::exchange(proof.source, source) != source || isNew || readsOtherwise || mayShowPicture) {
            readPageAgain(path, proof, folder);
            changed = true;
        } else if (hasNewReports_ && !proof.unchecked.empty()) {
            lintPage(path, proof);
        }
    }
    if (changed) ++edition_;
    if (std::exchange(hasNewReports_, false) || changed) link(manuscript);
}

void Proofs::checkTranslations(const Manuscript& manuscript) {
    std::vector<NamedFile> files;
    files.reserve(manuscript.texts.size());
    for (const auto& [path, file] : manuscript.texts) files.push_back({path, file.text()});
    SortedCourseFiles sorted = sortCourseFiles(std::move(files), manuscript.name);
    link(manuscript);
    if (sorted.translations.empty() || faultCount() > 0) return;
    sorted.pictures = pictures_;
    const LoadedCourse loaded = loadSortedCourse(sorted, manuscript.name, opener());
    std::vector<ProofMark> faults;
    addFindings(faults, hitbox::checkTranslations(loaded.course, hasGlyph_).faults, /*areWarnings=*/false);
    findings_.insert(findings_.begin(), faults.begin(), faults.end());
}

void Proofs::forget() {
    const uint64_t edition = edition_;
    *this = Proofs(hasGlyph_);
    edition_ = edition;
}

size_t Proofs::faultCount() const {
    return static_cast<size_t>(
        std::count_if(findings_.begin(), findings_.end(), [](const ProofMark& finding) { return !finding.isWarning; }));
}

const Page* Proofs::lastGood(const std::string& path) const {
    const auto found = pages_.find(path);
    return found != pages_.end() && found->second.page ? &*found->second.page : nullptr;
}

bool Proofs::reads(const std::string& path) const {
    const auto found = pages_.find(path);
    return found != pages_.end() && found->second.reads;
}

Course Proofs::courseAround(const std::string& path) const {
    Course course = frame_;
    course.pages = outline_.pages;
    for (Page& page : course.pages) {
        // The player trusts every GOTO, and tells pages apart by their ids.
        for (Exit& exit : page.exits) {
            if (exit.page && !outline_.indexOfNumber(*exit.page)) exit.page.reset();
        }
        page.id = page.file;
        if (page.file != path) continue;
        const Page place = std::exchange(page, *lastGood(path));
        if (page.inPython) page.inPython = std::make_shared<Page>(*page.inPython);
        for (Page* twin : {&page, page.inPython.get()}) {
            if (twin == nullptr) continue;
            twin->id = place.id;
            twin->part = place.part;
            twin->chapter = place.chapter;
            twin->exits = place.exits;
        }
    }
    return course;
}

std::optional<Submission> Proofs::codeToCheck(const std::string& path, bool withPython) const {
    const auto found = pages_.find(path);
    if (found == pages_.end()) return std::nullopt;
    for (const Submission& submission : found->second.unchecked) {
        const bool runs = withPython || submission.language != Language::Python;
        if (runs && reports_.count(keyOfSubmission(submission)) == 0) return submission;
    }
    return std::nullopt;
}

void Proofs::takeReport(const Submission& submission, CodeReport report) {
    reports_[keyOfSubmission(submission)] = std::move(report);
    hasNewReports_ = true;
}

}  // namespace hitbox
