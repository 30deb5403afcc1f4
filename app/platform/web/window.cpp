#include "platform/window.h"

#include <emscripten.h>
#include <emscripten/bind.h>
#include <emscripten/html5.h>
#include <imgui.h>

#include <map>

#include "base/built_in_catalogues.h"
#include "base/language_tag.h"
#include "base/message.h"
#include "base/text.h"
#include "base/unicode.h"
#include "platform/renderer.h"
#include "platform/tick_timer.h"
#include "platform/web/browser.h"
#include "platform/web/browser_events.h"
#include "platform/web/browser_mirror.h"
#include "platform/web/browser_storage.h"
#include "platform/web/other_way.h"
#include "platform/web/web_worker.h"

namespace hitbox {
namespace {

double secondsNow() {
    return emscripten_get_now() / 1000;
}

/// The canvas's WebGL context, and all that is lost with it.
class Graphics {
    struct Context {
        Context() {
            EmscriptenWebGLContextAttributes attributes;
            emscripten_webgl_init_context_attributes(&attributes);
            attributes.alpha = attributes.depth = attributes.antialias = EM_FALSE;
            handle = emscripten_webgl_create_context("#screen", &attributes);
            if (handle <= 0) throw InputError(tr("Hitbox needs WebGL, which this browser lacks or has turned off."));
            emscripten_webgl_make_context_current(handle);
        }
        Context(const Context&) = delete;
        ~Context() { emscripten_webgl_destroy_context(handle); }

        EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handle;
    } context_;

public:
    explicit Graphics(Gui& gui) : renderer(gui) {
        browser().call<void>("limitPicture", Renderer::largestPictureSide());
    }

    Renderer renderer;
};

Display displayOf(int width, int height, double pixelRatio, bool touch) {
    // A browser's window can be narrower than the layout allows; then everything shrinks.
    return {width, height, static_cast<float>(std::min(pixelRatio, width / kMinimumWindowSize.x)), touch};
}

bool canDraw(std::string_view text) {
    for (size_t at = 0; at < text.size();) {
        if (!hasGlyph(nextCodePoint(text, at))) return false;
    }
    return true;
}

std::vector<std::string> languagesOfBrowser() {
    const std::string list = browser().call<std::string>("languages");
    std::vector<std::string> tags;
    for (const std::string_view written : split(list, ',')) tags.push_back(languageTag(written));
    return tags;
}

/// The page owns the event loop (see loop.js), and calls the first group of methods from it.
class WebHost final : public Host {
public:
    explicit WebHost(const ClientFactory& makeClient) : client_(makeClient(*this)) {}

    void input(const emscripten::val& event) {
        InputEvent input = inputFromBrowser(event);
        if (input.kind == InputEvent::Kind::Composition) canDrawComposition_ = canDraw(input.text);
        gui_.queue(std::move(input));
    }

    void request(const emscripten::val& asked) { gui_.queue(mirror_.eventFor(asked)); }
    void invalidate() { gui_.invalidate(); }
    std::string endingsOfClassWork() const { return client_->endingsOfClassWork(); }
    void follow(const std::string& fragment) { client_->follow(fragment); }
    void flush() { client_->flush(); }
    bool mayClose() { return client_->mayClose(); }
    std::string describe() const { return client_->describe(); }
    bool tick() { return ticks_.tickIfDue(*client_, secondsNow()); }

    void open(const emscripten::val& files, const emscripten::val& tooLarge) {
        client_->open(
            {.contents = filesFromBrowser(files), .tooLarge = emscripten::vecFromJSArray<std::string>(tooLarge)});
    }

    /// Null if no tick is due.
    emscripten::val secondsToTick() {
        const std::optional<double> due = ticks_.due(*client_, secondsNow());
        return due ? emscripten::val(*due - secondsNow()) : emscripten::val::null();
    }

    /// Returns whether another frame should follow.
    bool drawFrame(int width, int height, double pixelRatio, bool touch) {
        const FrameResult result =
            renderer().catchUp(*client_, displayOf(width, height, pixelRatio, touch), secondsNow);
        renderer().draw();
        return finish(result);
    }

    /// As drawFrame(), but it takes all the input, however long that is, and leaves the drawing for later.
    bool catchUp(int width, int height, double pixelRatio, bool touch) {
        const auto runFrame = [&] {
            return renderer().runFrame(*client_, displayOf(width, height, pixelRatio, touch), secondsNow());
        };
        while (gui_.hasQueuedInput()) runFrame();
        // What a press opens, such as a field, comes a frame after it.
        finish(runFrame());
        return true;
    }

    void loseGraphics() { graphics_.reset(); }

    /// Returns whether the browser gave a context.
    bool restoreGraphics() {
        try {
            graphics_.emplace(gui_);
        } catch (const InputError&) {
            return false;
        }
        return true;
    }

    Storage& storage() override { return *storage_; }
    std::unique_ptr<ScriptWorker> makeScriptWorker() override { return makeWebWorker(); }
    bool hasPython() const override { return browser()["hasPython"].as<bool>(); }
    std::string clipboard() override { return browser().call<std::string>("clipboard"); }
    void setClipboard(const std::string& text) override { copyOrOffer(text); }
    KeyboardKind keyboardKind() const override { return keyboardKind_; }
    bool passTabOn() override { return browser().call<bool>("declineTab"); }
    void setFullScreen(bool on) override { browser().call<void>("setFullScreen", on); }
    unsigned texture(const Image& image, Vec2 size) override { return renderer().textures.of(image, size); }
    std::string capturePng(const Bounds& pixels) override { return renderer().capturePng(pixels); }
    bool prefersReducedMotion() override { return browser().call<bool>("prefersReducedMotion"); }
    std::optional<bool> prefersDark() override { return browser().call<bool>("prefersDark"); }
    bool wantsOutline() const override { return true; }
    void showOutline(Outline&& outline) override { mirror_.show(std::move(outline)); }
    bool hasFileSystem() const override { return false; }
    std::vector<std::string> preferredLanguages() override { return languagesOfBrowser(); }

    void setLanguage(const std::string& tag) override {
        browser().call<void>("setLanguage", tag);
        // After a crash the program cannot be asked for this.
        browser().set("stoppedMessage",
                      tr("Hitbox has stopped. Reload the page to carry on from your saved progress."));
        browser().set("lostPictureMessage",
                      tr("The browser has taken Hitbox's graphics away. Your work is safe, and the picture should be "
                         "back in a moment. If it is not, reload the page."));
        browser().call<void>("labelKeyboard",
                             tr("Hitbox. Space continues the lesson, and the question mark lists the keys."));
    }

    void announce(std::string_view channel, const std::string& text) override {
        std::string& last = announced_[std::string(channel)];
        if (last == text) return;
        last = text;
        browser().call<void>("announce", std::string(channel), text);
    }

    void setLanguageOfChannel(std::string_view channel, const std::string& tag) override {
        browser().call<void>("setLanguageOfChannel", std::string(channel), tag);
    }

    void pickFiles(std::string_view extensions, bool wholeFolder) override {
        browser().call<void>("pickFiles", std::string(extensions), wholeFolder);
    }

    void download(const NamedFile& file) override { downloadOrOffer(file); }

    std::string ownPage() override { return browser().call<emscripten::val>("ownPage").as<std::string>(); }

    void rememberPlace(const std::string& fragment) override { browser().call<void>("rememberPlace", fragment); }

    std::string linkTo(const std::string& fragment) const override {
        return browser().call<std::string>("linkTo", fragment);
    }

private:
    /// The page runs no frame while the graphics are lost.
    Renderer& renderer() {
        if (!graphics_) graphics_.emplace(gui_);
        return graphics_->renderer;
    }

    /// Returns whether another frame should follow.
    bool finish(const FrameResult& result) {
        if (!gui_.hasQueuedInput()) mirror_.send();
        browser().call<void>("showInputState", cssCursor(ImGui::GetMouseCursor()), result.editingText);
        if (result.caret || showedCaret_) {
            const Bounds caret = result.caret.value_or(Bounds{0, 0, 1, 1});
            browser().call<void>("showCaret", caret.left, caret.top, caret.height(), canDrawComposition_);
        }
        showedCaret_ = result.caret.has_value();
        return result.animating || gui_.needsFrame();
    }

    KeyboardKind keyboardKind_ = keyboardKindFromBrowser(browser()["keyboardKind"].as<std::string>());
    bool canDrawComposition_ = true;
    bool showedCaret_ = false;
    std::unique_ptr<Storage> storage_ = makeBrowserStorage();
    Gui gui_;
    std::optional<Graphics> graphics_{std::in_place, gui_};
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
        .function("invalidate", &WebHost::invalidate)
        .function("open", &WebHost::open)
        .function("endingsOfClassWork", &WebHost::endingsOfClassWork)
        .function("follow", &WebHost::follow)
        .function("flush", &WebHost::flush)
        .function("mayClose", &WebHost::mayClose)
        .function("describe", &WebHost::describe)
        .function("tick", &WebHost::tick)
        .function("secondsToTick", &WebHost::secondsToTick)
        .function("catchUp", &WebHost::catchUp)
        .function("loseGraphics", &WebHost::loseGraphics)
        .function("restoreGraphics", &WebHost::restoreGraphics)
        .function("drawFrame", &WebHost::drawFrame);
}

}  // namespace

void runWindow(const WindowOptions& /*options*/, const ClientFactory& makeClient) {
    try {
        useCatalogue(builtInCatalogue(browser().call<std::string>("language")));
        exposeWebHost();
        browser().set("host", std::make_shared<WebHost>(makeClient));
    } catch (const InputError& error) {
        browser().call<void>("showFailure", std::string(error.what()));
    }
}

}  // namespace hitbox
