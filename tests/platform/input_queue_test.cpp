#include "platform/input_queue.h"

#include <gtest/gtest.h>

#include "base/random.h"

namespace hitbox {
namespace {

std::vector<InputState> framesOf(const std::vector<InputEvent>& events) {
    InputQueue queue;
    for (const InputEvent& event : events) queue.push(event);
    std::vector<InputState> frames;
    while (!queue.empty()) frames.push_back(queue.nextFrame());
    return frames;
}

TEST(InputQueue, ADragHoversPressesArrivesAndReleases) {
    const auto frames = framesOf({InputEvent::pointerMove({1, 1}), InputEvent::pointerMove({2, 2}),
                                  InputEvent::buttonChange(0, true), InputEvent::pointerMove({5, 5}),
                                  InputEvent::pointerMove({9, 9}), InputEvent::buttonChange(0, false)});
    std::vector<std::pair<double, bool>> seen;
    seen.reserve(frames.size());
    for (const InputState& frame : frames) seen.emplace_back(frame.pointer->x, frame.buttons[0]);
    EXPECT_EQ(seen, (decltype(seen){{2, false}, {2, true}, {9, true}, {9, false}}));
}

TEST(InputQueue, TextStaysWithTheKeyThatTypedIt) {
    const auto frames = framesOf({InputEvent::keyDown({Key::Enter}), InputEvent::keyDown({Key::None}),
                                  InputEvent::typed("."), InputEvent::keyDown({Key::A}), InputEvent::typed("a")});
    ASSERT_EQ(frames.size(), 3U);
    EXPECT_EQ(frames[0].text, "");
    EXPECT_EQ(frames[1].text, ".");
    EXPECT_FALSE(frames[1].press);
    EXPECT_EQ(frames[2].text, "a");
    EXPECT_EQ(frames[2].press->key, Key::A);
}

TEST(InputQueue, AModifierOutlastsTheMotionThatItModified) {
    const auto frames = framesOf({InputEvent::modifiersChange({.shift = true}), InputEvent::pointerMove({5, 5}),
                                  InputEvent::modifiersChange({})});
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_TRUE(frames[0].modifiers.shift && frames[0].pointer);
    EXPECT_FALSE(frames[1].modifiers.shift);
}

TEST(InputQueue, WheelNotchesAddUpWhereThePointerWas) {
    const auto frames =
        framesOf({InputEvent::wheel({0, 1}), InputEvent::wheel({0, 2}), InputEvent::pointerMove({5, 5})});
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_EQ(frames[0].wheel.y, 3);
    EXPECT_FALSE(frames[0].pointer);
    EXPECT_EQ(frames[1].wheel.y, 0);
}

TEST(InputQueue, ThePointerLeavesOnlyWhenItIsNotDragging) {
    EXPECT_FALSE(framesOf({InputEvent::pointerMove({1, 1}), InputEvent::pointerLeave()}).back().pointer);
    EXPECT_TRUE(
        framesOf({InputEvent::pointerMove({1, 1}), InputEvent::buttonChange(0, true), InputEvent::pointerLeave()})
            .back()
            .pointer);
}

TEST(InputQueue, LosingTheFocusReleasesEverything) {
    const auto frames = framesOf(
        {InputEvent::buttonChange(1, true), InputEvent::keyDown({Key::Left, {.alt = true}}), InputEvent::focusLost()});
    ASSERT_EQ(frames.size(), 3U);
    EXPECT_TRUE(frames[1].held.any() && frames[1].buttons[1] && frames[1].modifiers.alt);
    EXPECT_FALSE(frames[2].held.any() || frames[2].buttons[1] || frames[2].modifiers.alt);
}

TEST(InputQueue, ButtonsBeyondTheThirdAreIgnored) {
    EXPECT_TRUE(framesOf({InputEvent::buttonChange(3, true), InputEvent::buttonChange(-1, true)}).empty());
}

TEST(InputQueue, NoBurstLosesOrReordersAClickOrAKey) {
    Random random(7);
    std::vector<InputEvent> events;
    std::string sent;
    for (int x = 0; x < 2000; ++x) {
        if (random.chance(50)) {
            events.insert(events.end(), {InputEvent::pointerMove({1.0 * x, 0}), InputEvent::buttonChange(0, true),
                                         InputEvent::buttonChange(0, false)});
            sent += std::to_string(x) + " ";
        } else {
            const char letter = random.chance(50) ? 'a' : 'b';
            const Key key = keyForCharacter(letter);
            events.insert(events.end(),
                          {InputEvent::keyDown({key}), InputEvent::typed({letter}), InputEvent::keyUp(key)});
            sent += letter;
        }
    }

    std::string seen;
    InputState before;
    for (const InputState& frame : framesOf(events)) {
        if (frame.buttons[0] && !before.buttons[0]) seen += std::to_string(static_cast<int>(frame.pointer->x)) + " ";
        if ((frame.held & ~before.held).any() && frame.press) seen += frame.text;
        before = frame;
    }
    EXPECT_EQ(seen, sent);
}

}  // namespace
}  // namespace hitbox
