#pragma once

#include <nlohmann/json.hpp>

#include "platform/gui.h"
#include "platform/worker/process_worker.h"
#include "support/memory_storage.h"
#include "ui/shell/launch.h"

namespace hitbox {

class FakeHost final : public Host {
public:
    Storage& storage() override { return saved; }
    std::unique_ptr<ScriptWorker> makeScriptWorker() override { return makeProcessWorker(HITBOX_WORKER); }
    std::string clipboard() override { return copied; }
    void setClipboard(const std::string& text) override { copied = text; }
    void setFullScreen(bool on) override { fullScreen = on; }
    void announce(std::string_view channel, const std::string& text) override {
        announced[std::string(channel)] = text;
    }
    std::string capturePng(const Bounds& /*pixels*/) override { return "picture"; }
    bool hasFileSystem() const override { return true; }

    MemoryStorage saved;
    std::string copied;
    bool fullScreen = false;
    std::map<std::string, std::string> announced;
};

/// The whole application, without a window.
class Driver {
public:
    explicit Driver(const Launch& launch, Display screen = {1280, 720, 1})
        : display(screen), app(makeApp(host, launch)) {
        settle();
    }

    FrameResult frame() { return gui.frame(*app, display, time_ += 1.0 / 60); }

    void settle() {
        for (gui.invalidate(); gui.needsFrame();) frame();
        app->tick();
    }

    nlohmann::json state() const { return nlohmann::json::parse(app->describe()); }

    void press(Key key, Modifiers modifiers = {}) {
        gui.queue(InputEvent::keyDown({key, modifiers}));
        gui.queue(InputEvent::keyUp(key));
        settle();
    }

    void type(std::string_view text) {
        for (const char letter : text) {
            const Key key = letter == '\n' ? Key::Enter : keyForCharacter(letter);
            gui.queue(InputEvent::keyDown({key}));
            if (letter != '\n') gui.queue(InputEvent::typed({letter}));
            gui.queue(InputEvent::keyUp(key));
        }
        settle();
    }

    static Vec2 middleOf(const nlohmann::json& box) {
        return Bounds{box.at(0), box.at(1), box.at(2), box.at(3)}.centre();
    }

    void drag(Vec2 from, Vec2 to) {
        for (const InputEvent& event : {InputEvent::pointerMove(from), InputEvent::buttonChange(0, true),
                                        InputEvent::pointerMove(to), InputEvent::buttonChange(0, false)})
            gui.queue(event);
        settle();
    }

    void click(const std::string& id) {
        const Vec2 middle = middleOf(state().at("controls").at(id));
        drag(middle, middle);
    }

    Display display;
    FakeHost host;
    Gui gui;
    std::unique_ptr<Client> app;

private:
    double time_ = 0;
};

}  // namespace hitbox
