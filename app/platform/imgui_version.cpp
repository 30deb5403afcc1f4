#include "platform/imgui_version.h"

#include <imgui_impl_opengl3.h>
#ifdef HITBOX_FREETYPE
#include <imgui_freetype.h>
#endif

#include <algorithm>
#include <cfloat>
#include <utility>

// 1.87 replaced the arrays of input state with events. 1.92 rasterises glyphs on demand and manages its own textures.
#define HITBOX_IMGUI_INPUT_EVENTS (IMGUI_VERSION_NUM >= 18700)
#define HITBOX_IMGUI_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)

namespace hitbox::imgui {

void setUp() {
    ImGuiIO& io = ImGui::GetIO();
    // Lets a draw list grow past 65,536 vertices. The web build has 32-bit indices instead.
    if constexpr (sizeof(ImDrawIdx) == 2) io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
#if HITBOX_IMGUI_INPUT_EVENTS
    // InputQueue has already spread the events over frames.
    io.ConfigInputTrickleEventQueue = false;
#endif
#if HITBOX_IMGUI_DYNAMIC_FONTS
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#else
    io.Fonts->Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoPowerOfTwoHeight;
#endif
}

void feed(const InputState& input) {
    ImGuiIO& io = ImGui::GetIO();
    const Vec2 pointer = input.pointer.value_or(Vec2{-FLT_MAX, -FLT_MAX});
#if HITBOX_IMGUI_INPUT_EVENTS
    io.AddKeyEvent(ImGuiMod_Ctrl, input.modifiers.ctrl);
    io.AddKeyEvent(ImGuiMod_Shift, input.modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Alt, input.modifiers.alt);
    io.AddMousePosEvent(static_cast<float>(pointer.x), static_cast<float>(pointer.y));
    for (size_t button = 0; button < input.buttons.size(); ++button) {
        io.AddMouseButtonEvent(static_cast<int>(button), input.buttons[button]);
    }
    io.AddMouseWheelEvent(static_cast<float>(input.wheel.x), static_cast<float>(input.wheel.y));
#else
    io.KeyCtrl = input.modifiers.ctrl;
    io.KeyShift = input.modifiers.shift;
    io.KeyAlt = input.modifiers.alt;
    io.MousePos = {static_cast<float>(pointer.x), static_cast<float>(pointer.y)};
    for (size_t button = 0; button < input.buttons.size(); ++button) io.MouseDown[button] = input.buttons[button];
    io.MouseWheelH = static_cast<float>(input.wheel.x);
    io.MouseWheel = static_cast<float>(input.wheel.y);
#endif
}

ImFontConfig fontSource(std::string_view file, float height) {
    ImFontConfig source;
    source.FontData = const_cast<char*>(file.data());
    source.FontDataSize = static_cast<int>(file.size());
    source.SizePixels = height;
    // Small text needs its fractional advances to be spaced evenly; large text needs the room in the atlas more.
    constexpr float kLargeHeight = 40;
    source.PixelSnapH = height >= kLargeHeight;
    source.OversampleH = source.PixelSnapH ? 1 : 3;
#if defined(HITBOX_FREETYPE) && HITBOX_IMGUI_DYNAMIC_FONTS
    source.FontLoaderFlags = ImGuiFreeTypeLoaderFlags_LightHinting;
#elif defined(HITBOX_FREETYPE)
    source.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
#endif
    return source;
}

ImFont* addFont(const ImFontConfig& source) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    // ImGui copies a file that it does not own. Claiming that it does, for this call only, saves megabytes.
    ImFontConfig owned = source;
    owned.FontDataOwnedByAtlas = true;
    ImFont* font = atlas.AddFont(&owned);
#if HITBOX_IMGUI_DYNAMIC_FONTS
    atlas.Sources.back().FontDataOwnedByAtlas = false;
#else
    atlas.ConfigData.back().FontDataOwnedByAtlas = false;
#endif
    return font;
}

void buildAtlas(int largestSide) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if HITBOX_IMGUI_DYNAMIC_FONTS
    atlas.TexMaxWidth = atlas.TexMaxHeight = largestSide;
#else
#ifdef HITBOX_FREETYPE
    atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
#endif
    const auto buildWithWidth = [&](int width) {
        atlas.TexDesiredWidth = width;
        atlas.Build();
    };
    constexpr int kChosenByImGui = 0;
    buildWithWidth(kChosenByImGui);
    if (std::max(atlas.TexWidth, atlas.TexHeight) > largestSide && atlas.TexWidth != largestSide)
        buildWithWidth(largestSide);
#endif
}

ImVec2 atlasSize() {
#if HITBOX_IMGUI_DYNAMIC_FONTS
    return {};
#else
    const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    return {static_cast<float>(atlas.TexWidth), static_cast<float>(atlas.TexHeight)};
#endif
}

float ascent(ImFont* font, float height) {
#if HITBOX_IMGUI_DYNAMIC_FONTS
    return font->GetFontBaked(height)->Ascent;
#else
    return font->Ascent * height / font->FontSize;
#endif
}

unsigned uploadAtlas([[maybe_unused]] unsigned& currentTexture) {
#if HITBOX_IMGUI_DYNAMIC_FONTS
    ImGui_ImplOpenGL3_NewFrame();
    return 0;
#else
    if (currentTexture == 0) {
        // This compiles the shaders too.
        ImGui_ImplOpenGL3_NewFrame();
    } else {
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.ClearTexData();
    return std::exchange(currentTexture, static_cast<unsigned>(reinterpret_cast<uintptr_t>(atlas.TexID)));
#endif
}

ImTextureID textureId(unsigned texture) {
    // A pointer before 1.91.4, and a number since; only this cast takes both.
    return (ImTextureID)(uintptr_t{texture});  // NOLINT(performance-no-int-to-ptr)
}

void renderLists(std::span<ImDrawList*> lists, ImVec2 topLeft, ImVec2 size) {
    ImDrawData data;
    data.Valid = true;
    data.DisplayPos = topLeft;
    data.DisplaySize = size;
    data.FramebufferScale = {1, 1};
    data.CmdListsCount = static_cast<int>(lists.size());
#if IMGUI_VERSION_NUM >= 18980
    for (ImDrawList* list : lists) data.CmdLists.push_back(list);
#else
    data.CmdLists = lists.data();
#endif
#if HITBOX_IMGUI_DYNAMIC_FONTS
    data.Textures = &ImGui::GetPlatformIO().Textures;
#endif
    ImGui_ImplOpenGL3_RenderDrawData(&data);
}

}  // namespace hitbox::imgui
