#pragma once

#include "checker/cases.h"
#include "checker/protocol.h"

namespace hitbox {

/// What a survey shows of one function, called in the likeliest of its ways.
struct Behaviour {
    const SurveyedFunction* function = nullptr;
    size_t index = 0;  ///< Of the function, in the survey.
    size_t way = 0;

    bool right = false;           ///< On every sample.
    bool nearlyRight = false;     ///< On nine in ten.
    bool varies = false;          ///< It says both hit and miss.
    bool decides = false;         ///< Its results read as yes or no.
    bool givesNoVerdict = false;  ///< It returns nothing, or words.
    bool readsBoth = false;       ///< Something of each shape.
    bool readsSizes = false;      ///< A size of each shape that has one.
    bool readsTwoSizes = false;   ///< Of one shape.
    bool readsAll = false;
    bool asksSomethingElse = false;  ///< Whether one shape holds the other, which side is hit, or where one is heading.
    size_t misfits = 0;              ///< Sizes and edges that it reads, and that these kinds of shape do not have.

    const Trial& trial() const { return function->ways[way]; }
    bool throws() const { return trial().thrown.has_value(); }

    /// Whether it is an attempt at the task, be it a wrong one.
    bool isTest() const {
        return right || ((decides || (throws() && function->returns)) && readsBoth && readsSizes && misfits == 0 &&
                         !asksSomethingElse);
    }
};

/// For each function that has a way to take the shapes. They point into `functions`.
std::vector<Behaviour> behavioursOf(std::span<const SurveyedFunction> functions, const CodeTask& task,
                                    const CaseSet& samples);

}  // namespace hitbox
