#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/vec2.h"

// The interface without its picture, as a screen reader meets it.

namespace hitbox {

enum class OutlineRole {
    // clang-format off
    Root, Banner, Main, Region, Panel, Dialog, Group, TabList, Table, Row,  // These hold others.
    Heading, Text, ColumnHeader, Cell, Picture,
    Button, MenuButton, Tab, Choice, CheckBox, Slider, Canvas, Field, Editor,
    CanvasShape, Number  // Parts of a canvas, which only the outline has as controls.
    // clang-format on
};

inline constexpr std::array<std::string_view, static_cast<size_t>(OutlineRole::Number) + 1> kOutlineRoleNames{
    "root",   "banner",   "main",   "region",       "panel", "dialog",  "group",  "tabList",    "table",
    "row",    "heading",  "text",   "columnHeader", "cell",  "picture", "button", "menuButton", "tab",
    "choice", "checkBox", "slider", "canvas",       "field", "editor",  "shape",  "number"};

/// Where something stands between two ends: a slider's knob, or a panel's scroll.
struct Gauge {
    double low = 0;
    double now = 0;
    double high = 0;

    friend bool operator==(const Gauge&, const Gauge&) = default;
};

struct OutlineNode {
    OutlineRole role = OutlineRole::Group;
    std::string target;  ///< The id that a ControlRequest to it must name.
    std::string name;    ///< Or the words of a text.
    std::string value;
    std::string description;
    std::string language;  ///< Of a text, where it may not be the interface's.
    Bounds box;            ///< In pixels from its parent's corner, and in a panel as if that were not scrolled.
    Gauge gauge;
    int level = 0;  ///< Of a heading.
    bool selected = false;
    bool enabled = true;
    bool inert = false;  ///< Behind a dialog.
    size_t anchor = 0;   ///< The selection in a field's value, in bytes.
    size_t caret = 0;
    std::vector<std::string> children;  ///< Their keys, in reading order.

    friend bool operator==(const OutlineNode&, const OutlineNode&) = default;
};

struct Outline {
    static constexpr const char* kRootKey = "root";

    std::map<std::string, OutlineNode> nodes;  ///< By a key that lasts from frame to frame.
    std::string focus;                         ///< A key, or empty.
};

/// Keys of nodes.
struct OutlineChanges {
    std::vector<std::string> changed;  ///< Or new.
    std::vector<std::string> removed;
};

OutlineChanges changesBetween(const Outline& before, const Outline& after);

}  // namespace hitbox
