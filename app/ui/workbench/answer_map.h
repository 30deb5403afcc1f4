#pragma once

#include "checker/code_checker.h"
#include "scene/scene.h"
#include "sketch/shading.h"

namespace hitbox {

/// Asks a learner's function about the pair on the canvas, and about a grid of other positions of A to shade.
/// Answers arrive some frames later; nothing waits for them.
class AnswerMap {
public:
    void clear() { *this = {}; }

    /// Takes in answers and asks what is still unknown. Returns whether there is something new to show.
    bool update(CodeChecker& checker, const Scene& scene, const Viewport& view);

    /// For the latest pair that has been answered.
    std::optional<Answer> answer() const { return answer_; }
    const ShapePair& answeredPair() const { return answeredPair_; }

    /// Empty while the shading in hand is for another view.
    const Shading& shading(const Viewport& view) const { return shaded_ && shaded_->view == view ? shading_ : none_; }

private:
    struct Grid {
        Viewport view;
        ShapePair pair;  ///< With A at (0, 0).
        Touching touching = Touching::Hit;

        double step() const;
        size_t columns() const;
        size_t rows() const;
        Vec2 first() const;

        friend bool operator==(const Grid&, const Grid&) = default;
    };

    void shade(const Grid& grid, const std::vector<Answer>& answers);

    std::optional<ShapePair> askedPair_;
    std::optional<Grid> askedGrid_;
    ShapePair answeredPair_;
    std::optional<Answer> answer_;
    std::optional<Grid> shaded_;
    Shading shading_;
    Shading none_;
};

}  // namespace hitbox
