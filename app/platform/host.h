#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/input_error.h"
#include "base/message.h"
#include "base/script_worker.h"
#include "base/storage.h"
#include "image/image.h"
#include "platform/fonts.h"
#include "platform/input.h"
#include "platform/outline.h"

namespace hitbox {

/// ImGui works in framebuffer pixels everywhere; `scale` says how many of them make one logical pixel.
struct Display {
    int width = 0;
    int height = 0;
    float scale = 1;
    bool touch = false;  ///< The main pointer is a finger.
};

/// Files that were dropped on the window together or chosen in a browser's picker.
/// On the desktop only the paths are given, and the client reads them.
struct OfferedFiles {
    std::vector<std::string> paths;
    std::vector<NamedFile> contents;
    std::vector<std::string> tooLarge;  ///< Those of a class that a browser had no room to read.
};

/// One frame's input. Events are spread over frames so that none is lost or reordered: a frame has at most one key
/// press, with the text that it typed. The pointer is read from ImGui.
struct FrameInput {
    Display display;
    double time = 0;          ///< Seconds on a steady clock.
    std::vector<Font> fonts;  ///< As Client::fonts() asked.
    std::vector<KeyPress> keys;
    std::string text;
    KeySet held;
    Modifiers modifiers;
    std::optional<ControlRequest> request;
    std::string composition;  ///< Text that is still being composed: to be shown at the caret, but not yet typed.
};

struct FrameResult {
    bool animating = false;       ///< Draw again at the display's rate.
    uint32_t background = 0;      ///< What to clear to, packed as ImGui packs colours.
    bool editingText = false;     ///< A device with an on-screen keyboard should show it.
    std::optional<Bounds> caret;  ///< Or, during a composition, where that starts.
};

/// The application, as a window sees it.
class Client {
public:
    virtual ~Client() = default;

    /// Asked before each frame; the atlas is rebuilt only when the answer changes.
    virtual std::vector<FontRequest> fonts(const Display& display) = 0;

    /// Called between ImGui::NewFrame() and ImGui::Render().
    virtual FrameResult frame(const FrameInput& input) = 0;

    /// Seconds until tick() is due, or nothing to sleep until there is input.
    virtual std::optional<double> tickInterval() const = 0;

    /// Background work that draws nothing. Returns whether the picture changed.
    virtual bool tick() = 0;

    virtual void open(const OfferedFiles& files) = 0;

    /// While it is waiting for a class's work: the endings of the files worth reading, with spaces between them.
    virtual std::string endingsOfClassWork() const { return {}; }

    /// Opens what a link's fragment (without "#") names. Here and in linkTo() it is percent-encoded.
    virtual void follow(const std::string& fragment) = 0;

    /// Saves whatever is still unsaved: the window is closing or being hidden.
    virtual void flush() = 0;

    /// Flushes. False if some work could not be saved, which it has then told the user.
    virtual bool mayClose() { return true; }

    /// The last frame as JSON, for tests that drive the real window.
    virtual std::string describe() const = 0;
};

inline constexpr Message kWherePythonIs =
    msg("This page runs only JavaScript. For Python, open hitbox-python.html, which is made beside it, or use the "
        "desktop program.");

/// The machine, as the application sees it.
class Host {
public:
    virtual ~Host() = default;

    virtual Storage& storage() = 0;
    virtual std::unique_ptr<ScriptWorker> makeScriptWorker() = 0;

    /// False in the web page that is built without it.
    virtual bool hasPython() const { return true; }

    virtual std::string clipboard() = 0;
    virtual void setClipboard(const std::string& text) = 0;
    virtual void setFullScreen(bool on) = 0;

    virtual KeyboardKind keyboardKind() const { return KeyboardKind::Pc; }

    /// Tab has gone past the last control, or back past the first. Returns whether something outside takes the focus.
    virtual bool passTabOn() { return false; }

    /// Whether the system asks for as little animation as possible.
    virtual bool prefersReducedMotion() { return false; }

    /// Whether the system is in dark mode, where that can be known.
    virtual std::optional<bool> prefersDark() { return std::nullopt; }

    /// Whether there is a way to give a screen reader the whole interface. Without one, no outline is made.
    virtual bool wantsOutline() const { return false; }
    virtual void showOutline(Outline&& /*outline*/) {}

    /// The system's languages as tags, the most wanted first.
    virtual std::vector<std::string> preferredLanguages() { return {}; }

    /// The interface is now in this language.
    virtual void setLanguage(const std::string& /*tag*/) {}

    /// Tells a screen reader, where there is a way to. Each channel ("dialogue", "verdict") is read when it changes.
    virtual void announce(std::string_view channel, const std::string& text) = 0;

    /// Even if those were the channel's last words, for the answer to something that is done twice.
    void announceAgain(std::string_view channel, const std::string& text) {
        announce(channel, "");
        announce(channel, text);
    }

    /// For a channel whose words may not be in the interface's language.
    virtual void setLanguageOfChannel(std::string_view /*channel*/, const std::string& /*tag*/) {}

    /// What ImGui is to draw an image with, in this frame, when it covers `size` pixels.
    virtual unsigned texture(const Image& image, Vec2 size) = 0;

    /// A part of the last frame drawn, as a PNG file.
    virtual std::string capturePng(const Bounds& pixels) = 0;

    /// False in a browser. There files come through pickFiles() and leave through download(), and links exist.
    virtual bool hasFileSystem() const = 0;
    virtual void pickFiles(std::string_view /*extensions*/, bool /*wholeFolder*/) {}
    virtual void download(const NamedFile& /*file*/) {}

    /// The web page that is running, as it was before it started.
    virtual std::string ownPage() { return {}; }

    /// The fragment to follow if the page is reloaded.
    virtual void rememberPlace(const std::string& /*fragment*/) {}
    virtual std::string linkTo(const std::string& /*fragment*/) const { return {}; }
};

}  // namespace hitbox
