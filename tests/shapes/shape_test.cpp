#include "shapes/shape.h"

#include <gtest/gtest.h>

#include "shapes/contact.h"
#include "support/oracle.h"

namespace hitbox {
namespace {

TEST(EveryKind, HasANumberOfItsOwnForEachField) {
    for (Shape shape : blankShapes()) {
        const std::span<const ShapeField> fields = fieldsOf(shape);
        for (size_t index = 0; index < fields.size(); ++index) {
            ASSERT_EQ(fields[index].index, index) << shape;
            numberIn(shape, fields[index]) = static_cast<double>(index + 1);
        }
        for (const ShapeField& field : fields) {
            EXPECT_EQ(numberIn(shape, field), field.index + 1) << shape;
            EXPECT_EQ(field.role == ShapeField::Role::Origin, field.index >= fieldsButOrigin(shape).size()) << shape;
            EXPECT_EQ(field.role == ShapeField::Role::Size, !field.whenNegative.empty()) << shape;
        }
    }
}

TEST(EveryKind, MovesWholeAndSubtractsItsOrigin) {
    for (const Shape& kind : blankShapes()) {
        const Shape shape = sampleLike(kind, {30, 40}, 10);
        const Bounds shifted = Bounds::at(bounds(shape).topLeft() + Vec2{3, -4}, bounds(shape).size());
        EXPECT_EQ(bounds(moved(shape, {3, -4})), shifted) << shape;
        if (!hasOrigin(shape)) continue;
        Shape anchored = shape;
        setOrigin(anchored, {-3, 4});
        EXPECT_EQ(bounds(anchored), shifted) << shape;
    }
}

TEST(EveryKind, ThickensByItsMargin) {
    for (const Shape& kind : blankShapes()) {
        const Shape shape = sampleLike(kind, {30, 40}, 10);
        // A polygon's slanted edges move out by the margin, which takes its corners a little further.
        const Bounds thick = reachOf(thickened(shape, 2));
        EXPECT_TRUE(thick.encloses(reachOf(shape).grown(2))) << shape;
        EXPECT_TRUE(reachOf(shape).grown(takesCorners(shape) ? 3 : 2).encloses(thick)) << shape;
        EXPECT_TRUE(meet(shape, thickened(shape, 2), {})) << shape;
    }
}

TEST(NegativeSizes, HaveAnEquivalent) {
    EXPECT_EQ(withPositiveSizes(makeRect(4, 4, -3, -3)), makeRect(1, 1, 3, 3));
    EXPECT_EQ(withPositiveSizes(makeCircle(4, 4, -3)), makeCircle(4, 4, 3));
}

}  // namespace
}  // namespace hitbox
