#pragma once

#include "ui/desk/desk_section.h"

namespace hitbox {

enum class DeskTab { Class, Plans, Writing };
inline constexpr std::array<std::string_view, 3> kDeskTabNames{"class", "plans", "writing"};

/// The teacher's desk: the class, lesson plans and worksheets, and writing pages.
class DeskView final : public View {
public:
    DeskView(Shell& shell, Host& host) : shell_(shell), host_(host) {}

    void draw(Ui& ui, Panes& panes, const Bounds& area) override;
    ViewSummary summary() const override;
    std::optional<double> tickInterval() const override;
    bool tick() override;
    void flush() override;
    bool warnOfUnsavedWork() override;
    void reword() override;

    std::string place() const override { return shown() ? shown()->place() : ""; }
    void putQuestion() override { section(tab).putQuestion(); }
    bool revealAnswer() override { return section(tab).revealAnswer(); }
    void takeBackAnswer() override { section(tab).takeBackAnswer(); }

    /// Each section is made when it is first wanted.
    DeskSection& section(DeskTab which);

    DeskTab tab = DeskTab::Class;

private:
    const DeskSection* shown() const { return sections_[static_cast<size_t>(tab)].get(); }

    Shell& shell_;
    Host& host_;
    std::array<std::unique_ptr<DeskSection>, 3> sections_;
    std::optional<DeskTab> remembered_;  ///< Where a reload would come back to.
};

}  // namespace hitbox
