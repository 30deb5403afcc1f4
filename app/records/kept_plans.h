#pragma once

#include <map>
#include <string>

#include "base/input_error.h"

namespace hitbox {

inline constexpr int kKeptPlansFormat = 1;

/// Lesson plans as the text of their files: the one being followed, and a teacher's own. The course chooses the keys.
using KeptPlans = std::map<std::string, std::string>;

/// Brings each plan that was added, changed or deleted from `base` to `mine` into `theirs`.
KeptPlans mergedPlans(const KeptPlans& base, const KeptPlans& mine, KeptPlans theirs);

/// Throws InputError, and NewerFormat for a file from a later Hitbox.
KeptPlans readKeptPlans(const NamedFile& file);
std::string writeKeptPlans(const KeptPlans& plans);

}  // namespace hitbox
