#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/outcome.h"
#include "checker/recording.h"

// What the checker says to a language's harness, and hears back. The harness loads files and calls functions. It never
// learns a right answer: choosing a function, conventions, shrinking and mistakes are the checker's, for every
// language.
//
// A request is one line of JSON. If it has "shapes", the two lines of encodePairs() follow (pair_encoding.h). A reply
// is one JSON object. Unknown keys are ignored on both sides, and a key that is left out is false, zero or empty.
//
//   "shapes": [{"kind": "circle", "fields": ["x", "y", "radius"]}, {"kind": "rect", "fields": ["x", "y", ...]}]
//
// says what a case's numbers are, in order. Make each field readable under its own name, and work out the usual aliases
// (w, left, pos) from those. A convention may add fields, such as a square's "size" or a circle's "width". With no
// "fields", as for a polygon, the shape's first number says how many follow, and any "reads" of it are all of it.
// A turned rectangle is of the kind "box", and its x, y is its centre.
//
// {"do": "load", "files": [{"name", "text"}], "quiet": bool, "assertionFailed": text}
//     Reads files[0], the submission, and runs what its functions need. The others are siblings, in which to look for a
//     missing helper. A name may be empty. With "quiet", nothing is logged.
//     -> {"decimalComma": {"line", "text"} if the text has one that runs, "stopped": THROWN for the first top-level
//         statement that failed}
//
// {"do": "survey", "shapes", "only": name}
//     Lists the submission's functions, finds each one's ways to take these shapes, and tries every way on the cases,
//     without logging. With "only", other functions get no ways. One that hangs or floods here just counts as throwing.
//     -> {"functions": [{
//            "name": "Box.overlaps"   unique and printable, the same in every survey
//            "aliases": [...]         other names by which --function finds it
//            "line": 12, "parameters": 1 (those that are required), "exported": bool
//            "returns": bool          whether its text returns a value anywhere
//            "compares": bool         whether its text has a comparison of sizes
//            "loops": bool            whether it has a loop
//            "calls": [3, 4]          the functions of this list that it mentions, directly or through others
//            "ways": [{               the likeliest first; the same shapes always give the same list
//                "numbers": bool      it takes a shape as bare numbers
//                "guessed": bool      neither the parameters' names nor the file's calls say which number is which
//                "order": ["rect.x", ...]            then, what each parameter was given
//                "spare": bool        a last resort: a parameter is left over, or there is none for the shapes
//                "indirect": bool     a shape was put in a list, or in the place of one of the game's own things
//                "answers": "01ux"    a letter for each case (outcome.h); it may stop after a few throws
//                "gives": [...]       which of "boolean" (0 and 1 too), "number", "text", "object", "nothing" came back
//                "reads": [["x", "radius"], ["x"]]   of each shape's "fields", those read, by any alias
//                "absent": ["circle.width"]          read, and not there
//                "effects": bool      it logged, or changes a shape or the game
//                "thrown": THROWN     the first
//            }]}]}
//        or {"more": true} after half a second, as for "run".
//
// {"do": "run", "shapes", "function": name, "way": index, "fresh": bool, "log": bool, "stopAtThrow": bool}
//     Calls it on each case, with new shapes each time. With "fresh", first forgets what earlier calls left in the
//     file's variables, by running it again quietly; if that cannot be done in this engine, the reply is
//     {"restart": true}, and the request comes again in a new one, after a quiet load and without "fresh". With "log",
//     there is room for 50 more lines.
//     -> {"answers", "absent", "thrown": THROWN, "truthy": the first hit that was not `true`, as text,
//         "passedOver": [THROWN for each statement that was passed over for want of a name or a field, up to 20],
//         "borrowed": [the names of the siblings whose code it needs],
//         "quirk": {"name", "line"} for something that Python did, and that would explain a wrong answer: "xor" for a
//         `^ 2`, "whole-rect" for a fraction that a pygame.Rect dropped; or "edges" if a tuple that is only indexed
//         was given a rectangle's edges, and "sizes" if it was given x, y, width, height,
//         "more": true if half a second ran out first; then {"do": "more"} goes on, and replies likewise}
//
// For a task whose function returns numbers, "survey" and "run" have "numbers": 1 or 2. A case's letter is then 1 for
// anything but null, false or nothing, and beside "answers" stand "values": that many for each such case, as text. What
// is no number is "NaN". Such tasks also give the kinds "velocity", "normal" and "mover" (a rectangle with vx and vy).
//
// {"do": "blame", "shapes", "function", "way", "fields": ["circle.size"]}
//     -> {"absent": those of the fields that the answers depend on, as opposed to being looked for with a fallback}
//
// {"do": "trace", "shapes", "function", "way"}
//     As "run", for one case, after a load that had "recorded": true. A loop is stopped after 100,000 turns.
//     -> also {"recording": {"cut": bool, "endless": bool, "functions": [{"first", "last", "spans"}],
//         "steps": [{"kind", "function", "line", "column", "name", "stages", "holds"}]}}, as in recording.h
//
// THROWN is {"cause": {"kind": "error" | "value" | "recursion", "text"}, "line", "field": an absent field that caused
// it, "missing": a name that no file defines, "from": the module that it was to be imported from}.
//
// Any reply may have "log": [lines]. Any may be {"refusal": {"reason", "line", "name", "text", "cause"}} instead, which
// ends the check; refusal.cpp has a sentence for each reason.

namespace hitbox {

/// Why a submission cannot be used any further, worded for the learner.
struct ScriptFailure {
    std::string message;
    int line = 0;
    std::vector<std::string> candidates;
    bool functionMissing = false;
};

struct ThrownError {
    std::string cause;
    int line = 0;
    std::string absentField;  ///< If the call had just read one.
    std::string missingName;
    std::string missingFrom;
};

/// How a function behaved when it was called in one way.
struct Trial {
    bool takesNumbers = false;
    bool guessed = false;
    std::vector<std::string> order;
    bool spare = false;
    bool indirect = false;
    std::vector<Outcome> outcomes;
    std::vector<double> values;
    std::vector<std::string> gives;
    std::vector<std::vector<std::string>> reads;
    std::vector<std::string> absentFields;
    bool hasEffects = false;
    std::optional<ThrownError> thrown;
};

struct SurveyedFunction {
    std::string name;
    std::vector<std::string> aliases;
    int line = 0;
    size_t parameters = 0;
    bool exported = false;
    bool returns = false;
    bool compares = false;
    bool loops = false;
    std::vector<size_t> calls;
    std::vector<Trial> ways;
};

struct Quirk {
    std::string name;  ///< Empty for none.
    int line = 0;
};

/// Any reply, with all its parts joined.
struct ScriptResult {
    std::vector<SurveyedFunction> functions;
    std::vector<Outcome> outcomes;  ///< One for each pair.
    std::vector<double> values;     ///< For a task on numbers.
    std::optional<ThrownError> thrown;
    std::vector<ThrownError> passedOver;
    std::optional<ThrownError> stopped;
    std::vector<std::string> borrowed;
    Quirk quirk;
    Recording recording;
    std::vector<std::string> absentFields;  ///< Read from a shape that lacks them, such as "circle.width".
    std::string truthyResult;               ///< The first result that counted as a hit without being `true`.
    std::string suspicion;  ///< After a load: a sentence on something in the text that would explain a failure.
};

}  // namespace hitbox
