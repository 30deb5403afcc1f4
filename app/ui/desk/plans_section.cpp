#include "ui/desk/plans_section.h"

namespace hitbox {
namespace {

class PlansSection final : public DeskSection {
public:
    void draw(Ui& /*ui*/, Panes& /*panes*/, const Bounds& /*area*/) override {}
};

}  // namespace

std::unique_ptr<DeskSection> makePlansSection(Shell& /*shell*/, Host& /*host*/) {
    return std::make_unique<PlansSection>();
}

}  // namespace hitbox
