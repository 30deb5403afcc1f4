#pragma once

#include "ui/desk/desk_section.h"

namespace hitbox {

std::unique_ptr<DeskSection> makePlansSection(Shell& shell, Host& host);

}  // namespace hitbox
