#include "sketch/shading.h"

namespace hitbox {
namespace {

constexpr int kFineSteps = 8;  // To a coarse cell.
constexpr double kMostCells = 5000;

/// A stretch of one fine row, in fine steps.
struct Stretch {
    int from = 0;
    int to = 0;
    TwoAnswers answers;

    friend bool operator==(const Stretch&, const Stretch&) = default;
};

class Shader {
public:
    Shader(const Viewport& view, const Bounds& area, const std::function<TwoAnswers(Vec2)>& answers)
        : view_(view),
          area_(area),
          answers_(answers),
          fine_(std::max(1.0, std::round(std::sqrt(area.width() * area.height() / kMostCells) / kFineSteps))),
          columns_(static_cast<int>(std::ceil(area.width() / fine_ / kFineSteps))) {}

    Shading run() {
        std::vector<TwoAnswers> upper = coarseRow(0);
        int y = 0;
        for (; y * fine_ < area_.height(); y += kFineSteps) {
            std::vector<TwoAnswers> lower = coarseRow(y + kFineSteps);
            shadeBand(y, upper, lower);
            upper = std::move(lower);
        }
        flush(y);
        return std::move(shading_);
    }

private:
    Vec2 pixel(double x, double y) const { return area_.topLeft() + Vec2{x, y} * fine_; }

    // Slightly off the pixel's middle, so that samples do not sit on the boundaries that whole numbers make.
    TwoAnswers sample(int x, int y) const { return answers_(view_.toScene(pixel(x + 0.503, y + 0.507))); }

    std::vector<TwoAnswers> coarseRow(int y) const {
        std::vector<TwoAnswers> row;
        for (int column = 0; column <= columns_; ++column) row.push_back(sample(column * kFineSteps, y));
        return row;
    }

    void shadeBand(int top, const std::vector<TwoAnswers>& upper, const std::vector<TwoAnswers>& lower) {
        std::array<std::vector<Stretch>, kFineSteps> rows;
        for (size_t cell = 0; cell + 1 < upper.size(); ++cell) {
            const int x = static_cast<int>(cell) * kFineSteps;
            const TwoAnswers corner = upper[cell];
            const bool uniform = corner == upper[cell + 1] && corner == lower[cell] && corner == lower[cell + 1];
            if (uniform && corner.right == corner.other) continue;
            if (uniform && cell % 3 == 0 && top / kFineSteps % 3 == 0) {
                (corner.other ? shading_.hitStamps : shading_.missStamps)
                    .push_back(pixel(x + kFineSteps / 2.0, top + kFineSteps / 2.0));
            }
            for (int y = top; y < top + kFineSteps; ++y) {
                const Stretch whole{x, x + kFineSteps, uniform ? corner : sample(x, y)};
                bisect(rows[static_cast<size_t>(y - top)], y, whole, uniform ? corner : sample(whole.to, y));
            }
        }
        for (size_t index = 0; index < rows.size(); ++index) {
            if (rows[index] == open_) continue;
            flush(top + static_cast<int>(index));
            open_ = std::move(rows[index]);
        }
    }

    void bisect(std::vector<Stretch>& row, int y, const Stretch& part, TwoAnswers atEnd) const {
        if (part.answers != atEnd && part.to - part.from > 1) {
            const int middle = (part.from + part.to) / 2;
            const TwoAnswers atMiddle = sample(middle, y);
            bisect(row, y, {part.from, middle, part.answers}, atMiddle);
            bisect(row, y, {middle, part.to, atMiddle}, atEnd);
        } else if (!row.empty() && row.back().to == part.from && row.back().answers == part.answers) {
            row.back().to = part.to;
        } else if (part.answers.right != part.answers.other) {
            row.push_back(part);
        }
    }

    /// Rows that are alike become one box for each stretch.
    void flush(int y) {
        for (const Stretch& stretch : open_) {
            std::vector<Vec2>& corners = stretch.answers.other ? shading_.falseHits : shading_.falseMisses;
            corners.insert(corners.end(), {pixel(stretch.from, openSince_), pixel(stretch.to, y)});
        }
        openSince_ = y;
    }

    const Viewport& view_;
    Bounds area_;
    const std::function<TwoAnswers(Vec2)>& answers_;
    double fine_;
    int columns_;
    std::vector<Stretch> open_;
    int openSince_ = 0;
    Shading shading_;
};

}  // namespace

Shading shadeDisagreement(const Viewport& view, const Bounds& area, const std::function<TwoAnswers(Vec2)>& answers) {
    const Bounds visible{std::max(0.0, std::floor(area.left)), std::max(0.0, std::floor(area.top)),
                         std::min(view.size.x, area.right), std::min(view.size.y, area.bottom)};
    if (visible.width() <= 0 || visible.height() <= 0) return {};
    return Shader(view, visible, answers).run();
}

void drawShading(Sketch& sketch, const Shading& shading) {
    const auto bars = [&](const std::vector<Vec2>& spots, bool upright) {
        const Vec2 half =
            upright ? Vec2{0.5, 3.5} * std::floor(sketch.pen()) : Vec2{3.5, 0.5} * std::floor(sketch.pen());
        std::vector<Vec2> corners;
        for (const Vec2 spot : spots)
            corners.insert(corners.end(), {spot + Vec2{0.5, 0.5} - half, spot + Vec2{0.5, 0.5} + half});
        return corners;
    };
    sketch.boxes(shading.falseHits, {kFalseHitInk, 0.24F});
    sketch.boxes(shading.falseMisses, {kFalseMissInk, 0.24F});
    sketch.boxes(bars(shading.hitStamps, false), kFalseHitInk);
    sketch.boxes(bars(shading.hitStamps, true), kFalseHitInk);
    sketch.boxes(bars(shading.missStamps, false), kFalseMissInk);
}

}  // namespace hitbox
