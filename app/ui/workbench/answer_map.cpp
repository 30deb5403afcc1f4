#include "ui/workbench/answer_map.h"

#include "pairs/collide.h"

namespace hitbox {

// A power of two, sampled in the middle of each cell: exact in doubles, and off the boundaries that whole numbers make.
double AnswerMap::Grid::step() const {
    constexpr double kCellsAcross = 140;
    const Vec2 span = view.visible().size();
    return std::exp2(std::ceil(std::log2(std::sqrt(span.x * span.y) / kCellsAcross)));
}

size_t AnswerMap::Grid::columns() const {
    return static_cast<size_t>(view.visible().width() / step()) + 2;
}
size_t AnswerMap::Grid::rows() const {
    return static_cast<size_t>(view.visible().height() / step()) + 2;
}

void AnswerMap::shade(const Grid& grid, const std::vector<Answer>& answers) {
    const double step = grid.step();
    const size_t columns = grid.columns();
    const Vec2 first = grid.first();
    const Bounds cells{0, 0, static_cast<double>(columns - 1), static_cast<double>(grid.rows() - 1)};
    shading_ = shadeDisagreement(grid.view, Bounds::at({}, grid.view.size), [&](Vec2 where) {
        const Vec2 cell =
            cells.nearestTo({std::round((where.x - first.x) / step), std::round((where.y - first.y) / step)});
        const Answer given = answers[static_cast<size_t>(cell.y) * columns + static_cast<size_t>(cell.x)];
        return TwoAnswers{collides(placedAt(grid.pair.a, first + cell * step), grid.pair.b, grid.touching),
                          given == Answer::Hit};
    });
    shaded_ = grid;
}

Vec2 AnswerMap::Grid::first() const {
    const Vec2 corner = view.visible().topLeft() / step();
    return Vec2{std::floor(corner.x) + 0.5, std::floor(corner.y) + 0.5} * step();
}

bool AnswerMap::update(CodeChecker& checker, const Scene& scene, const Viewport& view) {
    const auto answers = checker.takeAnswers();
    if (answers && askedPair_) {
        answeredPair_ = *askedPair_;
        answer_ = answers->back();
        if (askedGrid_) shade(*askedGrid_, *answers);
    }
    if (!checker.canAsk() || view.size.x < 1 || view.size.y < 1) return answers.has_value();

    const ShapePair pair{scene.shapeA(), scene.shapeB()};
    const Grid grid{view, {placedAt(pair.a, {}), pair.b}, scene.rule()};
    if (shaded_ == grid && answer_ && answeredPair_ == pair) return answers.has_value();
    askedPair_ = pair;
    askedGrid_ = shaded_ == grid ? std::nullopt : std::optional(grid);
    std::vector<ShapePair> pairs;
    const double step = grid.step();
    const Vec2 first = grid.first();
    for (size_t row = 0, rows = askedGrid_ ? grid.rows() : 0, columns = grid.columns(); row < rows; ++row) {
        for (size_t column = 0; column < columns; ++column) {
            pairs.push_back(
                {placedAt(pair.a, first + Vec2{static_cast<double>(column), static_cast<double>(row)} * step), pair.b});
        }
    }
    pairs.push_back(pair);
    checker.ask(pairs);
    return answers.has_value();
}

}  // namespace hitbox
