#include "ui/shell/messages.h"

#include "ui/toolkit/clock.h"
#include "ui/toolkit/containers.h"
#include "ui/toolkit/imgui_vec.h"
#include "ui/toolkit/widgets.h"

namespace hitbox {

void Messages::notify(const std::string& notice) {
    constexpr double kNoticeSeconds = 4;
    notice_ = notice;
    barPointedAt_ = true;
    noticeEnds_ = secondsNow() + kNoticeSeconds;
}

void Messages::complain(const std::string& complaint) {
    constexpr size_t kMostComplaints = 5;
    std::erase(complaints_, complaint);
    complaints_.push_back(complaint);
    if (complaints_.size() > kMostComplaints) complaints_.erase(complaints_.begin());
}

void Messages::setWarnings(std::vector<std::string> warnings) {
    for (const std::string& old : warnings_) std::erase(complaints_, old);
    warnings_ = std::move(warnings);
    complaints_.insert(complaints_.end(), warnings_.begin(), warnings_.end());
}

std::optional<double> Messages::tickInterval() const {
    return notice_.empty() ? std::nullopt : std::optional(std::max(0.01, noticeEnds_ - secondsNow()));
}

bool Messages::tick() {
    if (notice_.empty() || secondsNow() < noticeEnds_) return false;
    notice_.clear();
    return true;
}

std::vector<std::string> Messages::all() const {
    std::vector<std::string> messages = faults_;
    messages.insert(messages.end(), complaints_.begin(), complaints_.end());
    if (!notice_.empty()) messages.push_back(notice_);
    return messages;
}

void Messages::draw(Ui& ui, Bounds& area) {
    const Bounds bar{area.left, 0, area.right, area.top};
    if (!faults_.empty() || !complaints_.empty()) {
        const Bounds strip = cutTop(ui, area, "messages", 0.3);
        ui.fill(strip, {Ink::Warning, kTint});
        ui.fill({strip.left, strip.bottom - ui.pen(), strip.right, strip.bottom}, Ink::Warning);
        ui.keepDialogsBelow(strip.bottom);
        Panel panel(ui, "messages", strip, {1, 0.35});
        Column text(ui, panel.left(), panel.right() - (complaints_.empty() ? 0 : buttonWidth(ui, tr("Dismiss"))),
                    panel.y() + ui.em(0.3));
        for (const std::vector<std::string>* kind : {&faults_, &complaints_}) {
            for (const std::string& message : *kind) text.text(message, FontRole::Small);
        }
        if (!complaints_.empty() &&
            (button(panel, "messages.dismiss", tr("Dismiss"), {.atRight = true}) || ui.takeKey(Key::Escape)))
            complaints_.clear();
        if (text.y() + ui.em(0.3) > panel.bottom()) panel.take(std::max(0.0, text.y() + ui.em(0.3) - panel.y()));
    }
    if (ui.dialog() == "files") notice_.clear();
    if (!notice_.empty() && !ui.posing()) drawNotice(ui, bar);
}

void Messages::drawNotice(Ui& ui, const Bounds& bar) {
    // It lies over the top bar, because everything below that is there to be read.
    const TextLayout text(ui, {{notice_, FontRole::Small, Ink::Canvas}}, bar.width() - ui.margin(2.5));
    const Vec2 corner{std::floor(bar.centre().x - text.size().x / 2),
                      std::max(ui.em(0.1), std::floor(bar.centre().y - text.size().y / 2))};
    const Bounds box = Bounds::at(corner, text.size()).grown(ui.margin(0.9), std::min(ui.em(0.4), corner.y));
    // A pointer that comes here wants a tab.
    const bool pointedAt = bar.contains(ui.pointer());
    if (pointedAt && !std::exchange(barPointedAt_, true)) return notice_.clear();
    barPointedAt_ = pointedAt;
    beginBareWindow("notice", box,
                    ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_Tooltip);
    ui.fill(box, Ink::Text, ui.em(0.5));
    text.draw(ui, corner);
    ImGui::End();
}

}  // namespace hitbox
