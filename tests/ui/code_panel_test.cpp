#include "ui/workbench/code_panel.h"

#include <gmock/gmock.h>

#include "base/text.h"
#include "support/driver.h"
#include "support/looping_test.h"
#include "ui/toolkit/panes.h"

namespace hitbox {
namespace {

/// A window with nothing in it but the live code of one trace.
class CodePanelWindow final : public Client, public Shell {
public:
    explicit CodePanelWindow(Trace trace) : trace_(std::move(trace)) {
        ui_.recordsText = true;
        settle();
    }

    void press(char letter) {
        const Key key = keyForCharacter(letter);
        for (const InputEvent& event :
             {InputEvent::keyDown({key}), InputEvent::typed({letter}), InputEvent::keyUp(key)})
            gui_.queue(event);
        settle();
    }

    /// All that is drawn, without its spaces.
    std::string shown() const {
        std::string all;
        for (const DrawnText& drawn : ui_.texts()) all += drawn.text;
        return replaced(replaced(all, "\u00A0", ""), " ", "");
    }

    CodePanel code;

private:
    void settle() {
        for (gui_.invalidate(); gui_.needsFrame();) gui_.frame(*this, display_, time_ += 1.0 / 60);
    }

    std::vector<FontRequest> fonts(const Display& /*display*/) override { return scale_.fonts(); }
    FrameResult frame(const FrameInput& input) override {
        ui_.beginFrame(input, scale_, Theme::Light);
        {
            Panel panel(ui_, "working", ui_.window());
            code.draw(panel, *this, trace_, kAllChecks, false, {});
        }
        ui_.endFrame();
        return {};
    }
    Work& work() override { return work_; }
    KeptImages& keptImages() override { return images_; }
    const Course& course() const override { return course_; }

    std::optional<double> tickInterval() const override { return std::nullopt; }
    bool tick() override { return false; }
    void open(const OfferedFiles& /*files*/) override {}
    void follow(const std::string& /*fragment*/) override {}
    void flush() override {}
    std::string describe() const override { return "{}"; }
    void notify(const std::string& /*notice*/) override {}
    void complain(const std::string& /*complaint*/) override {}
    void showPage(size_t /*index*/) override {}
    void openInSandbox(const Scene& /*scene*/) override {}
    void chooseFile(std::string_view /*extension*/) override {}
    void saveFile(NamedFile /*file*/) override {}

    Trace trace_;
    Display display_{1280, 2000, 1};
    Scale scale_{display_, 100, false, false};
    FakeHost host_;
    Gui gui_;
    Ui ui_{host_};
    Work work_;
    KeptImages images_{nullptr, ""};
    Course course_;
    double time_ = 0;
};

TEST(CodePanel, StepsIntoTheThirdTurnOfALoopAndBack) {
    using testing::HasSubstr;
    const LoopingTest test;
    const Trace trace(test, makeRect(0, 0, 4, 2), makeRect(1, 5, 2, 2), std::nullopt);
    CodePanelWindow window(trace);
    const auto inThirdTurn = [&] {
        const Focus focus = window.code.focus();
        return focus.step && valueOf(trace.run(), "i", *focus.step).number() == 2;
    };
    for (size_t presses = trace.liveCode().stepCount(); presses > 0 && !inThirdTurn(); --presses) window.press('.');
    EXPECT_THAT(window.shown(), HasSubstr("i=2turn3of4"));
    EXPECT_THAT(window.shown(), testing::Not(HasSubstr("=(2,0)"))) << "the second turn's axis is gone";
    EXPECT_THAT(window.shown(), testing::Not(HasSubstr("=(0,4)"))) << "the third turn's is still to come";
    EXPECT_TRUE(window.code.beforeReturn());

    window.press('.');
    EXPECT_THAT(window.shown(), HasSubstr("=(0,4)"));
    window.press(',');
    window.press(',');
    EXPECT_THAT(window.shown(), testing::AllOf(HasSubstr("i=1turn2of4"), HasSubstr("=(2,0)")));
}

}  // namespace
}  // namespace hitbox
