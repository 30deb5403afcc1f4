#include "ui/desk/class_section.h"

namespace hitbox {
namespace {

class ClassSection final : public DeskSection {
public:
    void draw(Ui& /*ui*/, Panes& /*panes*/, const Bounds& /*area*/) override {}
};

}  // namespace

std::unique_ptr<DeskSection> makeClassSection(Shell& /*shell*/, Host& /*host*/) {
    return std::make_unique<ClassSection>();
}

}  // namespace hitbox
