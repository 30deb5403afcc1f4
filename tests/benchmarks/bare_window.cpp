// The least that a Dear ImGui program can be: the stock backends, the default font and one line of text, at 1280x720.
// measure_window.py measures Hitbox beside it.

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

/// Tells the script of a frame in the way that Hitbox does.
void reportFrame() {
    const char* path = std::getenv("HITBOX_STATE_FILE");
    if (path == nullptr) return;
    const std::string draft = std::string(path) + ".draft";
    if (std::FILE* file = std::fopen(draft.c_str(), "w")) std::fclose(file);
    std::rename(draft.c_str(), path);
}

}  // namespace

int main() {
    if (glfwInit() == GLFW_FALSE) return EXIT_FAILURE;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 2);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(1280, 720, "Bare window", nullptr, nullptr);
    if (window == nullptr) return EXIT_FAILURE;
    glfwMakeContextCurrent(window);
    gladLoadGL(glfwGetProcAddress);
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 150");

    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
        // A window would stay hidden for its first frame, and that frame would then compile no shader.
        ImGui::GetForegroundDrawList()->AddText({20, 20}, IM_COL32_WHITE, "Hello");
        ImGui::Render();
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSwapBuffers(window);
        reportFrame();
        glfwWaitEvents();
    }
    glfwTerminate();
}
