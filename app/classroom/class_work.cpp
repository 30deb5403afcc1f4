#include "classroom/class_work.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/message.h"
#include "base/text.h"
#include "checker/languages.h"
#include "checker/source_file.h"
#include "classroom/names.h"
#include "classroom/owners.h"

namespace hitbox {
namespace {

using Use = FoundFile::Use;

/// A game has JSON files of its own, which are nobody's fault.
bool isOtherJson(const NamedFile& file, const std::string& fileName) {
    const std::string name = lowerCase(fileName);
    if (name.find("hitbox") != std::string::npos || name.find("progress") != std::string::npos) return false;
    if (file.bytes.find("\"courses\"") != std::string::npos) return false;
    const std::string_view text = trimmed(file.bytes);
    return text.ends_with('}') || text.ends_with(']') || file.bytes.size() > kMaxFileBytes;
}

void readProgressOf(FoundFile& found) {
    NamedFile file{decodeFileName(found.file.path)};
    try {
        file.bytes = found.file.read(kMaxFileBytes);
        HandIn handIn = readHandIn(file);
        if (handIn.progress.courses.empty() && handIn.learner.empty() && isOtherJson(file, found.file.steps.back()))
            return;
        handIn.learner = composedName(handIn.learner);
        found.handIn = std::move(handIn);
        found.use = Use::Progress;
    } catch (const InputError& error) {
        if (isOtherJson(file, found.file.steps.back())) return;
        found.problem = {file.name, error.problem().line, error.problem().cause};
        found.use = Use::Unreadable;
    }
}

FoundFile examined(WorkFile file) {
    FoundFile found{std::move(file)};
    const std::string& name = found.file.steps.back();
    if (!found.file.fault.empty()) {
        found.problem = {decodeFileName(found.file.path), 0, found.file.fault};
        found.use = Use::Unreadable;
    } else if (mayBeProgress(name)) {
        readProgressOf(found);
    }
    if (found.use == Use::None && (found.file.singledOut || languageOfFile(name) != nullptr)) found.use = Use::Code;
    return found;
}

bool isEarlier(const FoundFile* one, const FoundFile* other) {
    const auto age = [](const FoundFile& found) {
        size_t pages = 0;
        for (const auto& [id, course] : found.handIn->progress.courses)
            pages += course.done.size() + course.seen.size();
        return std::tuple(found.handIn->savedAt, found.attempt, pages);
    };
    return age(*one) < age(*other);
}

const FoundFile* latestProgressOf(const FileOwner& owner) {
    const FoundFile* latest = nullptr;
    for (const FoundFile* found : owner.files) {
        if (found->handIn && (latest == nullptr || !isEarlier(found, latest))) latest = found;
    }
    return latest;
}

/// Progress only grows, short of a reset. If it has not, two people of one name wrote the files.
bool carriesOn(const Progress& earlier, const Progress& later) {
    for (const auto& [id, before] : earlier.courses) {
        const auto found = later.courses.find(id);
        if (found == later.courses.end() || found->second.resets > before.resets) continue;
        const CourseProgress& after = found->second;
        if (!std::includes(after.done.begin(), after.done.end(), before.done.begin(), before.done.end())) return false;
        for (const auto& [page, task] : before.tasks) {
            const auto now = after.tasks.find(page);
            if (now == after.tasks.end() || overlaid(now->second, task) != now->second) return false;
        }
    }
    return true;
}

bool areOneLearner(const FileOwner& one, const FileOwner& other) {
    using Kind = FileOwner::Kind;
    const bool samePlace = one.place == other.place;
    if (one.kind == Kind::Platform && other.kind == Kind::Platform && samePlace) return false;
    const FoundFile* first = latestProgressOf(one);
    const FoundFile* second = latestProgressOf(other);
    if (first != nullptr && second != nullptr) {
        // The numbers that Drive gives to copies are in no particular order.
        return carriesOn(first->handIn->progress, second->handIn->progress) ||
               carriesOn(second->handIn->progress, first->handIn->progress);
    }
    const auto isOneHandIn = [](const FileOwner& owner) {
        return owner.kind == Kind::LooseFile && owner.files[0]->handIn;
    };
    return samePlace || isOneHandIn(one) || isOneHandIn(other);
}

/// The name that a learner typed is better than one that was made from a file's. A platform's own is not.
void takeSignature(FileOwner& owner) {
    const FoundFile* progress = latestProgressOf(owner);
    if (progress == nullptr) return;
    const std::string& signature = progress->handIn->learner;
    const bool isPreferred =
        owner.kind == FileOwner::Kind::Zip || (owner.runTogether && spellsOut(signature, owner.name));
    if (isPreferred && !signature.empty()) owner.name = signature;
    // Unsigned, "project.zip" and "project (1).zip" are as likely to be two learners' as two attempts.
    if (owner.kind == FileOwner::Kind::Zip && signature.empty()) return;
    if (owner.kind != FileOwner::Kind::LooseFile) owner.key = nameKey(copyName(owner.name).original);
}

std::vector<FileOwner> joinedByLearner(std::vector<FileOwner> owners) {
    // Those with progress come first, so that loose code finds them.
    std::stable_partition(owners.begin(), owners.end(), [](const FileOwner& owner) { return latestProgressOf(owner); });
    std::vector<FileOwner> joined;
    std::map<std::string, std::vector<size_t>> byKey;
    for (FileOwner& owner : owners) {
        takeSignature(owner);
        std::vector<size_t>& namesakes = byKey[owner.key];
        const auto same = std::find_if(namesakes.begin(), namesakes.end(),
                                       [&](size_t index) { return areOneLearner(joined[index], owner); });
        if (same == namesakes.end()) {
            if (!owner.key.empty()) namesakes.push_back(joined.size());
            joined.push_back(std::move(owner));
            continue;
        }
        FileOwner& whole = joined[*same];
        if (whole.kind != FileOwner::Kind::Platform && copyName(whole.name).number != 0) whole.name = owner.name;
        whole.files.insert(whole.files.end(), owner.files.begin(), owner.files.end());
        whole.late = whole.late || owner.late;
    }
    return joined;
}

void takeProgress(Learner& learner, const FileOwner& owner) {
    const FoundFile* latest = latestProgressOf(owner);
    if (latest == nullptr) return;
    learner.handIn = latest->handIn;
    learner.handInPath = decodeFileName(latest->file.path);
    const auto others = std::count_if(owner.files.begin(), owner.files.end(), [&](const FoundFile* found) {
        return found->handIn && found->handIn != latest->handIn;
    });
    if (others > 0) {
        learner.notes.push_back(trn("Progress was handed in {} time. The latest counts: {}.",
                                    "Progress was handed in {} times. The latest counts: {}.",
                                    static_cast<size_t>(others) + 1, latest->file.steps.back()));
    }
    const std::string& signature = latest->handIn->learner;
    if (!spellsOut(signature, owner.name) && !spellsOut(owner.name, signature))
        learner.notes.push_back(tr("The progress file is signed {}.", inQuotes(signature)));
}

/// Canvas calls a second "game.js" "game-1.js". Without a "game.js", "part-1.js" and "part-2.js" are two files.
std::string pathOfFirstUpload(const std::string& path, const std::set<std::string>& paths) {
    const std::string_view stem = stemOf(path);
    const size_t dash = stem.find_last_not_of("0123456789");
    if (dash == std::string_view::npos || dash + 1 == stem.size() || stem[dash] != '-') return path;
    const std::string first = path.substr(0, dash) + path.substr(stem.size());
    return paths.contains(first) ? first : path;
}

void takeCode(Learner& learner, const FileOwner& owner, const FoundFile* firstOfAll) {
    std::set<std::string> paths;
    for (const FoundFile* found : owner.files) paths.insert(found->ownPath);
    std::map<std::string, size_t> places;
    std::set<size_t> repeated;
    for (const FoundFile* found : owner.files) {
        if (found->use != Use::Code) continue;
        CodeFile code{.file = found->file,
                      .ownPath = owner.runTogether ? pathOfFirstUpload(found->ownPath, paths) : found->ownPath,
                      .sourcePath = found->sourcePath,
                      .attempt = found->attempt,
                      .order = static_cast<size_t>(found - firstOfAll),
                      .alone = found->alone || found->file.singledOut};
        const auto [place, isNew] = places.emplace(code.ownPath, learner.code.size());
        if (isNew || code.file.singledOut) {
            learner.code.push_back(std::move(code));
            continue;
        }
        CodeFile& kept = learner.code[place->second];
        if (code.attempt != kept.attempt) repeated.insert(place->second);
        if (code.attempt > kept.attempt) std::swap(code, kept);
        // The other files still import it by its first name.
        const auto folderOf = [](const std::string& path) { return path.substr(0, path.rfind('/') + 1); };
        if (folderOf(code.sourcePath) == folderOf(kept.sourcePath) && code.sourcePath.size() < kept.sourcePath.size())
            kept.sourcePath = code.sourcePath;
    }
    if (repeated.empty()) return;
    learner.notes.push_back(tr("Code was handed in more than once. The latest counts: {}.",
                               decodeFileName(learner.code[*repeated.begin()].file.path)));
}

Learner learnerOf(const FileOwner& owner, const FoundFile* firstOfAll) {
    const FoundFile* first = *std::min_element(owner.files.begin(), owner.files.end());
    Learner learner{.name = trimmed(owner.name).empty() ? tr("No name") : tidyLearnerName(owner.name),
                    .late = owner.late,
                    .fromPlatform = owner.kind == FileOwner::Kind::Platform,
                    .order = static_cast<size_t>(first - firstOfAll),
                    .firstPath = decodeFileName(first->file.path)};
    takeProgress(learner, owner);
    takeCode(learner, owner, firstOfAll);
    for (const FoundFile* found : owner.files) {
        if (found->use == Use::Unreadable) learner.problems.push_back(found->problem);
    }
    if (!learner.handIn && learner.code.empty() && learner.problems.empty()) {
        learner.notes.push_back(
            tr("They handed in neither progress nor code, but files such as {}.", owner.files.front()->ownPath));
    }
    return learner;
}

/// `owners` are the learners' own, in the same order.
void tellNamesakesApart(std::vector<Learner>& learners, const std::vector<FileOwner>& owners) {
    std::map<std::string, std::vector<size_t>> byName;
    for (size_t index = 0; index < learners.size(); ++index) byName[nameKey(learners[index].name)].push_back(index);
    for (const auto& [key, namesakes] : std::map(byName)) {
        if (namesakes.size() < 2) continue;
        size_t number = 0;
        for (const size_t index : namesakes) {
            Learner& learner = learners[index];
            std::string name;
            for (std::string mark = owners[index].id; name.empty(); mark.clear()) {
                name = fmt::format("{} ({})", learner.name, mark.empty() ? std::to_string(++number) : mark);
                if (!byName.try_emplace(nameKey(name)).second) name.clear();
            }
            learner.name = name;
            if (owners[index].id.empty())
                learner.notes.push_back(tr(
                    "Other work bears the same name, but seems to be someone else's. This is {}.", learner.firstPath));
        }
    }
}

void sortByName(std::vector<Learner>& learners) {
    std::multimap<std::string, Learner> sorted;
    for (Learner& learner : learners) {
        std::string key = sortingKey(learner.name);
        sorted.emplace(std::move(key), std::move(learner));
    }
    learners.clear();
    for (auto& [key, learner] : sorted) learners.push_back(std::move(learner));
}

}  // namespace

const CourseProgress& Learner::recordOf(const std::string& course) const {
    static const CourseProgress kNone;
    if (!handIn) return kNone;
    const auto found = handIn->progress.courses.find(course);
    return found == handIn->progress.courses.end() ? kNone : found->second;
}

bool ClassWork::hasAnything() const {
    return std::any_of(learners.begin(), learners.end(), [](const Learner& learner) {
        return learner.handIn || !learner.code.empty() || !learner.problems.empty();
    });
}

std::string otherCourseOf(const ClassWork& work, const std::string& course) {
    std::map<std::string, size_t> workers;
    for (const Learner& learner : work.learners) {
        if (!learner.handIn) continue;
        for (const auto& [id, record] : learner.handIn->progress.courses) {
            if (!record.done.empty()) ++workers[id];
        }
    }
    if (workers.empty() || workers.contains(course)) return {};
    return std::max_element(workers.begin(), workers.end(),
                            [](const auto& a, const auto& b) { return a.second < b.second; })
        ->first;
}

ClassWork readClass(std::vector<WorkFile> offered) {
    std::vector<FoundFile> files;
    size_t codeFiles = 0;
    for (WorkFile& file : withZipsOpened(std::move(offered))) {
        const FoundFile& found = files.emplace_back(examined(std::move(file)));
        if (found.use == Use::Code && !found.file.singledOut && ++codeFiles > kMostCodeFiles)
            throw InputError({found.file.steps.front(), 0, tr("the folder has over 5,000 files of code")});
    }
    if (files.size() == 1 && files[0].file.steps.size() == 1 && !files[0].file.fault.empty())
        throw InputError(files[0].problem);

    ClassWork work;
    const std::vector<FileOwner> owners = joinedByLearner(ownersOf(files));
    for (const FileOwner& owner : owners) work.learners.push_back(learnerOf(owner, files.data()));
    tellNamesakesApart(work.learners, owners);
    sortByName(work.learners);
    for (const FoundFile& found : files) {
        if (found.sourcePath.empty()) work.passedOver.push_back(decodeFileName(found.file.path));
    }
    return work;
}

}  // namespace hitbox
