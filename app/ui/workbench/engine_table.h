#pragma once

#include "pairs/engine.h"
#include "scene/scene.h"
#include "ui/toolkit/containers.h"

namespace hitbox {

/// What each game library answers for a scene's pair, behind one button.
class EngineTable {
public:
    /// While it is open, it takes the place of the code.
    bool isOpen() const { return open_; }

    void drawButton(Column& column);
    void draw(Panel& panel, const Scene& scene);

private:
    struct Question {
        Shape a;
        Shape b;
        std::optional<Touching> touching;

        friend bool operator==(const Question&, const Question&) = default;
    };

    void drawRow(Panel& panel, const EngineAnswer& answer);
    void drawReason(Column& column, const EngineAnswer& answer) const;

    bool open_ = false;
    bool reveals_ = false;
    const Engine* chosen_ = nullptr;  ///< Its row says all, even where it agrees.
    std::optional<Question> asked_;
    std::vector<EngineAnswer> answers_;
};

}  // namespace hitbox
