#include "authoring/writing.h"

#include <cctype>

namespace hitbox {
namespace {

/// Where, in `after`, what differs from `before` ends. It is never within a character.
size_t endOfDifference(std::string_view before, std::string_view after) {
    const auto same = std::mismatch(before.begin(), before.end(), after.begin(), after.end());
    const auto start = static_cast<size_t>(same.first - before.begin());
    size_t end = after.size();
    for (size_t other = before.size(); end > start && other > start && after[end - 1] == before[other - 1]; --other)
        --end;
    while (end < after.size() && (static_cast<unsigned char>(after[end]) & 0xC0) == 0x80) ++end;
    return end;
}

/// The first file of `one` that `other` lacks.
std::optional<std::string> fileOnlyIn(const Manuscript& one, const Manuscript& other) {
    for (const auto& [path, file] : one.texts) {
        if (other.texts.count(path) == 0) return path;
    }
    return std::nullopt;
}

/// The page that stands nearest before one that has gone.
std::string neighbourOf(const std::string& gone, const Manuscript& before, const Manuscript& now) {
    std::string neighbour;
    for (const std::string& path : before.pages()) {
        if (path == gone) break;
        if (now.texts.count(path) != 0) neighbour = path;
    }
    return neighbour;
}

}  // namespace

Writing::Writing(Storage& storage, std::function<bool(char32_t)> hasGlyph)
    : proofs(std::move(hasGlyph)), shelf_(storage) {
    const std::vector<ManuscriptShelf::Entry> entries = shelf_.list();
    if (entries.empty()) return;
    if (auto opened = shelf_.open(entries.front().key)) begin(std::move(opened->manuscript), opened->openPath);
    unsaved_ = false;
}

void Writing::putAway() {
    if (unsaved_) save();
    if (unsaved_) unkept_["unkept-" + shelf_.openKey()] = manuscript();
}

void Writing::begin(Manuscript manuscript, const std::string& path) {
    history_ = History<Manuscript>(std::move(manuscript));
    proofs.forget();
    page_.clear();
    turnTo(path);
    caret_.reset();
    unsaved_ = true;
}

void Writing::start(Manuscript manuscript) {
    putAway();
    shelf_.start(manuscript);
    begin(std::move(manuscript), "");
    save();
}

void Writing::reopen(const std::string& key) {
    if (auto inMemory = unkept_.extract(key)) return start(std::move(inMemory.mapped()));
    putAway();
    std::optional<ManuscriptShelf::Opened> opened = shelf_.open(key);
    if (!opened) return;
    begin(std::move(opened->manuscript), opened->openPath);
    save();
}

std::vector<ManuscriptShelf::Entry> Writing::otherCourses() {
    std::vector<ManuscriptShelf::Entry> entries = shelf_.list();
    std::erase_if(entries, [&](const ManuscriptShelf::Entry& entry) { return entry.key == shelf_.openKey(); });
    for (const auto& [key, other] : unkept_)
        entries.insert(entries.begin(), {key, other.title(), other.pages().size()});
    return entries;
}

void Writing::discard(const std::string& key) {
    if (unkept_.erase(key) == 0) shelf_.discard(key);
}

void Writing::turnTo(const std::string& path) {
    history_.commit();
    wordEnd_.reset();
    const auto has = [&](const std::string& file) { return manuscript().texts.count(file) != 0; };
    if (has(path) && isPagePath(path)) page_ = path;
    if (!has(page_)) {
        const std::vector<std::string> pages = manuscript().pages();
        page_ = pages.empty() ? "" : pages.front();
    }
    std::string wanted = has(path) ? path : page_;
    if (wanted.empty()) wanted = kCourseKeysPath;
    if (std::exchange(path_, wanted) != wanted) unsaved_ = true;
    proofread();
}

void Writing::type(std::string text) {
    const size_t end = endOfDifference(this->text(), text);
    const bool isLetter = text.size() == this->text().size() + 1 && end > 0 &&
                          std::isalnum(static_cast<unsigned char>(text[end - 1])) != 0;
    if (!isLetter || wordEnd_ != end - 1) history_.commit();
    wordEnd_ = isLetter ? std::optional(end) : std::nullopt;
    history_.now().write(path_, std::move(text));
    unsaved_ = awaitsProofreading_ = true;
}

void Writing::proofread() {
    proofs.update(manuscript());
    awaitsProofreading_ = false;
}

void Writing::change(const std::function<std::string(Manuscript&)>& edit) {
    const Manuscript before = manuscript();
    Manuscript changed = before;
    const std::string path = edit(changed);
    history_.commit();
    history_.now() = std::move(changed);
    unsaved_ = true;
    if (path == path_ && text() != before.textOf(path)) caret_ = endOfDifference(before.textOf(path), text());
    turnTo(manuscript().texts.count(path) != 0 ? path : neighbourOf(path_, before, manuscript()));
}

void Writing::rewrite(std::string text) {
    change([&](Manuscript& changed) {
        changed.write(path_, std::move(text));
        return path_;
    });
}

void Writing::showChangeSince(const Manuscript& before) {
    unsaved_ = true;
    if (const std::optional<std::string> back = fileOnlyIn(manuscript(), before)) return turnTo(*back);
    if (const std::optional<std::string> gone = fileOnlyIn(before, manuscript()))
        return turnTo(neighbourOf(*gone, before, manuscript()));
    std::string path = path_;
    for (const auto& [other, file] : manuscript().texts) {
        if (manuscript().textOf(path) == before.textOf(path) && file != before.texts.at(other)) path = other;
    }
    turnTo(path);
    if (text() != before.textOf(path)) caret_ = endOfDifference(before.textOf(path), text());
}

void Writing::undo() {
    const Manuscript before = manuscript();
    history_.undo();
    showChangeSince(before);
}

void Writing::redo() {
    const Manuscript before = manuscript();
    history_.redo();
    showChangeSince(before);
}

void Writing::takeIn(Manuscript merged) {
    if (merged == manuscript()) return;
    // Undo here must not take back what was typed there.
    history_ = History<Manuscript>(std::move(merged));
    turnTo(path_);
}

void Writing::save() {
    Manuscript merged = manuscript();
    failing_ = !shelf_.save(merged, path_);
    takeIn(std::move(merged));
    unsaved_ = failing_;
}

void Writing::refresh() {
    if (!isOpen() || unsaved_) return;
    Manuscript merged = manuscript();
    shelf_.refresh(merged);
    takeIn(std::move(merged));
}

}  // namespace hitbox
