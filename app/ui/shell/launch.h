#pragma once

#include "course/plan.h"
#include "platform/host.h"
#include "sketch/palette.h"

namespace hitbox {

enum class ViewKind { Course, Sandbox, Cases, Practice, Games, Code, Desk };
inline constexpr std::array<std::string_view, 7> kViewNames{"course", "sandbox", "cases", "practice",
                                                            "games",  "code",    "desk"};

/// The views that have a tab. The teacher's desk is only in the menu.
inline constexpr size_t kTabCount = static_cast<size_t>(ViewKind::Desk);

/// How the application starts.
struct Launch {
    ViewKind view = ViewKind::Course;
    std::optional<Scene> scene;  ///< Opens in the sandbox.
    std::string scenePath;

    /// A course instead of the built-in one: a folder that is watched for changes, or files in hand.
    std::string courseFolder;
    std::vector<NamedFile> courseFiles;
    std::string courseName;

    std::vector<std::string> classPaths;  ///< A class's work, for the desk.

    std::optional<Plan> plan;
    std::optional<int> page;
    const GameKind* game = nullptr;
    bool present = false;
    std::optional<Theme> theme;
    std::optional<int> textPercent;
    std::optional<uint64_t> seed;  ///< For the practice questions.
    std::string profile;
    std::optional<std::string> language;  ///< The setting; empty for the system's.

    /// Is tried in place of the built-in catalogues, with the course in `trialLanguage`.
    std::shared_ptr<const Catalogue> trial;
    std::string trialLanguage;

    /// For a screenshot: nothing is read from storage or saved to it, and the page's dialogue is all revealed.
    bool still = false;

    /// For tests: the account of a frame lists the text that was drawn.
    bool recordsText = false;
};

std::unique_ptr<Client> makeApp(Host& host, const Launch& launch);

}  // namespace hitbox
