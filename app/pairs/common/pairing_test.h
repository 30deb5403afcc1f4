#pragma once

#include "pairs/common/box.h"
#include "pairs/common/marks.h"
#include "pairs/common/vector_helpers.h"

namespace hitbox {

/// What follows from a pairing's forms: its usual rule, how it is measured, and overlays besides its `own`.
TestProfile profileOf(const Pairing& pairing, Overlays own);

/// Likewise for its mistakes.
std::vector<MistakeForms> mistakesOf(const Pairing& pairing, const std::vector<MistakeForms>& own);

/// A test of one idea that serves several pairings, with a definition for each.
template <class Base = PairTest>
class PairingTest : public Base {
public:
    PairingTest(const Pairing& pairing, Overlays own) : Base(profileOf(pairing, own)), pairing_(pairing) {}

    const Definition& definition() const final {
        if (!definition_) {
            RoutineWriter code(pairing_.function);
            const auto shapes = writeParameters(code, pairing_);
            definition_.emplace(write(code, shapes[0], shapes[1]));
        }
        return *definition_;
    }

    std::span<const MistakeForms> mistakeForms() const final {
        if (mistakeForms_.empty()) mistakeForms_ = mistakesOf(pairing_, ownSlips());
        return mistakeForms_;
    }

protected:
    /// The mistakes that belong to its idea. The rest follow from the pairing's forms.
    virtual std::vector<MistakeForms> ownSlips() const { return {}; }

    const Pairing& pairing() const { return pairing_; }

    /// The body of the function whose parameters these are.
    virtual RoutineRef write(RoutineWriter& code, const Expr& first, const Expr& second) const = 0;

private:
    Pairing pairing_;
    mutable std::optional<Definition> definition_;    ///< Made when it is first needed.
    mutable std::vector<MistakeForms> mistakeForms_;  ///< Likewise.
};

/// A hit, touching or a miss, for a test with no more to ask than that. The answers are in that order.
Quiz quizOfThree(const Trace& trace, std::string hit, std::string miss);

/// The last step of the run that the pointer or stepping has come to.
size_t stepInFocus(const Sketch& sketch);

/// Whether a variable has been given a value by then.
bool hasValue(const Run& run, std::string_view name, size_t lastStep = std::numeric_limits<size_t>::max());

}  // namespace hitbox
