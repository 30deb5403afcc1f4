#pragma once

#include "records/progress.h"

namespace hitbox {

/// What a learner gives to their teacher. Its file is a progress file with a few more keys, so it is a backup too.
struct HandIn {
    std::string learner;  ///< Empty in the progress of someone who has never given a name.
    Progress progress;    ///< With the code of both languages, as drafts.
    int64_t savedAt = 0;  ///< Seconds since 1970, by the learner's clock. 0 in a plain progress file.
    std::string planId;   ///< Of the plan that was being followed, if any. It is its list of pages: "2, 5, 20-29".
    std::string planTitle;

    friend bool operator==(const HandIn&, const HandIn&) = default;
};

/// Named for the learner, as every system allows. Drafts are left out as writeProgress() leaves them out.
NamedFile writeHandIn(const HandIn& handIn);

/// Also reads a plain progress file of any format. Throws InputError, and NewerFormat for a file from a later Hitbox.
HandIn readHandIn(const NamedFile& file);

}  // namespace hitbox
