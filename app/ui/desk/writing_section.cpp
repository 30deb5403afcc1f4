#include "ui/desk/writing_section.h"

namespace hitbox {
namespace {

class WritingSection final : public DeskSection {
public:
    void draw(Ui& /*ui*/, Panes& /*panes*/, const Bounds& /*area*/) override {}
};

}  // namespace

std::unique_ptr<DeskSection> makeWritingSection(Shell& /*shell*/, Host& /*host*/) {
    return std::make_unique<WritingSection>();
}

}  // namespace hitbox
