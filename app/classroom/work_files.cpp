#include "classroom/work_files.h"

#include <memory>

#include "archive/paths.h"
#include "archive/zip.h"
#include "base/message.h"
#include "base/text.h"
#include "checker/languages.h"

namespace hitbox {
namespace {

/// A download of exports, an export, and a learner's project.
constexpr int kDeepestZip = 3;

void addSteps(std::vector<std::string>& steps, std::string_view path) {
    for (const std::string_view step : split(path, '/')) steps.emplace_back(step);
}

class ZipOpener {
public:
    void add(WorkFile file, int depth) {
        for (size_t index = 0; index < file.steps.size() && !file.singledOut; ++index) {
            const bool isFolder = index + 1 < file.steps.size();
            // A folder that was itself offered is wanted, whatever its name.
            if ((index > 0 || !isFolder) && isNobodysWork(file.steps[index], isFolder)) return;
        }
        if (file.fault.empty() && isZipName(file.steps.back())) {
            file.fault = open(file, depth);
            if (file.fault.empty()) return;
        }
        if (files.size() == kMostWorkFiles)
            throw InputError({file.steps.front(), 0, tr("the class is over the limit of 50,000 files")});
        files.push_back(std::move(file));
    }

    std::vector<WorkFile> files;

private:
    /// Returns why it could not, or nothing.
    std::string open(const WorkFile& zip, int depth) {
        if (depth == kDeepestZip) return tr("this zip file lies within too many others");
        std::shared_ptr<ZipReader> reader;
        try {
            reader = std::make_shared<ZipReader>(NamedFile{zip.path, zip.read(kMostZipBytes)});
        } catch (const InputError& error) {
            return error.problem().cause;
        }
        if (reader->entries().empty()) return tr("the zip file is empty");

        // Zips within zips share one limit, or a small file could unpack without end.
        size_t wanted = 0;
        for (const ZipEntry& entry : reader->entries()) {
            const bool isRead = mayBeProgress(entry.name) || languageOfFile(entry.name) != nullptr;
            if (isZipName(entry.name) || (isRead && entry.size <= kMaxFileBytes)) wanted += entry.size;
        }
        if (wanted > room_) return tr("with this zip file, the class unpacks to more than the limit of 500 MB");
        room_ -= wanted;

        for (size_t index = 0; index < reader->entries().size(); ++index) {
            const std::string& name = reader->entries()[index].name;
            if (name.empty()) continue;
            WorkFile file{.path = zip.path + "/" + name,
                          .steps = zip.steps,
                          .read = [reader, index](size_t mostBytes) { return reader->read(index, mostBytes); },
                          .inClassFolder = zip.inClassFolder};
            addSteps(file.steps, name);
            add(std::move(file), depth + 1);
        }
        return {};
    }

    size_t room_ = kMostZipBytes;
};

}  // namespace

WorkFile workFileInMemory(NamedFile file) {
    const auto bytes = std::make_shared<const std::string>(std::move(file.bytes));
    WorkFile work{.path = tidyPath(file.name),
                  .read = [bytes](size_t mostBytes) { return bytes->substr(0, mostBytes + 1); }};
    addSteps(work.steps, work.path);
    if (work.steps.empty()) work.steps.emplace_back();
    return work;
}

bool isNobodysWork(std::string_view name, bool isFolder) {
    if (isLitter(name) || (name.starts_with('.') && name != "..")) return true;
    if (isFolder) return name == "node_modules" || name == "__pycache__" || name == "venv";
    return name.ends_with(".min.js") || name.ends_with(".d.ts") || name == "p5.js" || name == "p5.sound.js";
}

bool isZipName(std::string_view name) {
    return lowerCase(name).ends_with(".zip");
}

bool mayBeProgress(std::string_view name) {
    // Some platforms take text files and refuse JSON.
    const std::string lower = lowerCase(name);
    return lower.ends_with(".json") || lower.ends_with(".json.txt");
}

std::vector<WorkFile> withZipsOpened(std::vector<WorkFile> offered) {
    ZipOpener opener;
    for (WorkFile& file : offered) opener.add(std::move(file), 0);
    return std::move(opener.files);
}

}  // namespace hitbox
