#include "platform/window.h"

#include <imgui.h>

#include <chrono>
#include <cstdlib>
#include <future>

#include "base/language_tag.h"
#include "platform/desktop/file_storage.h"
#include "platform/desktop/glfw_window.h"
#include "platform/desktop/quit_signals.h"
#include "platform/files.h"
#include "platform/renderer.h"
#include "platform/tick_timer.h"
#include "platform/worker/process_worker.h"

namespace hitbox {
namespace {

class DesktopHost final : public Host {
public:
    DesktopHost(const WindowOptions& options, const ClientFactory& makeClient);

    void run();
    void saveScreenshot(const std::string& path);

    Storage& storage() override { return *storage_; }
    std::unique_ptr<ScriptWorker> makeScriptWorker() override { return makeProcessWorker(); }
    std::string clipboard() override { return window_.clipboard(); }
    void setClipboard(const std::string& text) override { window_.setClipboard(text); }
    void setFullScreen(bool on) override { fullScreen_ = on; }
    void announce(std::string_view /*channel*/, const std::string& /*text*/) override {}
    unsigned texture(const Image& image, Vec2 size) override { return renderer_->textures.of(image, size); }
    std::string capturePng(const Bounds& pixels) override { return renderer_->capturePng(pixels); }
    std::vector<std::string> preferredLanguages() override { return languagesOfEnvironment(std::getenv); }
    bool hasFileSystem() const override { return true; }

private:
    double now() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }
    bool wantsFrame() const { return (animating_ || gui_.needsFrame()) && !window_.isMinimised(); }
    std::optional<double> secondsToSleep();
    void handle(WindowEvents events);
    bool staysForUnsavedWork();
    void drawFrame();
    void reportState() const;

    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::unique_ptr<Storage> storage_ = makeFileStorage();
    GlfwWindow window_;
    Gui gui_;
    std::optional<Renderer> renderer_;
    TickTimer ticks_;
    bool fullScreen_ = false;
    bool animating_ = false;
    double nextFrameTime_ = 0;
    std::optional<double> refusedAt_;  ///< When it last stayed open against a request to close.
    std::unique_ptr<Client> client_;   ///< Last, because it may use all the rest from its first moment to its last.
};

DesktopHost::DesktopHost(const WindowOptions& options, const ClientFactory& makeClient) : window_(options) {
    // Loading the OpenGL driver is most of the start-up. The course and the fonts need none of it, and load meanwhile.
    auto loading = std::async(std::launch::async, [this, &makeClient, display = window_.display()] {
        client_ = makeClient(*this);
        gui_.prepareFonts(*client_, display);
    });
    window_.open();
    loading.get();
    renderer_.emplace(gui_);
}

void DesktopHost::run() {
    const QuitSignals signals(GlfwWindow::wake);
    // What was typed before the window closed still counts.
    const auto quitting = [this] { return window_.closeRequested() || QuitSignals::received(); };
    while (!quitting() || (gui_.hasQueuedInput() && !window_.isMinimised()) || staysForUnsavedWork()) {
        window_.setFullScreen(fullScreen_);
        if (!quitting()) handle(window_.waitForEvents(secondsToSleep()));
        if (ticks_.tickIfDue(*client_, now())) gui_.invalidate();
        if (wantsFrame() && (now() >= nextFrameTime_ || quitting())) drawFrame();
    }
    client_->flush();
}

bool DesktopHost::staysForUnsavedWork() {
    constexpr double kInsistWithinSeconds = 60;
    const bool insists = refusedAt_ && now() - *refusedAt_ < kInsistWithinSeconds;
    if (QuitSignals::received() || insists || client_->mayClose()) return false;
    refusedAt_ = now();
    window_.stayOpen();
    gui_.invalidate();
    return true;
}

void DesktopHost::saveScreenshot(const std::string& path) {
    const Display& display = window_.display();
    // The clock stands still, so that the same command always gives the same picture.
    constexpr int kMostFrames = 30;
    for (int frame = 0; frame < kMostFrames && gui_.needsFrame(); ++frame) {
        renderer_->runFrame(*client_, display, 0);
        if (client_->tickInterval() && client_->tick()) gui_.invalidate();
    }
    writeFile(path, renderer_->capturePng(Bounds::at({}, {1.0 * display.width, 1.0 * display.height})));
    reportState();
}

std::optional<double> DesktopHost::secondsToSleep() {
    std::optional<double> until = ticks_.due(*client_, now());
    if (wantsFrame()) until = std::min(nextFrameTime_, until.value_or(nextFrameTime_));
    return until ? std::optional(*until - now()) : std::nullopt;
}

void DesktopHost::handle(WindowEvents events) {
    for (InputEvent& event : events.input) gui_.queue(std::move(event));
    for (const OfferedFiles& files : events.drops) client_->open(files);
    if (events.lostFocus) client_->flush();
    if (events.needsRedraw || !events.drops.empty()) gui_.invalidate();
}

void DesktopHost::drawFrame() {
    const double time = now();
    animating_ = renderer_->catchUp(*client_, window_.display(), [this] { return now(); }).animating;
    window_.setCursor(ImGui::GetMouseCursor());
    renderer_->draw();
    window_.present();
    reportState();

    // Without vsync nothing else holds the rate down. With it, a period a little short of the display's never
    // delays a frame. A backlog of input is worked off at full speed.
    const double period = 0.98 / window_.refreshRate();
    nextFrameTime_ = gui_.hasQueuedInput() ? time : std::max(nextFrameTime_ + period, time + period / 2);
}

void DesktopHost::reportState() const {
    const char* path = std::getenv("HITBOX_STATE_FILE");
    if (path != nullptr && path[0] != '\0') writeFile(path, client_->describe(), Durability::Cached);
}

}  // namespace

void runWindow(const WindowOptions& options, const ClientFactory& makeClient) {
    DesktopHost host(options, makeClient);
    if (options.screenshot.empty()) {
        host.run();
    } else {
        host.saveScreenshot(options.screenshot);
    }
}

}  // namespace hitbox
