#pragma once

#include <utility>

#include "platform/outline.h"
#include "ui/toolkit/control.h"

namespace hitbox {

/// A wide gap sets things apart, as a comma does for the ear. An indent stays, since it may be Python's.
std::string spokenForm(std::string_view words);

/// Gathers a frame's outline from what is drawn. Controls, text, panels, panes and dialogs report here by themselves,
/// so a view need only add what its picture alone says. In a frame that is not outlined, every call does nothing. Boxes
/// are in the window's pixels.
class Outliner {
public:
    enum class Rank { Body, Title, Subheading };

    void begin(bool wanted, const Bounds& window);
    bool active() const { return !entries_.empty(); }

    /// `focus` is the id of the control that has it.
    Outline finish(const std::string& focus);

    /// The heading of the whole window.
    void title(std::string_view words, const Bounds& box);

    /// Whatever is drawn in `area` from now on belongs to this banner or region. They are read in the order given.
    void landmark(OutlineRole role, std::string_view name, const Bounds& area);

    /// Adds an area to the last landmark.
    void widenLandmark(const Bounds& area);

    /// What follows is inside this node, until close(). Without a box, it is as large as its contents.
    void open(OutlineNode node);
    void close();

    /// Closes a panel that is scrolled so far.
    void closePanel(const Gauge& scroll);

    /// A dialog is called after the button that opened it, until it is given a title.
    void nameDialog(std::string_view name);

    void control(const Control& control, const Bounds& box);

    /// For the last control: what has been typed in it, and how it is used.
    void showTyping(std::string_view text, size_t anchor, size_t caret);
    void describe(std::string_view advice);

    /// Words on a control are part of it, and those side by side in a row are read as one.
    void text(std::string_view words, const Bounds& box, Rank rank = Rank::Body);

    /// So that text which is cut short to fit is still read whole.
    void noteShortened(std::string_view shown, std::string_view whole);

    /// Something that is not drawn as a control or as text.
    void add(OutlineNode node);

    /// The last node stands for the control that has the focus.
    void focusLast();

    /// The next text is of this rank, whatever its font.
    void rankNext(Rank rank) { nextRank_ = rank; }

    /// For as long as it lives, all that is added is in this language, as a course's words may be.
    class InLanguage {
    public:
        InLanguage(Outliner& outliner, std::string tag)
            : outliner_(outliner), before_(std::exchange(outliner.language_, std::move(tag))) {}
        ~InLanguage() { outliner_.language_ = std::move(before_); }
        InLanguage(const InLanguage&) = delete;
        InLanguage& operator=(const InLanguage&) = delete;

    private:
        Outliner& outliner_;
        std::string before_;
    };

    /// For as long as it lives, text is only drawn: its owner has given it in another form.
    class Silence {
    public:
        explicit Silence(Outliner& outliner) : outliner_(outliner) { ++outliner_.silences_; }
        ~Silence() { --outliner_.silences_; }
        Silence(const Silence&) = delete;
        Silence& operator=(const Silence&) = delete;

    private:
        Outliner& outliner_;
    };

private:
    struct Entry {
        OutlineNode node;
        size_t parent = 0;
        std::vector<size_t> children;
        std::string key;
    };

    struct Area {
        Bounds box;
        size_t landmark = 0;
    };

    size_t parentFor(const Bounds& box) const;
    size_t append(size_t parent, OutlineNode node);
    OutlineNode* lastIn(size_t parent);
    bool addToControl(size_t parent, std::string_view words, const Bounds& box);
    bool addToRow(size_t parent, std::string_view words, const Bounds& box);
    int levelOf(Rank rank, size_t parent) const;
    void fitGroups();
    void giveKeys(Outline& outline);

    std::vector<Entry> entries_;  ///< Each after its parent.
    std::vector<Area> areas_;
    std::vector<size_t> open_;
    std::vector<size_t> titles_;
    std::map<std::string, std::string, std::less<>> shortened_;
    std::string language_;
    size_t lastControl_ = 0;
    size_t focused_ = 0;
    size_t dialog_ = 0;
    Rank nextRank_ = Rank::Body;
    int silences_ = 0;
};

/// Keeps a node of the outline open for as long as it lives.
class OutlineGroup {
public:
    OutlineGroup(Outliner& outliner, OutlineNode node) : outliner_(outliner) { outliner_.open(std::move(node)); }
    ~OutlineGroup() { outliner_.close(); }
    OutlineGroup(const OutlineGroup&) = delete;
    OutlineGroup& operator=(const OutlineGroup&) = delete;

private:
    Outliner& outliner_;
};

/// Chooses the frames to outline: those that answer a key or a request, the last before a rest, and two a second of
/// anything that keeps moving.
class OutlinePace {
public:
    bool begin(double time, bool prompted);

    /// Returns whether one more frame is needed for the outline's sake.
    bool end(bool moving);

private:
    double lastTime_ = 0;
    int promptFrames_ = 0;
    bool moving_ = true;  ///< So that the first picture does not wait for its outline.
    bool started_ = false;
    bool outlining_ = false;
};

}  // namespace hitbox
