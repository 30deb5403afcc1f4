#pragma once

#include <array>

#include "cli/scene_arguments.h"
#include "platform/terminal.h"

// Each command returns its exit code, and throws InputError for bad input.

namespace hitbox {

inline constexpr std::array<std::string_view, 11> kCommandNames{
    "class",      "pairs",        "simulate",   "explain",   "export", "check-lessons",
    "new-lesson", "pack-lessons", "check-code", "translate", "help"};

struct WindowArguments {
    SceneArguments scene;
    std::optional<std::string> page;
    std::optional<std::string> plan;
    std::optional<std::string> view;
    std::optional<std::string> game;
    std::optional<std::string> theme;
    std::optional<std::string> textSize;
    std::optional<std::string> seed;
    std::optional<std::string> profile;
    std::optional<std::string> screenshot;
    std::optional<std::string> size;
    bool present = false;
};

struct PairsArguments {
    SceneArguments scene;
    std::optional<std::string> method;
    std::optional<std::string> cell;
    std::optional<std::string> axis;
    bool json = false;
};

struct ExportArguments {
    SceneArguments scene;
    bool course = false;
    std::optional<std::string> pages;
    std::optional<std::string> plan;
    bool noAnswers = false;
    bool keyOnly = false;
    std::string output;
};

struct PackArguments {
    std::string input;
    std::string output;
    std::optional<std::string> pageFile;
};

struct SimulateArguments {
    SceneArguments scene;
    std::optional<std::string> steps;
    bool json = false;
};

int openWindow(const WindowArguments& arguments);
int explain(const SceneArguments& arguments, const std::optional<std::string>& engine, bool json);
int listPairs(const PairsArguments& arguments);
int exportFile(const ExportArguments& arguments);
int simulate(const SimulateArguments& arguments);
int checkLessons(const std::optional<std::string>& folder);
int packLessons(const PackArguments& arguments);
int newLesson(const std::string& folder);
int translateCourse(const std::string& folder, const std::string& language);

}  // namespace hitbox
