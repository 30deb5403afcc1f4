#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "trace/listing.h"

namespace hitbox {

/// A collision test, written once: a routine that takes the shapes and returns whether they hit.
/// Running it gives the verdict and every step on the way (run.h); printing it gives the listings.
class Definition {
public:
    explicit Definition(RoutineRef main);

    const Routine& main() const { return *main_; }

    /// A complete program text, with the helpers that the test calls.
    const std::vector<SourceLine>& lines(Touching touching, Language language) const;
    std::string source(Touching touching, Language language) const;

    /// "<" or "<=": how the first comparison that follows the touching rule is written. Where none does, it is
    /// the "true" or "false" that is returned outright.
    std::string_view ruleOperator(Touching touching) const;

    /// The shape that a variable of a listing refers to.
    Owner ownerOfName(std::string_view name) const;

private:
    /// Each is printed when it is first read: most never are, and printing them all would slow every start.
    /// Its comments are translated, so the key has the catalogue's number too.
    struct Listings {
        std::mutex guard;
        std::map<std::tuple<Touching, Language, size_t>, std::vector<SourceLine>> printed;
    };

    RoutineRef main_;
    std::shared_ptr<Listings> listings_ = std::make_shared<Listings>();
    std::map<std::string, Owner, std::less<>> owners_;
    std::optional<Operation> ruleComparison_;
};

}  // namespace hitbox
