#include "platform/desktop/glfw_window.h"

#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <glad/gl.h>
#include <imgui.h>

#include <cstdlib>
#include <future>
#include <thread>
#include <utility>

#include "base/message.h"
#include "base/unicode.h"
#include "platform/desktop/glfw_keys.h"
#include "platform/desktop/icon.h"
#include "platform/terminal.h"

namespace hitbox {
namespace {

InputError noWindow(const std::string& cause) {
    return InputError(tr("cannot open a window: {}; `hitbox explain` works in a terminal", cause));
}

std::string withGlfwReason(const std::string& cause) {
    const char* reason = nullptr;
    glfwGetError(&reason);
    return reason == nullptr ? cause : cause + " (" + reason + ")";
}

int wholePixels(double value) {
    return static_cast<int>(std::lround(value));
}

double scaleOf(GLFWmonitor* monitor) {
    float scale = 1;
    if (monitor != nullptr) glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return scale;
}

/// The library is asked, not its header: a program built with GLFW 3.3 may run with 3.4, which prefers Wayland.
bool isWayland() {
    constexpr int kPlatformWayland = 0x00060003;
    if (void* getPlatform = dlsym(RTLD_DEFAULT, "glfwGetPlatform"))
        return reinterpret_cast<int (*)()>(getPlatform)() == kPlatformWayland;
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
}

/// Wayland sizes windows in logical pixels, and X11 in the screen's own.
double pixelsPerUnitOn(GLFWmonitor* monitor) {
    return isWayland() ? scaleOf(monitor) : 1;
}

/// What the title bar and the borders may take, in logical pixels. Under Wayland they count as part of the window.
Vec2 roomForFrame() {
    return isWayland() ? Vec2{16, 48} : Vec2{0, 40};
}

/// In pixels.
Vec2 sizeToSuit(GLFWmonitor* monitor) {
    const Vec2 preferred = kPreferredWindowSize * scaleOf(monitor);
    int width = 0;
    int height = 0;
    if (monitor != nullptr) glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
    if (width <= 0 || height <= 0) return preferred;
    const Vec2 frame = roomForFrame() * scaleOf(monitor);
    return {std::min(preferred.x, width - frame.x), std::max(std::min(preferred.y, height - frame.y), frame.y)};
}

void setIcon(GLFWwindow* window) {
    std::vector<std::vector<uint8_t>> pixels;
    std::vector<GLFWimage> images;
    for (const int size : {16, 32, 64}) images.push_back({size, size, pixels.emplace_back(iconPixels(size)).data()});
    glfwSetWindowIcon(window, static_cast<int>(images.size()), images.data());
}

int glfwCursorShape(int imguiCursor) {
    switch (imguiCursor) {
        case ImGuiMouseCursor_TextInput: return GLFW_IBEAM_CURSOR;
        case ImGuiMouseCursor_Hand: return GLFW_HAND_CURSOR;
        case ImGuiMouseCursor_ResizeEW: return GLFW_HRESIZE_CURSOR;
        case ImGuiMouseCursor_ResizeNS: return GLFW_VRESIZE_CURSOR;
#ifdef GLFW_RESIZE_ALL_CURSOR
        case ImGuiMouseCursor_ResizeAll: return GLFW_RESIZE_ALL_CURSOR;
        case ImGuiMouseCursor_ResizeNESW: return GLFW_RESIZE_NESW_CURSOR;
        case ImGuiMouseCursor_ResizeNWSE: return GLFW_RESIZE_NWSE_CURSOR;
        case ImGuiMouseCursor_NotAllowed: return GLFW_NOT_ALLOWED_CURSOR;
#else
        // GLFW 3.3 has nothing closer.
        case ImGuiMouseCursor_ResizeAll: return GLFW_HAND_CURSOR;
        case ImGuiMouseCursor_ResizeNESW:
        case ImGuiMouseCursor_ResizeNWSE: return GLFW_CROSSHAIR_CURSOR;
#endif
        default: return 0;
    }
}

GlfwWindow& ownerOf(GLFWwindow* window) {
    return *static_cast<GlfwWindow*>(glfwGetWindowUserPointer(window));
}

}  // namespace

GlfwWindow::Library::Library() {
    // Xlib waits for ever on a display that accepts the connection and then says nothing, as a dead SSH tunnel
    // does. The attempt cannot be cancelled, and GLFW allows it only on the main thread, so another ends the program.
    std::promise<void> answered;
    std::thread watchdog([answer = answered.get_future()] {
        if (answer.wait_for(std::chrono::seconds(10)) == std::future_status::ready) return;
        printError(noWindow(tr("the display does not answer")).what());
        std::_Exit(kExitBadInput);
    });
    const bool connected = glfwInit() == GLFW_TRUE;
    answered.set_value();
    watchdog.join();
    if (!connected) throw noWindow(withGlfwReason(tr("there is no display")));
}

GlfwWindow::Library::~Library() {
    glfwTerminate();
}

GlfwWindow::GlfwWindow(const WindowOptions& options) : forScreenshot_(!options.screenshot.empty()) {
    // A screenshot is the same whatever the screen.
    GLFWmonitor* monitor = forScreenshot_ ? nullptr : glfwGetPrimaryMonitor();
    const Vec2 size =
        options.width > 0 && options.height > 0 ? Vec2{1.0 * options.width, 1.0 * options.height} : sizeToSuit(monitor);
    display_ = {wholePixels(size.x), wholePixels(size.y), static_cast<float>(scaleOf(monitor))};
}

void GlfwWindow::open() {
    create();
    glfwMakeContextCurrent(window_);
    if (gladLoadGL(glfwGetProcAddress) == 0) throw noWindow(tr("the functions of OpenGL cannot be loaded"));
    if (forScreenshot_) return;

    // Wayland never tears, and would keep a hidden window waiting for its next frame, unable to save or to quit.
    glfwSwapInterval(isWayland() ? 0 : 1);
    setIcon(window_);
    listen();
    glfwShowWindow(window_);
    measure();
}

void GlfwWindow::create() {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    // A presentation stays on the projector while the teacher uses the other screen.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "Hitbox");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hitbox");
    // It names the desktop entry, which has the icon. GLFW 3.3 has no such hint, and ignores it.
    constexpr int kWaylandAppId = 0x00026001;
    if (isWayland()) glfwWindowHintString(kWaylandAppId, "hitbox");

    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    // A screenshot is drawn off screen: the window is there only for its context.
    const Vec2 pixels = forScreenshot_ ? Vec2{16, 16} : Vec2{1.0 * display_.width, 1.0 * display_.height};
    const Vec2 size = pixels / pixelsPerUnitOn(monitor);
    window_ = glfwCreateWindow(wholePixels(size.x), wholePixels(size.y), "Hitbox", nullptr, nullptr);
    if (window_ == nullptr) throw noWindow(withGlfwReason(tr("OpenGL 3.2 is not available")));

    const Vec2 minimum = kMinimumWindowSize * (scaleOf(monitor) / pixelsPerUnitOn(monitor));
    glfwSetWindowSizeLimits(window_, wholePixels(std::min(minimum.x, size.x)), wholePixels(std::min(minimum.y, size.y)),
                            GLFW_DONT_CARE, GLFW_DONT_CARE);
    if (const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr) {
        refreshRate_ = std::max<double>(refreshRate_, mode->refreshRate);
    }
}

void GlfwWindow::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetInputMode(window_, GLFW_LOCK_KEY_MODS, GLFW_TRUE);

    glfwSetCursorPosCallback(window_,
                             [](GLFWwindow* window, double x, double y) { ownerOf(window).queuePointerMove(x, y); });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        if (entered == GLFW_FALSE) ownerOf(window).events_.input.push_back(InputEvent::pointerLeave());
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int mods) {
        std::vector<InputEvent>& input = ownerOf(window).events_.input;
        input.push_back(InputEvent::modifiersChange(modifiersFromGlfw(mods)));
        input.push_back(InputEvent::buttonChange(button, action == GLFW_PRESS));
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        ownerOf(window).events_.input.push_back(InputEvent::wheel({x, y}));
    });
    glfwSetKeyCallback(window_, [](GLFWwindow* window, int key, int scancode, int action, int mods) {
        ownerOf(window).queueKey(keyEventFromGlfw(key, scancode, action, mods));
    });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned codePoint) {
        std::string text;
        appendUtf8(text, codePoint);
        ownerOf(window).events_.input.push_back(InputEvent::typed(std::move(text)));
    });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
        if (focused == GLFW_TRUE) return;
        ownerOf(window).events_.input.push_back(InputEvent::focusLost());
        ownerOf(window).events_.lostFocus = true;
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        ownerOf(window).events_.drops.push_back({.paths = {paths, paths + count}});
    });

    constexpr auto kRedraw = [](GLFWwindow* window, auto... /*details*/) {
        ownerOf(window).events_.needsRedraw = true;
    };
    glfwSetWindowRefreshCallback(window_, kRedraw);
    glfwSetFramebufferSizeCallback(window_, kRedraw);
    glfwSetWindowContentScaleCallback(window_, kRedraw);
    glfwSetWindowIconifyCallback(window_, kRedraw);
}

void GlfwWindow::queuePointerMove(double x, double y) {
    events_.input.push_back(InputEvent::pointerMove(Vec2{x, y} * pixelsPerUnit_));
}

void GlfwWindow::queueKey(InputEvent event) {
    // GLFW takes a press that closely follows a release for a repeat. No keyboard starts repeating this soon.
    constexpr double kShortestRepeatDelay = 0.15;
    if (glfwGetTime() - lastPressTime_ < kShortestRepeatDelay) event.press.repeat = false;
    if (event.down && !event.press.repeat) lastPressTime_ = glfwGetTime();
    // Each press takes a frame. Where frames are slow, a held arrow's repeats would keep its release waiting.
    const bool isArrow = event.press.key >= Key::Left && event.press.key <= Key::Down;
    if (isArrow && event.press.repeat && !events_.input.empty() && events_.input.back().press.repeat) return;
    events_.input.push_back(std::move(event));
}

void GlfwWindow::measure() {
    glfwGetFramebufferSize(window_, &display_.width, &display_.height);
    glfwGetWindowContentScale(window_, &display_.scale, nullptr);
    if (!(display_.scale > 0)) display_.scale = 1;
    const double width = placement().width();
    pixelsPerUnit_ = width > 0 ? display_.width / width : 1;
    minimised_ = glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE || display_.width * display_.height == 0;
}

WindowEvents GlfwWindow::waitForEvents(std::optional<double> seconds) {
    // Some calls, such as reading the clipboard, deliver events on the side.
    const bool pending = !events_.input.empty() || !events_.drops.empty() || events_.needsRedraw;
    if (pending || (seconds && *seconds <= 0)) {
        glfwPollEvents();
    } else if (seconds) {
        glfwWaitEventsTimeout(*seconds);
    } else {
        glfwWaitEvents();
    }
    if (events_.needsRedraw) measure();
    return std::exchange(events_, {});
}

void GlfwWindow::wake() {
    glfwPostEmptyEvent();
}

bool GlfwWindow::closeRequested() const {
    return glfwWindowShouldClose(window_) == GLFW_TRUE;
}

void GlfwWindow::stayOpen() {
    glfwSetWindowShouldClose(window_, GLFW_FALSE);
}

void GlfwWindow::present() {
    glfwSwapBuffers(window_);
}

void GlfwWindow::setCursor(int imguiCursor) {
    const int shape = glfwCursorShape(imguiCursor);
    if (shape == std::exchange(cursorShape_, shape)) return;
    // No cursor at all stands for the system's arrow.
    GLFWcursor*& cursor = cursors_[shape];
    if (cursor == nullptr && shape != 0) cursor = glfwCreateStandardCursor(shape);
    glfwSetCursor(window_, cursor);
}

void GlfwWindow::setFullScreen(bool on) {
    if (on == placementBeforeFullScreen_.has_value()) return;
    if (on) {
        GLFWmonitor* monitor = currentMonitor();
        const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
        if (mode == nullptr) return;
        placementBeforeFullScreen_ = placement();
        glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
        const Bounds before = *std::exchange(placementBeforeFullScreen_, std::nullopt);
        Vec2 size = before.size();
        if (isWayland()) {
            // The compositor may get the next frame before it has let go, and ends a program that is too big for it.
            const Vec2 room = placement().size() - roomForFrame();
            size = {std::min(size.x, room.x), std::min(size.y, room.y)};
        }
        glfwSetWindowMonitor(window_, nullptr, wholePixels(before.left), wholePixels(before.top), wholePixels(size.x),
                             wholePixels(size.y), GLFW_DONT_CARE);
    }
    events_.needsRedraw = true;
}

std::string GlfwWindow::clipboard() const {
    const char* text = glfwGetClipboardString(window_);
    return text != nullptr ? text : "";
}

void GlfwWindow::setClipboard(const std::string& text) {
    glfwSetClipboardString(window_, text.c_str());
}

Bounds GlfwWindow::placement() const {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    glfwGetWindowPos(window_, &x, &y);
    glfwGetWindowSize(window_, &width, &height);
    return Bounds::at({1.0 * x, 1.0 * y}, {1.0 * width, 1.0 * height});
}

/// The one under the middle of the window, so that a window dragged to the projector fills the projector.
GLFWmonitor* GlfwWindow::currentMonitor() const {
    const Vec2 middle = placement().centre();
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (int index = 0; index < count; ++index) {
        int x = 0;
        int y = 0;
        glfwGetMonitorPos(monitors[index], &x, &y);
        const GLFWvidmode* mode = glfwGetVideoMode(monitors[index]);
        if (mode != nullptr &&
            Bounds::at({1.0 * x, 1.0 * y}, {1.0 * mode->width, 1.0 * mode->height}).contains(middle)) {
            return monitors[index];
        }
    }
    return glfwGetPrimaryMonitor();
}

}  // namespace hitbox
