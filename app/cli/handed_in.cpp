#include "cli/handed_in.h"

#include <set>
#include <thread>

#include "base/text.h"
#include "platform/files.h"
#include "ui/desk/class_disk.h"

namespace hitbox {

std::vector<WorkFile> filesHandedIn(const std::vector<std::string>& paths) {
    std::vector<WorkFile> files = workOnDisk(paths);
    const std::set<std::string> named(paths.begin(), paths.end());
    for (WorkFile& file : files) {
        file.inClassFolder = !named.contains(file.path);
        file.singledOut = !file.inClassFolder && pathKind(file.path) != PathKind::Folder;
    }
    return files;
}

const CodeTask& requireCodeTask(const std::string& id) {
    const std::vector<std::string_view> ids = codeTaskIds();
    if (const auto index = indexOfName(id, ids)) return allCodeTasks()[*index];
    throw InputError(withNameAdvice(tr("unknown task {}", inQuotes(id)), id, ids));
}

size_t checkingWorkers() {
    constexpr size_t kMostWorkers = 4;  // Each may take half a gigabyte.
    return std::min<size_t>(std::thread::hardware_concurrency(), kMostWorkers);
}

}  // namespace hitbox
