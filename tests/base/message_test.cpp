#include "base/message.h"

#include <gtest/gtest.h>

#include <array>

namespace hitbox {
namespace {

/// Has a language's habits: it reorders values, and counts in three forms.
class OtherCatalogue final : public Catalogue {
public:
    OtherCatalogue() { useCatalogue(this); }
    ~OtherCatalogue() override { useCatalogue(nullptr); }

    std::string wording(std::string_view /*context*/, std::string_view english) const override {
        return english == "{} is left of {}" ? "{1} > {0}" : "{7} does not fit";
    }
    std::string wording(std::string_view /*one*/, std::string_view /*many*/, size_t count) const override {
        constexpr std::array kForms{"none in {1}", "one in {1}", "{0} in {1}"};
        return kForms[std::min(count, kForms.size() - 1)];
    }
};

TEST(Messages, AreEnglishByDefault) {
    EXPECT_EQ(tr("{} is left of {}", "A", std::string("{B}")), "A is left of {B}");
    EXPECT_EQ(tr(msg("Check {}"), 2), "Check 2");
    EXPECT_EQ(trn("{} page in {}", "{} pages in {}", 1, "it"), "1 page in it");
    EXPECT_EQ(trn("{} page in {}", "{} pages in {}", 0, "it"), "0 pages in it");
}

TEST(Messages, TakeACataloguesOrderAndPlurals) {
    const OtherCatalogue catalogue;
    EXPECT_EQ(tr("{} is left of {}", "A", "B"), "B > A");
    EXPECT_EQ(trn("{} page in {}", "{} pages in {}", 0, "it"), "none in it");
    EXPECT_EQ(trn("{} page in {}", "{} pages in {}", 5, "it"), "5 in it");
}

TEST(Messages, FallBackToEnglishWhenAWordingDoesNotFit) {
    const OtherCatalogue catalogue;
    EXPECT_EQ(tr("Check {}", 2), "Check 2");
}

}  // namespace
}  // namespace hitbox
