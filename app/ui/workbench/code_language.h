#pragma once

#include "platform/host.h"
#include "records/preferences.h"

namespace hitbox {

class Column;
class Shell;

/// The language of the editor, the puzzles and the dialogue. It follows the live code's, where that can be run.
Language codeLanguage(const Preferences& preferences, const Host& host);

/// The ending of a file in it, with its dot.
std::string_view fileEndingOf(Language language);

/// Says whether it can be had here and, if not, tells the user where it can.
bool chooseCodeLanguage(Shell& shell, const Host& host, Language language);

/// JavaScript and Python, side by side.
void drawCodeLanguageChoice(Column& column, Shell& shell, const std::string& id);

/// The same as a menu, for where room is short.
void drawCodeLanguageMenu(Column& column, Shell& shell, const std::string& id);

}  // namespace hitbox
