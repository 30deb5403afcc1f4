#pragma once

#include <map>
#include <optional>

#include "platform/window.h"

struct GLFWwindow;
struct GLFWcursor;
struct GLFWmonitor;

namespace hitbox {

/// What has happened to a window since it was last asked.
struct WindowEvents {
    std::vector<InputEvent> input;
    std::vector<OfferedFiles> drops;
    bool needsRedraw = false;
    bool lostFocus = false;
};

/// A window with an OpenGL 3.2 context.
class GlfwWindow {
public:
    /// Connects to the display and chooses a size, which display() gives until the window opens.
    /// Throws InputError if there is no display.
    explicit GlfwWindow(const WindowOptions& options);
    GlfwWindow(const GlfwWindow&) = delete;

    /// Makes the window and its context current. For a screenshot it stays hidden, and display() stays as it was.
    /// Throws InputError if there is no OpenGL.
    void open();

    /// Returns when there are events, or after `seconds` if given.
    WindowEvents waitForEvents(std::optional<double> seconds);

    /// Ends a wait early. Any thread may call it.
    static void wake();

    bool closeRequested() const;
    void stayOpen();
    bool isMinimised() const { return minimised_; }
    const Display& display() const { return display_; }
    double refreshRate() const { return refreshRate_; }

    void present();
    void setCursor(int imguiCursor);
    void setFullScreen(bool on);
    std::string clipboard() const;
    void setClipboard(const std::string& text);

private:
    /// GLFW itself. Ending it destroys the window and the cursors.
    struct Library {
        Library();
        ~Library();
    };

    void create();
    void listen();
    void queuePointerMove(double x, double y);
    void queueKey(InputEvent event);
    void measure();
    Bounds placement() const;
    GLFWmonitor* currentMonitor() const;

    Library library_;
    bool forScreenshot_;
    GLFWwindow* window_ = nullptr;
    WindowEvents events_;
    Display display_;
    double pixelsPerUnit_ = 1;  ///< Wayland places the pointer in logical pixels, X11 in the framebuffer's.
    bool minimised_ = false;
    std::map<int, GLFWcursor*> cursors_;
    int cursorShape_ = 0;
    double lastPressTime_ = 0;
    double refreshRate_ = 60;
    std::optional<Bounds> placementBeforeFullScreen_;
};

}  // namespace hitbox
