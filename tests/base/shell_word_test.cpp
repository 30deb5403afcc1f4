#include "base/shell_word.h"

#include <gtest/gtest.h>

namespace hitbox {
namespace {

TEST(ShellWord, IsQuotedOnlyWhereAShellWouldChangeIt) {
    EXPECT_EQ(shellWord("rect:0,-1.5,2,2"), "rect:0,-1.5,2,2");
    EXPECT_EQ(shellWord(""), "''");
    EXPECT_EQ(shellWord("~/Zoë's $HOME"), "'~/Zoë'\\''s $HOME'");
    EXPECT_EQ(shellWord("Jos\xE9's\n1"), "$'Jos\\351\\047s\\0121'");
}

TEST(ShellWord, APathNeverReadsAsAnOption) {
    EXPECT_EQ(shellPath("a/b.js"), "a/b.js");
    EXPECT_EQ(shellPath("-my course"), "'./-my course'");
}

}  // namespace
}  // namespace hitbox
