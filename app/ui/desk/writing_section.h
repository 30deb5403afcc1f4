#pragma once

#include "ui/desk/desk_section.h"

namespace hitbox {

std::unique_ptr<DeskSection> makeWritingSection(Shell& shell, Host& host);

}  // namespace hitbox
