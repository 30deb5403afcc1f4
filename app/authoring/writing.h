#pragma once

#include "authoring/manuscript_shelf.h"
#include "authoring/proofs.h"
#include "scene/history.h"

namespace hitbox {

/// A teacher's sitting with a manuscript: the file that is open, one history for typing and for every other change,
/// its proofs, and its place on the shelf. When to proofread and to save is left to the window.
class Writing {
public:
    /// Opens the course that was saved last, if there is one. The storage must outlive it.
    Writing(Storage& storage, std::function<bool(char32_t)> hasGlyph);

    /// The course that was open stays on the shelf or, if it cannot be saved, in memory.
    void start(Manuscript manuscript);
    void reopen(const std::string& key);

    /// All but the one that is open.
    std::vector<ManuscriptShelf::Entry> otherCourses();
    void discard(const std::string& key);

    /// All the rest requires it.
    bool isOpen() const { return !path_.empty(); }

    const Manuscript& manuscript() const { return history_.now(); }
    const std::string& path() const { return path_; }
    const std::string& text() const { return manuscript().textOf(path_); }

    /// The open file, or the page that was open before course.toml was. Empty if there are no pages.
    const std::string& page() const { return page_; }
    void turnTo(const std::string& path);

    /// Typing a word is one step of undo.
    void type(std::string text);

    /// Each is one step of undo. The edit returns the path to turn to; if it throws, nothing is changed.
    void change(const std::function<std::string(Manuscript&)>& edit);
    void rewrite(std::string text);

    bool canUndo() const { return history_.canUndo(); }
    bool canRedo() const { return history_.canRedo() && history_.now() == history_.committed(); }

    /// They turn to the file that they change.
    void undo();
    void redo();

    /// Where the open file was last changed other than by typing, once.
    std::optional<size_t> takeCaret() { return std::exchange(caret_, std::nullopt); }

    /// Typing alone leaves the proofs behind.
    bool awaitsProofreading() const { return awaitsProofreading_; }
    void proofread();

    bool hasUnsavedChanges() const { return unsaved_; }
    bool isKeptWhole() const { return !failing_ && !shelf_.lacksPictures(); }
    void save();

    /// Whether this course, or one that was open before, is in part only in memory.
    bool holdsUnkeptWork() const { return !isKeptWhole() || !unkept_.empty(); }

    /// Takes in what another window has saved.
    void refresh();
    std::vector<std::string> takeMessages() { return shelf_.takeMessages(); }

    Proofs proofs;

private:
    void putAway();
    void begin(Manuscript manuscript, const std::string& path);
    void showChangeSince(const Manuscript& before);
    void takeIn(Manuscript merged);

    ManuscriptShelf shelf_;
    std::map<std::string, Manuscript> unkept_;
    History<Manuscript> history_;
    std::string path_;
    std::string page_;
    std::optional<size_t> caret_;
    std::optional<size_t> wordEnd_;  ///< Where a letter would join the last step.
    bool awaitsProofreading_ = false;
    bool unsaved_ = false;
    bool failing_ = false;
};

}  // namespace hitbox
