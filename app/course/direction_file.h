#pragma once

#include "course/course.h"
#include "course/glossary.h"

namespace hitbox {

/// Turns what is written under each turn into the page's directions. Each is read against the picture as the earlier
/// ones have left it. Throws InputError.
class DirectionReader {
public:
    /// The page must outlive the reader, and have its scene, staging, game and dialogue.
    explicit DirectionReader(Page& page) : page_(page), rehearsal_(page) {}

    /// `first` is the number of the first of these turns.
    void readTurns(const std::vector<Turn>& turns, size_t first);

    /// The task's `directions` key, if it has one.
    void readForTask(const TomlField& task);

private:
    void read(const WrittenDirection& written, size_t turn);
    void add(decltype(Direction::action) action);
    void readReveals(std::string_view list, bool shown);
    void readPoints(std::string_view list);
    void readMove(const std::string& text);
    void readAdjustment(const std::string& text);
    void readCue(const WrittenDirection& written);
    void readFrame(const std::string& text);
    void readDrawing(std::string_view text);
    void readErasing(std::string_view text);

    Reveal revealOf(const std::string& name, bool shown) const;
    Shape stopOf(size_t shape, const Shape& from, std::string_view step) const;
    size_t needShape(std::string_view name) const;

    /// The page's shapes as they now stand, or the pair that its game starts with.
    const Scene& scene() const { return page_.game ? opening().pair : rehearsal_.tableau().scene; }

    struct Opening {
        Scene pair;
        Glossary glossary;
    };

    /// Worked out only if a direction needs it: a game may be thousands of steps in.
    const Opening& opening() const;

    Page& page_;
    Rehearsal rehearsal_;
    mutable std::optional<Opening> opening_;
    size_t turn_ = 0;
    int line_ = 0;
};

}  // namespace hitbox
