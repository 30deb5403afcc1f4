#pragma once

#include <span>

#include "trace/routine.h"

namespace hitbox {

/// Members of records that are known to be zero, by name.
using ZeroMembers = std::span<const std::string_view>;

/// The routine and its helpers as they would be written if records had no such members: `x - origin_x` becomes `x`.
/// Every statement is kept, so a run of either has the same steps.
RoutineRef withoutMembers(const Routine& routine, ZeroMembers zeros);

/// An argument for that routine.
Value withoutMembers(const ValueType& type, const Value& value, ZeroMembers zeros);

}  // namespace hitbox
