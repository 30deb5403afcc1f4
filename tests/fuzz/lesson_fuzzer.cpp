#include "course/handout.h"
#include "course/lint.h"
#include "course/player.h"

// Whatever reads must be fit to check, export and play.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace hitbox;
    const std::vector<NamedFile> files{{"fuzz.md", std::string(data, data + size)}};
    const LoadedCourse loaded = loadCourse(files, "fuzz");
    const LintTools tools{[](char32_t letter) { return letter < 0x3000; }};
    lintCourse(loaded, files, tools);
    courseWarnings(loaded, files, tools);
    if (!loaded.problems.empty()) return 0;
    courseHandout(loaded.course);
    Progress progress;
    Player player(loaded.course, progress);
    player.revealAll();
    player.showMe();
    player.revealAll();
    player.next();
    return 0;
}
