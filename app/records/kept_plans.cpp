#include "records/kept_plans.h"

#include "base/message.h"
#include "records/json_document.h"

namespace hitbox {

KeptPlans mergedPlans(const KeptPlans& base, const KeptPlans& mine, KeptPlans theirs) {
    for (const auto& [key, text] : base) {
        // One that another window has changed meanwhile is not deleted.
        const auto other = theirs.find(key);
        if (mine.count(key) == 0 && other != theirs.end() && other->second == text) theirs.erase(other);
    }
    for (const auto& [key, text] : mine) {
        const auto before = base.find(key);
        if (before == base.end() || before->second != text) theirs[key] = text;
    }
    return theirs;
}

KeptPlans readKeptPlans(const NamedFile& file) {
    try {
        return parseDocument(file, kKeptPlansFormat).at("plans").get<KeptPlans>();
    } catch (const Json::exception& error) {
        throw InputError({file.name, 0, tr("these are not Hitbox's lesson plans: {}", causeOf(error))});
    }
}

std::string writeKeptPlans(const KeptPlans& plans) {
    return documentText({{"format", kKeptPlansFormat}, {"plans", plans}});
}

}  // namespace hitbox
