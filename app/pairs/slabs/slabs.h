#pragma once

#include "pairs/common/own_frame.h"

namespace hitbox {

/// A ray and something with straight sides: the four checks, in time. The ray is inside from its latest entry into a
/// slab to its earliest exit from one.
class Slabs final : public PairingTest<> {
public:
    static constexpr std::array kTakes{
        Pairing{ShapeForm::Ray, ShapeForm::Rect, "ray-rect", msg("Ray and rectangle"), "rayHitsRect"},
        Pairing{ShapeForm::Ray, ShapeForm::TurnedRect, "ray-turned-box", msg("Ray and turned box"), "rayHitsBox"},
        Pairing{ShapeForm::Ray, ShapeForm::Convex, "ray-polygon", msg("Ray and polygon"), "rayHitsPolygon"},
        Pairing{ShapeForm::Ray, ShapeForm::Concave, "ray-concave", msg("Ray and concave polygon"), "rayHitsConcave"},
    };

    explicit Slabs(const Pairing& pairing)
        : PairingTest(pairing, pairing.second == ShapeForm::TurnedRect ? Overlays{Overlay::Slabs, Overlay::Frame}
                                                                       : Overlays{Overlay::Slabs}) {}

    VerdictText describe(const Trace& trace, const PairNames& names, CheckSet shown) const override;
    Quiz quiz(const Trace& trace) const override;
    Facts facts(const Trace& trace) const override;
    Words words(const Trace& trace) const override;
    void drawUnderShapes(Sketch& sketch, const Working& working) const override;
    void drawWorking(Sketch& sketch, const Working& working) const override;

    std::vector<CodeTask> tasks() const override;
    ShapePair makeCase(CaseMaker& maker) const override;
    std::span<const ContactPlace> contactPlaces() const override;
    size_t placeOfContact(const ShapePair& pair) const override;
    bool isTooCloseToJudge(const ShapePair& pair) const override;

protected:
    std::vector<MistakeForms> ownSlips() const override;
    RoutineRef write(RoutineWriter& code, const Expr& first, const Expr& second) const override;

private:
    bool takesBox() const { return pairing().second == ShapeForm::Rect || pairing().second == ShapeForm::TurnedRect; }
};

inline constexpr std::array kSlabFocus{Focus{"slab x"}, Focus{"slab y"}};
inline constexpr Focus kAnySlabFocus{"slab"};
inline constexpr Focus kStayFocus{"stay"};
inline constexpr Focus kSlabPartFocus{"part"};

/// When the ray is between two parallel lines, in its own steps. One that is never there enters at infinity.
struct Stay {
    double enter = 0;
    double leave = 0;

    bool isEmpty() const { return enter > leave; }
};

struct Slab {
    Vec2 axis;  ///< At right angles to its two lines.
    Vec2 low;   ///< A point on each.
    Vec2 high;
    Stay stay;
};

/// A box's two, or a polygon's up to a step of the run. Of a concave one they are those of the part then being tried.
std::vector<Slab> slabsIn(const Trace& trace, size_t lastStep = std::numeric_limits<size_t>::max());

/// In all of them at once. It may begin before the ray does.
Stay stayInAll(const std::vector<Slab>& slabs);

}  // namespace hitbox
