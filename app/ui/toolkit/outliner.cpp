#include "ui/toolkit/outliner.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/message.h"
#include "base/text.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

constexpr size_t kRootEntry = 0;
constexpr size_t kBannerEntry = 1;
constexpr size_t kMainEntry = 2;

OutlineRole outlineRoleOf(ControlRole role) {
    switch (role) {
        case ControlRole::Button:
        case ControlRole::MenuItem: return OutlineRole::Button;
        case ControlRole::MenuButton: return OutlineRole::MenuButton;
        case ControlRole::Tab: return OutlineRole::Tab;
        case ControlRole::Choice: return OutlineRole::Choice;
        case ControlRole::CheckBox: return OutlineRole::CheckBox;
        case ControlRole::Slider: return OutlineRole::Slider;
        case ControlRole::Canvas: return OutlineRole::Canvas;
        case ControlRole::NumberField:
        case ControlRole::TextField: return OutlineRole::Field;
        case ControlRole::Editor: break;
    }
    return OutlineRole::Editor;
}

bool holdsOthers(OutlineRole role) {
    return role <= OutlineRole::Row;
}

bool isControl(OutlineRole role) {
    return role >= OutlineRole::Button;
}

/// Such as a bullet, a tick, an answer's digit or a line's number.
bool isOnlyASign(std::string_view words) {
    const size_t length = codePointCount(words);
    return length <= 2 || (length <= 4 && words.find_first_not_of("0123456789.") == std::string_view::npos);
}

/// "A missing check" does not have "miss".
bool hasWholeWords(std::string_view name, std::string_view words) {
    const auto isLetterAt = [&](size_t at) {
        return at < name.size() && std::isalpha(static_cast<unsigned char>(name[at])) != 0;
    };
    for (size_t at = name.find(words); at != std::string_view::npos; at = name.find(words, at + 1)) {
        if ((at == 0 || !isLetterAt(at - 1)) && !isLetterAt(at + words.size())) return true;
    }
    return false;
}

/// A few words that are no sentence.
std::string captionIn(const OutlineNode* node) {
    constexpr size_t kLongestCaption = 40;
    const bool isWords = node != nullptr && (node->role == OutlineRole::Text || node->role == OutlineRole::Heading);
    return isWords && codePointCount(node->name) <= kLongestCaption && !node->name.ends_with('.') ? node->name : "";
}

bool areSideBySide(const Bounds& left, const Bounds& right) {
    const double shared = std::min(left.bottom, right.bottom) - std::max(left.top, right.top);
    return right.left >= left.right - 1 && shared > std::min(left.height(), right.height()) / 2;
}

}  // namespace

std::string spokenForm(std::string_view words) {
    constexpr size_t kSpacesInWideGap = 3;
    std::string plain;
    size_t spaces = 0;
    for (const char letter : replaced(words, "\u00A0", " ")) {
        if (letter == ' ') {
            ++spaces;
            continue;
        }
        if (plain.empty()) {
            plain.assign(spaces, ' ');
        } else if (spaces > 0) {
            plain += spaces >= kSpacesInWideGap ? ", " : " ";
        }
        plain += letter;
        spaces = 0;
    }
    return plain;
}

void Outliner::begin(bool wanted, const Bounds& window) {
    *this = {};
    if (!wanted) return;
    entries_.push_back({.node = {.role = OutlineRole::Root, .box = window}});
    append(kRootEntry, {.role = OutlineRole::Banner});
    append(kRootEntry, {.role = OutlineRole::Main, .box = window});
}

size_t Outliner::parentFor(const Bounds& box) const {
    if (!open_.empty()) return open_.back();
    const auto found =
        std::find_if(areas_.rbegin(), areas_.rend(), [&](const Area& area) { return area.box.contains(box.centre()); });
    return found == areas_.rend() ? kMainEntry : found->landmark;
}

size_t Outliner::append(size_t parent, OutlineNode node) {
    node.language = language_;
    entries_[parent].children.push_back(entries_.size());
    entries_.push_back({.node = std::move(node), .parent = parent});
    return entries_.size() - 1;
}

OutlineNode* Outliner::lastIn(size_t parent) {
    const std::vector<size_t>& children = entries_[parent].children;
    return children.empty() ? nullptr : &entries_[children.back()].node;
}

void Outliner::title(std::string_view words, const Bounds& box) {
    if (active())
        append(kMainEntry, {.role = OutlineRole::Heading, .name = std::string(words), .box = box, .level = 1});
}

void Outliner::landmark(OutlineRole role, std::string_view name, const Bounds& area) {
    if (!active()) return;
    const bool isBanner = role == OutlineRole::Banner;
    areas_.push_back({area, isBanner ? kBannerEntry : append(kMainEntry, {.role = role, .name = std::string(name)})});
}

void Outliner::widenLandmark(const Bounds& area) {
    if (!areas_.empty()) areas_.push_back({area, areas_.back().landmark});
}

void Outliner::open(OutlineNode node) {
    if (!active()) return;
    const bool isDialog = node.role == OutlineRole::Dialog;
    for (size_t index = 0; isDialog && index < entries_.size(); ++index) {
        if (entries_[index].node.target == node.target) node.name = entries_[index].node.name;
    }
    const size_t parent = isDialog ? kRootEntry : parentFor(node.box);
    if (node.role == OutlineRole::Group && node.name.empty()) node.name = captionIn(lastIn(parent));
    open_.push_back(append(parent, std::move(node)));
    if (isDialog) dialog_ = open_.back();
}

void Outliner::close() {
    if (active()) open_.pop_back();
}

void Outliner::closePanel(const Gauge& scroll) {
    if (active()) entries_[open_.back()].node.gauge = scroll;
    close();
}

void Outliner::nameDialog(std::string_view name) {
    if (dialog_ != kRootEntry) entries_[dialog_].node.name = name;
}

void Outliner::control(const Control& control, const Bounds& box) {
    if (!active()) return;
    OutlineNode node{.role = outlineRoleOf(control.role),
                     .target = control.id,
                     .name = std::string(trimmed(spokenForm(control.label))),
                     .box = box,
                     .gauge = control.gauge,
                     .selected = control.selected,
                     .enabled = control.enabled};
    // A button has no value of its own for a screen reader to say.
    if (!isPressedByKeys(control.role)) {
        node.value = control.value;
    } else if (!control.value.empty()) {
        node.name = tr("{}, {}", node.name, control.value);
    }

    size_t parent = parentFor(box);
    const OutlineNode* before = lastIn(parent);
    if (node.role == OutlineRole::Tab) {
        const bool listed = before != nullptr && before->role == OutlineRole::TabList;
        parent = listed ? entries_[parent].children.back() : append(parent, {.role = OutlineRole::TabList});
    } else if (before != nullptr && before->role == OutlineRole::Text && !isPressedByKeys(control.role)) {
        // The caption of a field or a slider would be read twice.
        const bool repeats = node.name.starts_with(before->name) || before->name == node.name + " " + node.value;
        if (repeats || (isOnlyASign(trimmed(replaced(before->name, " ", ""))) && areSideBySide(before->box, box)))
            lastIn(parent)->name.clear();
    }
    lastControl_ = append(parent, std::move(node));
}

void Outliner::showTyping(std::string_view text, size_t anchor, size_t caret) {
    if (lastControl_ == kRootEntry) return;
    OutlineNode& node = entries_[lastControl_].node;
    node.value = text;
    node.anchor = anchor;
    node.caret = caret;
}

void Outliner::describe(std::string_view advice) {
    if (lastControl_ != kRootEntry) entries_[lastControl_].node.description = advice;
}

bool Outliner::addToControl(size_t parent, std::string_view words, const Bounds& box) {
    const std::vector<size_t>& children = entries_[parent].children;
    for (size_t count = children.size(); count > 0; --count) {
        const size_t child = children[count - 1];
        OutlineNode& node = entries_[child].node;
        if (node.role == OutlineRole::TabList && addToControl(child, words, box)) return true;
        if (!isControl(node.role) || node.role == OutlineRole::Canvas || !node.box.contains(box.centre()) ||
            box.width() > node.box.width() + 1)
            continue;
        words = trimmed(words);
        const bool adds = node.role < OutlineRole::Slider && !isOnlyASign(words) && !hasWholeWords(node.name, words);
        if (adds) node.description.append(node.description.empty() ? "" : " ").append(words);
        return true;
    }
    return false;
}

bool Outliner::addToRow(size_t parent, std::string_view words, const Bounds& box) {
    OutlineNode* before = lastIn(parent);
    if (before == nullptr || before->role != OutlineRole::Text || !areSideBySide(before->box, box)) return false;
    before->name.append(" ").append(trimmed(words));
    before->box = before->box.joined(box);
    return true;
}

int Outliner::levelOf(Rank rank, size_t parent) const {
    // No level is skipped, so a subheading is one only under a title of its own landmark.
    const auto landmarkOf = [&](size_t index) {
        while (entries_[index].node.role > OutlineRole::Region && index != dialog_) index = entries_[index].parent;
        return index;
    };
    const auto heads = [&](size_t index) { return landmarkOf(index) == landmarkOf(parent); };
    return rank == Rank::Subheading && std::any_of(titles_.begin(), titles_.end(), heads) ? 3 : 2;
}

void Outliner::text(std::string_view words, const Bounds& box, Rank rank) {
    if (!active() || silences_ > 0) return;
    if (const Rank asked = std::exchange(nextRank_, Rank::Body); asked != Rank::Body) rank = asked;
    if (const auto whole = shortened_.find(words); whole != shortened_.end()) words = whole->second;
    std::string spoken = spokenForm(words);
    const size_t parent = parentFor(box);
    if (spoken.empty() || addToControl(parent, spoken, box)) return;
    if (rank == Rank::Body && addToRow(parent, spoken, box)) return;
    if (rank == Rank::Body) {
        append(parent, {.role = OutlineRole::Text, .name = std::move(spoken), .box = box});
        return;
    }
    const size_t heading = append(
        parent, {.role = OutlineRole::Heading, .name = std::move(spoken), .box = box, .level = levelOf(rank, parent)});
    if (rank == Rank::Title) titles_.push_back(heading);
}

void Outliner::noteShortened(std::string_view shown, std::string_view whole) {
    if (active()) shortened_[std::string(shown)] = whole;
}

void Outliner::add(OutlineNode node) {
    if (!active()) return;
    const size_t parent = parentFor(node.box);
    append(parent, std::move(node));
}

void Outliner::focusLast() {
    if (active()) focused_ = entries_.size() - 1;
}

/// Drops what is empty, and gives a box to each group that has none.
void Outliner::fitGroups() {
    for (size_t index = entries_.size(); index-- > 0;) {
        Entry& entry = entries_[index];
        std::erase_if(entry.children, [&](size_t child) {
            const Entry& inner = entries_[child];
            if (holdsOthers(inner.node.role)) return inner.children.empty();
            return inner.node.role == OutlineRole::Text && inner.node.name.empty();
        });
        if (entry.node.box != Bounds{} || entry.children.empty()) continue;
        entry.node.box = entries_[entry.children.front()].node.box;
        for (const size_t child : entry.children) entry.node.box = entry.node.box.joined(entries_[child].node.box);
    }
}

/// A control's key comes from its id alone, so that it outlasts a move to another panel. Others count within their
/// parent.
void Outliner::giveKeys(Outline& outline) {
    entries_[kRootEntry].key = Outline::kRootKey;
    outline.nodes[Outline::kRootKey];
    for (const Entry& parent : entries_) {
        std::array<size_t, kOutlineRoleNames.size()> counts{};
        for (size_t place = 0; !parent.key.empty() && place < parent.children.size(); ++place) {
            Entry& entry = entries_[parent.children[place]];
            const auto role = static_cast<size_t>(entry.node.role);
            entry.key = entry.node.target.empty()
                            ? fmt::format("{}/{}{}", parent.key, kOutlineRoleNames[role], ++counts[role])
                            : fmt::format("{}:{}", kOutlineRoleNames[role], entry.node.target);
            while (!outline.nodes.try_emplace(entry.key).second) entry.key += "'";
        }
    }
}

Outline Outliner::finish(const std::string& focus) {
    Outline outline;
    fitGroups();
    giveKeys(outline);
    // A dialog's controls come after any of the same id behind it.
    for (size_t index = dialog_; focused_ == kRootEntry && !focus.empty() && index < entries_.size(); ++index) {
        if (isControl(entries_[index].node.role) && entries_[index].node.target == focus) focused_ = index;
    }
    if (focused_ == kRootEntry) focused_ = dialog_;
    if (focused_ != kRootEntry) outline.focus = entries_[focused_].key;

    // Children first, while their parents' boxes are still in the window's pixels.
    for (size_t index = entries_.size(); index-- > 0;) {
        Entry& entry = entries_[index];
        if (entry.key.empty()) continue;
        const OutlineNode& parent = entries_[entry.parent].node;
        const Vec2 corner = entry.node.box.topLeft() - parent.box.topLeft() + Vec2{0, parent.gauge.now};
        const Vec2 size = entry.node.box.size();
        entry.node.box =
            Bounds::at({std::round(corner.x), std::round(corner.y)}, {std::ceil(size.x), std::ceil(size.y)});
        entry.node.inert = dialog_ != kRootEntry && (index == kBannerEntry || index == kMainEntry);
        for (const size_t child : entry.children) entry.node.children.push_back(entries_[child].key);
        outline.nodes[entry.key] = std::move(entry.node);
    }
    *this = {};
    return outline;
}

bool OutlinePace::begin(double time, bool prompted) {
    // What a key has changed is laid out by the next frame, and sized by the one after.
    constexpr int kFramesAfterPrompt = 3;
    constexpr double kSecondsBetween = 0.5;
    if (!std::exchange(started_, true)) lastTime_ = time;
    promptFrames_ = prompted ? kFramesAfterPrompt : std::max(promptFrames_ - 1, 0);
    outlining_ = promptFrames_ > 0 || !moving_ || time - lastTime_ >= kSecondsBetween;
    if (outlining_) lastTime_ = time;
    return outlining_;
}

bool OutlinePace::end(bool moving) {
    moving_ = moving;
    return !outlining_;
}

}  // namespace hitbox
