#pragma once

#include <span>

#include "base/message.h"
#include "ui/toolkit/column.h"
#include "ui/toolkit/icons.h"

namespace hitbox {

struct ButtonStyle {
    bool primary = false;
    bool quiet = false;  ///< No box until it is pointed at.
    bool selected = false;
    bool enabled = true;
    bool wide = false;  ///< Fills the row, with its label at the left.
    bool atRight = false;
    Ink ink = Ink::Accent;
    ControlRole role = ControlRole::Button;
    std::string spoken;  ///< The label, where the one that is drawn is only a sign.
};

bool button(Column& column, const std::string& id, std::string_view label, const ButtonStyle& style = {});
bool button(Column& column, const std::string& id, const std::vector<TextRun>& label, const ButtonStyle& style = {});
double buttonWidth(const Ui& ui, std::string_view label);

/// The style gives its spoken label. In the role of a menu button, it opens the dialog of the same id.
bool iconButton(Column& column, const std::string& id, Icon icon, const ButtonStyle& style);

/// A button that opens the dialog of the same id under itself.
void menuButton(Column& column, const std::string& id, std::string_view label, const ButtonStyle& style = {});

/// A row of a menu. Choosing it closes the menu.
bool menuItem(Column& column, const std::string& id, std::string_view label, bool selected = false);

enum class AnswerMark {
    Open,
    Voted,   ///< Chosen, and not yet judged.
    Closed,  ///< Neither chosen nor right, once the question is over.
    Right,
    Wrong
};

/// One of a question's answers, numbered from 1; its digit chooses it too.
bool answerButton(Column& column, size_t index, const std::vector<TextRun>& label, AnswerMark mark);

// These return true when they change the value.
bool checkBox(Column& column, const std::string& id, std::string_view label, bool& value);
bool choice(Column& column, const std::string& id, std::span<const Message> labels, size_t& chosen);

template <class Enum>
bool choiceOf(Column& column, const std::string& id, std::span<const Message> labels, Enum& value) {
    auto chosen = static_cast<size_t>(value);
    const bool changed = choice(column, id, labels, chosen);
    value = static_cast<Enum>(chosen);
    return changed;
}

/// Whole numbers from `low` to `high`, in `box`; the arrow keys move it by one.
bool slider(Ui& ui, const std::string& id, std::string_view label, const Bounds& box, double& value, double low,
            double high, std::string_view spokenValue = {});

/// The same with a caption and the value above it.
bool slider(Column& column, const std::string& id, std::string_view label, double& value, double low, double high);

/// The same for a value that takes only these steps, which rise and are evenly spaced along it.
bool steppedSlider(Column& column, const std::string& id, std::string_view label, double& value,
                   std::span<const double> steps);

/// A name at the left and a value at the right.
void valueRow(Column& column, std::string_view name, std::string_view value, Ink ink = Ink::Text,
              FontRole nameRole = FontRole::Small);

}  // namespace hitbox
