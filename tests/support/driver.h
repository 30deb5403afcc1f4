#pragma once

#include <unistd.h>

#include <nlohmann/json.hpp>
#include <set>

#include "platform/gui.h"
#include "platform/worker/process_worker.h"
#include "support/memory_storage.h"
#include "ui/shell/launch.h"

namespace hitbox {

class FakeHost final : public Host {
    MemoryStorage own_;

public:
    /// Two hosts with one storage are two windows of one learner.
    explicit FakeHost(MemoryStorage* shared = nullptr) : saved(shared ? *shared : own_) {}

    Storage& storage() override { return saved; }
    std::unique_ptr<ScriptWorker> makeScriptWorker() override { return makeProcessWorker(HITBOX_WORKER); }
    std::string clipboard() override { return copied; }
    void setClipboard(const std::string& text) override { copied = text; }
    void setFullScreen(bool on) override { fullScreen = on; }
    void announce(std::string_view channel, const std::string& text) override {
        if (std::exchange(announced[std::string(channel)], text) != text && !text.empty()) heard.push_back(text);
    }
    unsigned texture(const Image& image, Vec2 /*size*/) override {
        drawnImages.insert(image.name());
        return 1;
    }
    std::string capturePng(const Bounds& /*pixels*/) override { return "picture"; }
    bool prefersReducedMotion() override { return reducesMotion; }
    std::optional<bool> prefersDark() override { return dark; }
    bool wantsOutline() const override { return outlines; }
    void showOutline(Outline&& shown) override {
        outline = std::move(shown);
        ++outlinesShown;
    }
    KeyboardKind keyboardKind() const override { return keyboard; }
    bool passTabOn() override { return framed; }
    std::vector<std::string> preferredLanguages() override { return systemLanguages; }
    void setLanguage(const std::string& tag) override { language = tag; }
    bool hasFileSystem() const override { return true; }

    MemoryStorage& saved;
    std::string copied;
    bool fullScreen = false;
    KeyboardKind keyboard = KeyboardKind::Pc;
    bool framed = false;
    std::set<std::string> drawnImages;
    bool reducesMotion = true;
    std::vector<std::string> systemLanguages;
    std::string language;
    std::optional<bool> dark;
    bool outlines = false;
    Outline outline;
    int outlinesShown = 0;
    std::map<std::string, std::string> announced;
    std::vector<std::string> heard;  ///< Every change of an announcement, in order.
};

/// The whole application, without a window.
class Driver {
public:
    explicit Driver(const Launch& launch, Display screen = {1280, 720, 1}, MemoryStorage* shared = nullptr)
        : display(screen), host(shared) {
        start(launch);
    }

    /// Closes the application and opens it again.
    void restart(const Launch& launch) {
        app->flush();
        start(launch);
    }

    FrameResult frame() {
        state_.reset();
        return gui.frame(*app, display, time_ += 1.0 / 60);
    }

    void settle() {
        for (gui.invalidate(); gui.needsFrame();) frame();
        app->tick();
    }

    /// As of the last frame.
    nlohmann::json state() const { return cachedState(); }

    void press(Key key, Modifiers modifiers = {}) {
        gui.queue(InputEvent::keyDown({key, modifiers}));
        gui.queue(InputEvent::keyUp(key));
        settle();
    }

    /// A key that is held for long enough to repeat.
    void hold(Key key, int repeats) {
        gui.queue(InputEvent::keyDown({key}));
        for (int count = 0; count < repeats; ++count) gui.queue(InputEvent::keyDown({.key = key, .repeat = true}));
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

    /// So that the next press is not the second half of a double click.
    void pause() { time_ += 1; }

    void click(const std::string& id, int times = 1) {
        pause();
        const Vec2 middle = middleOf(cachedState().at("controls").at(id));
        for (int count = 0; count < times; ++count) drag(middle, middle);
    }

    void follow(const std::string& fragment) {
        app->follow(fragment);
        settle();
    }

    /// Replaces all the text in the editor.
    void writeCode(const std::string& source) {
        click("code.editor");
        host.copied = source;
        press(Key::A, {.ctrl = true});
        press(Key::V, {.ctrl = true});
    }

    /// For the checker. The deadline only turns a hang into a failure.
    [[nodiscard]] bool waitUntil(const std::function<bool(nlohmann::json)>& done) {
        for (int round = 0; round < 6000 && !done(state()); ++round) {
            usleep(10'000);
            if (app->tick()) settle();
        }
        return done(state());
    }

    bool has(const std::string& id) const { return cachedState().at("controls").contains(id); }
    std::string shape(size_t index) const { return cachedState().at("shapes").at(index).at("text"); }
    std::string source() const { return cachedState().at("code").at("source"); }

    /// All the words that the last frame drew.
    std::string words() const { return cachedState().at("text").at("all"); }

    /// A benchmark turns it off, as the product has it.
    static inline bool recordsText = true;

    Display display;
    FakeHost host;
    Gui gui;
    std::unique_ptr<Client> app;

private:
    void start(Launch launch) {
        launch.recordsText = recordsText;
        app = makeApp(host, launch);
        settle();
    }

    const nlohmann::json& cachedState() const {
        if (!state_) state_ = nlohmann::json::parse(app->describe());
        return *state_;
    }

    mutable std::optional<nlohmann::json> state_;
    double time_ = 0;
};

inline Launch launchAtPage(int page, bool present = false) {
    Launch launch;
    launch.page = page;
    launch.present = present;
    return launch;
}

}  // namespace hitbox
