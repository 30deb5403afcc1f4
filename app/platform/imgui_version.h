#pragma once

#include <imgui.h>

#include <span>
#include <string_view>

#include "platform/input_queue.h"

/// Every call that differs between Dear ImGui 1.86, 1.90 and 1.92. All of them act on the current context.
namespace hitbox::imgui {

/// Prepares a new context, so that it runs with or without a renderer.
void setUp();

/// Call once before each ImGui::NewFrame(). Of the keys, ImGui gets only the modifiers, which change what the wheel
/// does.
void feed(const InputState& input);

/// A font file that outlives the context, to be rasterised at a height in pixels.
ImFontConfig fontSource(std::string_view file, float height);
ImFont* addFont(const ImFontConfig& source);

/// No wider than `largestSide`. It may still be taller.
void buildAtlas(int largestSide);

/// Zero where ImGui keeps the atlas within the limit by itself.
ImVec2 atlasSize();
float ascent(ImFont* font, float height);

/// Gives the OpenGL backend the atlas just built. Returns the texture that this replaces, which the caller deletes
/// when it has no more use for it, or zero if there is none to delete.
unsigned uploadAtlas(unsigned& currentTexture);

/// An OpenGL texture as a draw list takes it.
ImTextureID textureId(unsigned texture);

/// Draws, with the OpenGL backend, the part of the lists that lies in a rectangle.
void renderLists(std::span<ImDrawList*> lists, ImVec2 topLeft, ImVec2 size);

}  // namespace hitbox::imgui
