#include "platform/web/browser_events.h"

#include <imgui.h>

#include <utility>

namespace hitbox {
namespace {

/// `name` is a single character or one of KeyboardEvent.key's names.
Key keyNamed(const std::string& name) {
    if (name.size() == 1) return keyForCharacter(name[0]);
    static constexpr std::pair<std::string_view, Key> kNames[] = {
        {"Tab", Key::Tab},       {"Enter", Key::Enter},    {"Escape", Key::Escape},  {"Backspace", Key::Backspace},
        {"Delete", Key::Delete}, {"Insert", Key::Insert},  {"ArrowLeft", Key::Left}, {"ArrowRight", Key::Right},
        {"ArrowUp", Key::Up},    {"ArrowDown", Key::Down}, {"PageUp", Key::PageUp},  {"PageDown", Key::PageDown},
        {"Home", Key::Home},     {"End", Key::End},        {"F1", Key::F1},          {"F2", Key::F2},
        {"F5", Key::F5},         {"F11", Key::F11},        {"TabIn", Key::TabIn},
    };
    for (const auto& [known, key] : kNames) {
        if (known == name) return key;
    }
    return Key::None;
}

}  // namespace

InputEvent inputFromBrowser(const emscripten::val& event) {
    const auto kind = event["kind"].as<std::string>();
    const auto flag = [&](const char* name) { return event[name].isTrue(); };
    const auto vector = [&] { return Vec2{event["x"].as<double>(), event["y"].as<double>()}; };
    if (kind == "move") return InputEvent::pointerMove(vector());
    if (kind == "leave") return InputEvent::pointerLeave();
    if (kind == "button") return InputEvent::buttonChange(event["button"].as<int>(), flag("down"));
    if (kind == "wheel") return InputEvent::wheel(vector());
    if (kind == "text") return InputEvent::typed(event["text"].as<std::string>());
    if (kind == "composition") return InputEvent::composing(event["text"].as<std::string>());
    if (kind == "blur") return InputEvent::focusLost();

    const Key key = keyNamed(event["key"].as<std::string>());
    const Modifiers modifiers{flag("ctrl"), flag("shift"), flag("alt")};
    return flag("down") ? InputEvent::keyDown({key, modifiers, flag("repeat")}) : InputEvent::keyUp(key, modifiers);
}

KeyboardKind keyboardKindFromBrowser(const std::string& name) {
    if (name == "mac") return KeyboardKind::Mac;
    return name == "chromebook" ? KeyboardKind::Chromebook : KeyboardKind::Pc;
}

std::string cssCursor(int imguiCursor) {
    switch (imguiCursor) {
        case ImGuiMouseCursor_TextInput: return "text";
        case ImGuiMouseCursor_Hand: return "pointer";
        case ImGuiMouseCursor_ResizeAll: return "move";
        case ImGuiMouseCursor_ResizeEW: return "ew-resize";
        case ImGuiMouseCursor_ResizeNS: return "ns-resize";
        case ImGuiMouseCursor_ResizeNESW: return "nesw-resize";
        case ImGuiMouseCursor_ResizeNWSE: return "nwse-resize";
        case ImGuiMouseCursor_NotAllowed: return "not-allowed";
        default: return "default";
    }
}

}  // namespace hitbox
