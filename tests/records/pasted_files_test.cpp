#include <gmock/gmock.h>

#include "records/saved_files.h"
#include "support/temporary_folder.h"

namespace hitbox {
namespace {

TEST(PastedFiles, ProgressNamesTheCharacterThatSpoiledIt) {
    const std::vector<std::pair<std::string, std::string>> faults{{"“format”: 1", "curly quote"},
                                                                  {"\"format”: 1", "curly quote"},
                                                                  {"\"format\":\u00A01", "no-break space"},
                                                                  {"\"format\": –1", "dash"},
                                                                  {"\"format\": 1,0", "with a point"}};
    for (const auto& fault : faults) {
        const std::string message = failureOf([&] { readProgress({"f", "{\n" + fault.first + "\n}"}); });
        EXPECT_THAT(message, testing::AllOf(testing::StartsWith("f:2: this is not valid JSON"),
                                            testing::HasSubstr(fault.second)));
    }
}

TEST(PastedFiles, SettingsTakeNoBreakSpaces) {
    const Preferences preferences = readPreferences({"f", "theme\u00A0=\u00A0\"dark\u00A0\"\ntext_percent =\u00A0120"});
    EXPECT_EQ(preferences.theme, Theme::Dark);
    EXPECT_EQ(preferences.textPercent, 120);
}

}  // namespace
}  // namespace hitbox
