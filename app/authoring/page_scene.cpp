#include "authoring/page_scene.h"

#include "authoring/front_matter.h"
#include "base/number.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "scene/crowd_file.h"
#include "scene/scene_file.h"
#include "scene/shape_text.h"
#include "scene/world_file.h"

namespace hitbox {
namespace {

using KeyValues = std::vector<std::pair<std::string, std::string>>;

/// Lines of "key = value" as one inline table. Headers and blank lines are passed over.
std::string inlineTable(std::string_view lines) {
    std::vector<std::string_view> pairs = split(lines, '\n');
    std::erase_if(pairs, [](std::string_view line) { return line.empty() || line.starts_with('['); });
    return fmt::format("{{ {} }}", fmt::join(pairs, ", "));
}

/// The lines of a scene's file from a table's header up to the next.
std::string tableInFile(const Scene& scene, std::string_view header) {
    const std::string file = writeScene(scene, ImagePlace::KeptApart);
    const size_t start = std::min(file.find(header), file.size());
    return file.substr(start, file.find("\n\n", start) - start);
}

std::string shapeValue(const SceneShape& entry) {
    const std::string text = shapeText(entry);
    if (entry.body == Body() && entry.name.find_first_of("=:") == std::string::npos) return tomlString(text);
    Scene alone{{entry}};
    alone.shapes[0].picture.reset();
    return inlineTable(tableInFile(alone, "[[shape]]"));
}

std::string shapesValue(const Scene& scene) {
    constexpr size_t kLongestLine = 80;
    std::vector<std::string> values;
    for (const SceneShape& entry : std::span(scene.shapes).first(shapesToList(scene)))
        values.push_back(shapeValue(entry));
    const std::string line = fmt::format("[{}]", fmt::join(values, ", "));
    return line.size() <= kLongestLine ? line : fmt::format("[\n  {},\n]", fmt::join(values, ",\n  "));
}

/// The keys that both a page and a solution can have. An empty value stands for the default.
KeyValues settingsOf(const Scene& scene) {
    return {{"touching", scene.touching ? tomlString(std::string(nameOf(*scene.touching))) : ""},
            {"cure", tomlString(std::string(nameOf(scene.cure)))},
            {"swing", exactNumber(scene.axis.swing)},
            {"axis", scene.axis.tried ? std::to_string(*scene.axis.tried + 1) : ""},
            {"throw", scene.motion ? inlineTable(tableInFile({.motion = scene.motion}, "[throw]")) : ""}};
}

KeyValues changedSettings(const Scene& before, const Scene& after) {
    const KeyValues old = settingsOf(before);
    KeyValues changed = settingsOf(after);
    std::erase_if(changed, [&](const auto& setting) { return std::count(old.begin(), old.end(), setting) > 0; });
    return changed;
}

Scene readableScene(const std::string& page) {
    std::optional<Scene> scene = sceneOfPage(page);
    if (!scene) throw InputError(tr("The lines between +++ and +++ have a fault. Mend that first."));
    return std::move(*scene);
}

/// What a page's keys call a shape.
std::string nameInKeys(const Scene& scene, size_t index) {
    if (!scene.shapes[index].name.empty()) return scene.shapes[index].name;
    return lowerCase(scene.nameOf(index));
}

std::string asTomlKey(const std::string& name) {
    const bool bare = lowerCase(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
    return bare ? name : tomlString(name);
}

/// Until the author writes better ones.
std::string wordsForPicture(const std::string& path) {
    const std::string leaf = leafOf(path);
    const std::string words = replaced(asFileName(leaf.substr(0, leaf.rfind('.'))), "-", " ");
    return words.empty() ? tr("A picture") : words;
}

}  // namespace

std::optional<Scene> sceneOfPage(const std::string& page) {
    try {
        FrontMatter front(page);
        // A task is often half written when its author turns to the canvas.
        front.remove("", "task");
        return readSceneKeys(front.parsed(""));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string withScene(const std::string& page, const Scene& scene) {
    const Scene before = readableScene(page);
    FrontMatter front(page);
    if (front.hasTable("game") || front.valueOf("", "game") || lowerCase(front.textOf("task", "kind")) == "code")
        throw InputError(tr("A page with a game or a code task brings its own shapes."));
    if (shapesValue(before) != shapesValue(scene)) {
        front.remove("", "shape");
        front.set("", "shapes", shapesValue(scene));
    }
    KeyValues changed = changedSettings(before, scene);
    if (std::pair(before.a, before.b) != std::pair(scene.a, scene.b)) {
        const bool usual = !scene.hasPair() || (scene.a == 0 && scene.b == 1);
        changed.emplace_back("pair", usual ? "" : fmt::format("[{}, {}]", scene.a + 1, scene.b + 1));
    }
    for (const auto& [key, value] : changed) value.empty() ? front.remove("", key) : front.set("", key, value);
    return front.page();
}

bool takesArrangedSolution(const std::string& page) {
    const FrontMatter front(page);
    const std::string kind = comparableName(front.textOf("task", "kind"));
    if (!front.hasTable("task") || (!kind.empty() && kind != "arrange")) return false;
    const std::optional<Scene> scene = sceneOfPage(page);
    return scene && scene->hasPair() && !scene->world;
}

std::string withSolution(const std::string& page, const Scene& solved) {
    const Scene start = readableScene(page);
    if (!takesArrangedSolution(page)) throw InputError(tr("Only a task of arranging shapes has such a solution."));
    const auto matches = [](const SceneShape& a, const SceneShape& b) {
        return a.name == b.name && areSameKind(a.shape, b.shape);
    };
    if (!std::equal(start.shapes.begin(), start.shapes.end(), solved.shapes.begin(), solved.shapes.end(), matches))
        throw InputError(tr("These are not the page's own shapes. Write them as its scene first."));

    std::string lines;
    for (size_t index = 0; index < start.shapes.size(); ++index) {
        const Shape& shape = solved.shapes[index].shape;
        if (shape != start.shapes[index].shape)
            lines += fmt::format("{} = {}\n", asTomlKey(nameInKeys(start, index)), tomlString(shapeText(shape)));
    }
    for (const auto& [key, value] : changedSettings(start, solved)) {
        if (!value.empty()) lines += fmt::format("{} = {}\n", key, value);
    }
    if (lines.empty()) throw InputError(tr("The shapes are where the page starts. Move them to the answer first."));
    FrontMatter front(page);
    front.set("task", "solution", inlineTable(lines));
    return front.page();
}

std::string addPicture(Manuscript& manuscript, const NamedFile& file) {
    const Image image = Image::checked(file);
    size_t bytes = image.bytes().size();
    for (const auto& [path, other] : manuscript.pictures) {
        if (other == image) return path;
        bytes += other.bytes().size();
    }
    if (bytes > kMaxCourseImageBytes) throw InputError({file.name, 0, tr("a course's pictures may take 64 MB in all")});
    const std::string leaf = leafOf(file.name);
    const std::string words = asFileName(leaf.substr(0, leaf.rfind('.')));
    const std::string stem = "pictures/" + (words.empty() ? "picture" : words);
    const auto isTaken = [&](const std::string& path) {
        return std::any_of(manuscript.pictures.begin(), manuscript.pictures.end(),
                           [&](const auto& picture) { return caseFolded(picture.first) == path; });
    };
    std::string path = stem + ".png";
    for (int copy = 2; isTaken(path); ++copy) path = fmt::format("{}-{}.png", stem, copy);
    manuscript.pictures.emplace(path, image);
    return path;
}

std::string withShapePicture(const std::string& page, size_t shape, const std::string& path) {
    const Scene scene = readableScene(page);
    if (shape >= scene.shapes.size())
        throw InputError(tr("These are not the page's own shapes. Write them as its scene first."));
    FrontMatter front(page);
    const std::string name = nameInKeys(scene, shape);
    const TomlField keys = front.parsed("");
    for (const TomlField& picture : keys.itemsOf("picture")) {
        const TomlField& named = picture.need("shape");
        const TomlField& file = picture.need("file");
        if (!named.isText() || shapeNamed(named, named.text(), scene) != shape) continue;
        const auto line =
            static_cast<size_t>(split(page, '\n')[static_cast<size_t>(file.line() - 1)].data() - page.data());
        if (const size_t at = page.find(file.text(), line); at != std::string::npos)
            return std::string(page).replace(at, file.text().size(), path);
    }
    front.append(fmt::format("\n[[picture]]\nshape = {}\nfile = {}\nalt = {}\n", tomlString(name), tomlString(path),
                             tomlString(wordsForPicture(path))));
    return front.page();
}

std::string withDialoguePicture(const std::string& page, size_t caret, const std::string& path) {
    const bool inDialogue = caret >= FrontMatter(page).bodyStart();
    const size_t last = page.find_last_not_of('\n') + 1;
    const size_t place = inDialogue ? std::min(page.find('\n', caret), last) : last;
    const bool plain = path.find_first_of(" ()") == std::string::npos;
    const std::string_view rest = std::string_view(page).substr(place);
    const bool endsParagraph = rest.starts_with("\n\n") || place == last;
    return fmt::format("{}\n\n![{}]({}){}{}", page.substr(0, place), wordsForPicture(path),
                       plain ? path : "<" + path + ">", endsParagraph ? "" : "\n", rest);
}

}  // namespace hitbox
