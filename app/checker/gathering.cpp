#include "checker/gathering.h"

#include <set>

#include "base/text.h"
#include "checker/languages.h"
#include "checker/source_file.h"

namespace hitbox {
namespace {

constexpr size_t kMostSiblings = 60;
constexpr size_t kMostSiblingBytes = size_t{400} * 1024;

/// "game/js/../lib/a.js" as "game/lib/a.js".
std::string withoutDetours(std::string_view path) {
    std::vector<std::string_view> steps;
    for (const std::string_view step : split(path, '/')) {
        if (step == ".." && !steps.empty() && steps.back() != ".." && !steps.back().empty()) {
            steps.pop_back();
        } else if (step != "." && (!step.empty() || steps.empty())) {
            steps.push_back(step);
        }
    }
    std::string plain;
    for (const std::string_view step : steps) plain.append(step).append("/");
    return plain.substr(0, plain.size() - 1);
}

/// The paths that the quoted texts and Python imports of a file could mean. Most lead nowhere.
std::vector<std::string> pathsNamedIn(const NamedFile& file) {
    constexpr size_t kLongestPath = 200;
    const std::string folder = file.name.substr(0, file.name.rfind('/') + 1);
    std::vector<std::string> paths;
    for (const std::string_view line : split(file.bytes, '\n')) {
        if (line.starts_with("from ") || line.starts_with("import ")) {
            const std::vector<std::string_view> parts = words(line);
            if (parts.size() > 1) paths.push_back(withoutDetours(folder + replaced(parts[1], ".", "/") + ".py"));
        }
        const std::string quotedAlike = replaced(line, "'", "\"");
        for (const std::string_view text : split(quotedAlike, '"')) {
            if (text.size() > kLongestPath || text.starts_with('/') || text.find(':') != std::string_view::npos)
                continue;
            if (languageOfFile(text) == nullptr && !text.starts_with("./") && !text.starts_with("../")) continue;
            const std::string path = withoutDetours(folder + std::string(text));
            // TypeScript imports a .ts file under the name that it will have once it is compiled.
            if (path.ends_with(".js")) paths.push_back(path.substr(0, path.size() - 2) + "ts");
            for (const char* ending : {"", ".js", ".ts", "/index.js", "/index.ts"}) paths.push_back(path + ending);
        }
    }
    return paths;
}

}  // namespace

std::vector<std::string> thoseNamedIn(const NamedFile& file, std::vector<std::string> paths) {
    const std::vector<std::string> listed = pathsNamedIn(file);
    const std::set<std::string> named(listed.begin(), listed.end());
    std::erase_if(paths, [&](const std::string& path) { return !named.contains(withoutDetours(path)); });
    return paths;
}

std::vector<NamedFile> siblingsOf(const NamedFile& source, const FileFinder& find,
                                  const std::vector<std::string>& neighbours) {
    std::vector<NamedFile> siblings;
    std::set<std::string> tried{withoutDetours(source.name)};
    size_t bytes = 0;
    const auto take = [&](const std::string& path) {
        if (siblings.size() == kMostSiblings || !isCodeLike(path, source.name)) return;
        if (!tried.insert(withoutDetours(path)).second) return;
        const std::optional<NamedFile> file = find(path);
        if (!file || bytes + file->bytes.size() > kMostSiblingBytes) return;
        try {
            siblings.push_back({decodeFileName(path), decodeSource(*file)});
            bytes += file->bytes.size();
        } catch (const InputError&) {
            return;  // It has a row of its own if it was asked about.
        }
    };
    for (const std::string& path : pathsNamedIn(source)) take(path);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (size_t next = 0; next < siblings.size(); ++next) {
        for (const std::string& path : pathsNamedIn(siblings[next])) take(path);
    }
    for (const std::string& path : neighbours) take(path);
    return siblings;
}

}  // namespace hitbox
