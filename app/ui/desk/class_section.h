#pragma once

#include "ui/desk/desk_section.h"

namespace hitbox {

std::unique_ptr<DeskSection> makeClassSection(Shell& shell, Host& host);

}  // namespace hitbox
