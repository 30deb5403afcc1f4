#pragma once

#include "checker/code_report.h"
#include "figure/annotations.h"
#include "scene/scene.h"

namespace hitbox {

/// A counterexample as a picture. Nothing in it says whose code it came from.
struct Evidence {
    Scene scene;  ///< It compares with the mistaken method, where that is one which can be shaded.
    std::vector<Drawing> drawings;
    bool origins = false;
    bool isOfNumbers = false;
    std::string rightAnswer;
    std::string givenAnswer;

    /// The shapes and the drawings.
    Bounds room() const;
};

/// Requires a counterexample.
Evidence evidenceOf(const CodeReport& report, const CodeTask& task);

}  // namespace hitbox
