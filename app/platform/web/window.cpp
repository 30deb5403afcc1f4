#include "platform/window.h"

#include <emscripten.h>
#include <emscripten/bind.h>
#include <emscripten/html5.h>
#include <imgui.h>

#include <map>

#include "base/message.h"
#include "platform/renderer.h"
#include "platform/tick_timer.h"
#include "platform/web/browser.h"
#include "platform/web/browser_events.h"
#include "platform/web/browser_mirror.h"
#include "platform/web/browser_storage.h"
#include "platform/web/web_worker.h"

namespace hitbox {
namespace {

double secondsNow() {
    return emscripten_get_now() / 1000;
}

void makeWebGlCurrent() {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#screen", &attributes);
    if (context <= 0) throw InputError(tr("Hitbox needs WebGL, which this browser lacks or has turned off."));
    emscripten_webgl_make_context_current(context);
}

/// The page owns the event loop (see loop.js), and calls the first group of methods from it.
class WebHost final : public Host {
public:
    explicit WebHost(const ClientFactory& makeClient) : client_(makeClient(*this)) {}

    void input(const emscripten::val& event) { gui_.queue(inputFromBrowser(event)); }
    void request(const emscripten::val& asked) { gui_.queue(mirror_.eventFor(asked)); }
    bool hasQueuedInput() const { return gui_.hasQueuedInput(); }
    void invalidate() { gui_.invalidate(); }
    void open(const emscripten::val& files) { client_->open({.contents = filesFromBrowser(files)}); }
    void follow(const std::string& fragment) { client_->follow(fragment); }
    void flush() { client_->flush(); }
    std::string describe() const { return client_->describe(); }
    bool tick() { return ticks_.tickIfDue(*client_, secondsNow()); }

    /// Null if no tick is due.
    emscripten::val secondsToTick() {
        const std::optional<double> due = ticks_.due(*client_, secondsNow());
        return due ? emscripten::val(*due - secondsNow()) : emscripten::val::null();
    }

    /// Returns whether another frame should follow.
    bool drawFrame(int width, int height, double pixelRatio, bool touch) {
        // A browser's window can be narrower than the layout allows; then everything shrinks.
        const double scale = std::min(pixelRatio, width / kMinimumWindowSize.x);
        const FrameResult result =
            renderer_.catchUp(*client_, {width, height, static_cast<float>(scale), touch}, secondsNow);
        renderer_.draw();
        if (!gui_.hasQueuedInput()) mirror_.send();
        browser().call<void>("showInputState", cssCursor(ImGui::GetMouseCursor()), result.editingText);
        return result.animating || gui_.needsFrame();
    }

    Storage& storage() override { return *storage_; }
    std::unique_ptr<ScriptWorker> makeScriptWorker() override { return makeWebWorker(); }
    bool hasPython() const override { return browser()["hasPython"].as<bool>(); }
    std::string clipboard() override { return browser().call<std::string>("clipboard"); }
    void setClipboard(const std::string& text) override { browser().call<void>("setClipboard", text); }
    void setFullScreen(bool on) override { browser().call<void>("setFullScreen", on); }
    unsigned texture(const Image& image, Vec2 size) override { return renderer_.textures.of(image, size); }
    std::string capturePng(const Bounds& pixels) override { return renderer_.capturePng(pixels); }
    bool prefersReducedMotion() override { return browser().call<bool>("prefersReducedMotion"); }
    std::optional<bool> prefersDark() override { return browser().call<bool>("prefersDark"); }
    bool wantsOutline() const override { return true; }
    void showOutline(Outline&& outline) override { mirror_.show(std::move(outline)); }
    bool hasFileSystem() const override { return false; }

    void announce(std::string_view channel, const std::string& text) override {
        std::string& last = announced_[std::string(channel)];
        if (last == text) return;
        last = text;
        browser().call<void>("announce", std::string(channel), text);
    }

    void pickFiles(std::string_view extensions, bool wholeFolder) override {
        browser().call<void>("pickFiles", std::string(extensions), wholeFolder);
    }

    void download(const NamedFile& file) override {
        const auto* bytes = reinterpret_cast<const uint8_t*>(file.bytes.data());
        browser().call<void>("download", file.name,
                             emscripten::val(emscripten::typed_memory_view(file.bytes.size(), bytes)));
    }

    void rememberPlace(const std::string& fragment) override { browser().call<void>("rememberPlace", fragment); }

    std::string linkTo(const std::string& fragment) const override {
        return browser().call<std::string>("linkTo", fragment);
    }

private:
    std::unique_ptr<Storage> storage_ = makeBrowserStorage();
    Gui gui_;
    Renderer renderer_{gui_};
    TickTimer ticks_;
    BrowserMirror mirror_;
    std::map<std::string, std::string> announced_;
    std::unique_ptr<Client> client_;  ///< Last, because it may use all the rest from its first moment to its last.
};

void exposeWebHost() {
    emscripten::class_<WebHost>("WebHost")
        .smart_ptr<std::shared_ptr<WebHost>>("WebHostPointer")
        .function("input", &WebHost::input)
        .function("request", &WebHost::request)
        .function("hasQueuedInput", &WebHost::hasQueuedInput)
        .function("invalidate", &WebHost::invalidate)
        .function("open", &WebHost::open)
        .function("follow", &WebHost::follow)
        .function("flush", &WebHost::flush)
        .function("describe", &WebHost::describe)
        .function("tick", &WebHost::tick)
        .function("secondsToTick", &WebHost::secondsToTick)
        .function("drawFrame", &WebHost::drawFrame);
}

}  // namespace

void runWindow(const WindowOptions& /*options*/, const ClientFactory& makeClient) {
    try {
        makeWebGlCurrent();
        exposeWebHost();
        // After a crash the program cannot be asked for this.
        browser().set("stoppedMessage",
                      tr("Hitbox has stopped. Reload the page to carry on from your saved progress."));
        browser().call<void>("labelKeyboard",
                             tr("Hitbox. Space continues the lesson, and the question mark lists the keys."));
        browser().set("host", std::make_shared<WebHost>(makeClient));
    } catch (const InputError& error) {
        browser().call<void>("showFailure", std::string(error.what()));
    }
}

}  // namespace hitbox
