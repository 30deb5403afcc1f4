#pragma once

#include "pairs/common/own_frame.h"

namespace hitbox {

/// A point or a circle, and a turned box: turn the centre back into the box's frame, and test as before.
class BoxFrame final : public PairingTest<> {
public:
    static constexpr std::array kTakes{
        Pairing{ShapeForm::Circle, ShapeForm::TurnedRect, "circle-turned-box", msg("Circle and turned box"),
                "circleHitsBox"},
        Pairing{ShapeForm::Point, ShapeForm::TurnedRect, "point-turned-box", msg("Point and turned box"), "pointInBox"},
    };

    explicit BoxFrame(const Pairing& pairing) : PairingTest(pairing, {Overlay::Frame, Overlay::Nearest}) {}

    VerdictText describe(const Trace& trace, const PairNames& names, CheckSet shown) const override;
    Quiz quiz(const Trace& trace) const override;
    Facts facts(const Trace& trace) const override;
    Words words(const Trace& trace) const override;
    void addJson(const Trace& trace, nlohmann::ordered_json& json) const override;
    void drawWorking(Sketch& sketch, const Working& working) const override;

    std::vector<CodeTask> tasks() const override;
    ShapePair makeCase(CaseMaker& maker) const override;
    std::span<const ContactPlace> contactPlaces() const override;
    size_t placeOfContact(const ShapePair& pair) const override;
    bool isTooCloseToJudge(const ShapePair& pair) const override;

protected:
    RoutineRef write(RoutineWriter& code, const Expr& first, const Expr& second) const override;

private:
    bool takesCircle() const { return pairing().first == ShapeForm::Circle; }
};

/// A circle's nearest point of the box, in the box's frame.
Vec2 nearestInFrame(const Trace& trace);

}  // namespace hitbox
