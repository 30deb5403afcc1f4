#include "course/page_file.h"

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "checker/advice.h"
#include "course/direction_file.h"
#include "course/facts.h"
#include "course/page_view.h"
#include "course/staging_file.h"
#include "course/task_file.h"
#include "course/two_languages.h"
#include "course/world_page.h"
#include "scene/scene_file.h"

namespace hitbox {
namespace {

constexpr int kHighestPageNumber = 999'999;

struct PageParts {
    std::string_view frontMatter;
    int frontLine = 0;
    std::string_view body;
    int bodyLine = 0;
};

PageParts splitPage(std::string_view text, const std::string& file) {
    PageParts parts;
    const char* frontStart = nullptr;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        const std::string plain(trimmed(withPlainPunctuation(line)));
        const bool fence = plain == "+++";
        if (frontStart && fence) {
            parts.frontMatter = {frontStart, static_cast<size_t>(line.data() - frontStart)};
            parts.body = text.substr(static_cast<size_t>(line.data() - text.data()) + line.size());
            parts.bodyLine = number;
            return parts;
        }
        if (frontStart || plain.empty()) continue;
        if (!fence) {
            throw InputError({file, number,
                              plain == "---" ? tr("front matter is TOML between +++ lines, not YAML between --- lines")
                                             : tr("a page must start with a line of +++ and its front matter")});
        }
        frontStart = line.data() + line.size();
        parts.frontLine = number;
    }
    throw InputError({file, std::max(parts.frontLine, 1),
                      frontStart ? tr("the front matter has no closing +++ line") : tr("the file is empty")});
}

std::optional<int> readDestination(const TomlField& field) {
    if (!field.isText()) return field.integer(0, kHighestPageNumber);
    if (comparableName(field.text()) != "end") field.fail(tr(R"(a GOTO takes a page number without quotes, or "end")"));
    return std::nullopt;
}

Exit readExit(const TomlField& field) {
    if (!field.isTable()) return {readDestination(field), "", "", "", field.line()};
    field.allowOnly({"page", "if_badge", "unless_badge", "label"});
    return {readDestination(field.need("page")), lowerCase(field.textOr("if_badge")),
            lowerCase(field.textOr("unless_badge")), withBreakableSpaces(oneLine(field.textOr("label"))),
            field.need("page").line()};
}

int formatOfPage(const TomlField& front, int courseFormat) {
    front.checkFormat(kLessonFormat);
    const TomlField* format = front.find("format");
    return format ? format->integer(1, kLessonFormat) : courseFormat;
}

Page readPageIn(Language language, const NamedFile& file, const TomlField& front, const Cast& cast, int courseFormat,
                PictureFolder& pictures) {
    const PageParts parts = splitPage(file.bytes, file.name);
    front.allowOnly({"format", "id",       "number",       "title",   "chapter", "badge",   "explains", "shapes",
                     "shape",  "touching", "pair",         "throw",   "show",    "checks",  "compare",  "cure",
                     "locked", "resize",   "origin_moves", "game",    "task",    "goto",    "picture",  "badge_picture",
                     "swing",  "axis",     "turn",         "corners", "crowd",   "methods", "part",     "world",
                     "tiles",  "movable",  "responses",    "watch"});
    Page page;
    page.file = file.name;
    page.format = formatOfPage(front, courseFormat);
    page.id = front.textOr("id");
    page.number = front.need("number").integer(0, kHighestPageNumber);
    page.numberLine = front.need("number").line();
    page.title = withBreakableSpaces(oneLine(front.need("title").text()));
    if (const TomlField* part = front.find("part")) {
        if (page.format < kFirstFormatWithParts) part->fail(tr("a part needs format = 3"));
        page.part = withBreakableSpaces(oneLine(part->text()));
    }
    page.chapter = withBreakableSpaces(oneLine(front.textOr("chapter")));
    page.badge = lowerCase(oneLine(front.textOr("badge")));
    const std::vector<std::string_view> mistakes = reportedMistakeIds();
    for (const TomlField& id : front.itemsOf("explains")) page.explains.emplace_back(mistakes[id.oneOf(mistakes)]);

    page.scene = readSceneKeys(front);
    readPagePictures(front, pictures, page);
    if (page.scene.world) {
        readWorldStaging(front, page);
    } else {
        refuseWorldKeys(front);
        page.staging = readStaging(front, page.scene);
    }
    if (const TomlField* game = front.find("game")) {
        if (!page.scene.shapes.empty()) game->fail(tr("a page has shapes or a game, not both"));
        page.game = readGameSetup(*game);
    }
    const Facts facts = page.game ? Game(*page.game->kind, page.game->settings).facts() : factsAt(page, {page.scene});
    const TomlField* task = front.find("task");
    page.dialogue = readDialogue(parts.body, {file.name, parts.bodyLine}, cast, facts,
                                 {.hasTask = task != nullptr,
                                  .directed = page.format >= kFirstDirectedFormat,
                                  .hasWorld = page.scene.world.has_value()});
    findDialoguePictures(pictures, page);
    if (!task) {
        std::vector<Turn>& turns = page.dialogue.beforeTask;
        for (Turn& turn : std::exchange(page.dialogue.afterTask, {})) turns.push_back(std::move(turn));
    }
    // What the task may ask depends on what has been shown, and what follows it starts from its solution.
    DirectionReader directions(page);
    directions.readTurns(page.dialogue.beforeTask, 1);
    if (task) {
        directions.readForTask(*task);
        page.task = readTask(*task, page, page.scene.world ? factsAt(page, tableauAt(page, turnOfTask(page))) : facts,
                             language);
        directions.readTurns(page.dialogue.afterTask, turnOfTask(page) + 1);
    }
    for (const TomlField& exit : front.itemsOf("goto")) page.exits.push_back(readExit(exit));
    return page;
}

}  // namespace

TomlField frontMatterOf(const std::string& text, const std::string& file) {
    const PageParts parts = splitPage(text, file);
    return TomlField::parse(parts.frontMatter, file, parts.frontLine);
}

Page readPage(const NamedFile& file, const Cast& cast, int courseFormat, PictureFolder& pictures) {
    const std::string text = decodeText(file);
    const TomlField front = frontMatterOf(text, file.name);
    const bool bilingual = formatOfPage(front, courseFormat) >= kFirstBilingualFormat;
    const auto textIn = [&](Language language) { return bilingual ? pageTextIn(language, text, file.name) : text; };
    const auto read = [&](Language language, const std::string& own) {
        return readPageIn(language, {file.name, own}, own == text ? front : frontMatterOf(own, file.name), cast,
                          courseFormat, pictures);
    };
    Page page = read(Language::JavaScript, textIn(Language::JavaScript));
    const std::string python = textIn(Language::Python);
    const bool runsCode = page.task && page.task->runsCode();
    if (runsCode ? !canBeDoneInPython(front.need("task")) : python == text) return page;
    page.inPython = std::make_shared<Page>(read(Language::Python, python));
    // A learner may change language at any turn.
    const Dialogue& twin = page.inPython->dialogue;
    if (twin.beforeTask.size() != page.dialogue.beforeTask.size() ||
        twin.afterTask.size() != page.dialogue.afterTask.size() ||
        page.inPython->task.has_value() != page.task.has_value()) {
        throw InputError(
            {file.name, page.numberLine, tr("the page must have the same turns in JavaScript and in Python")});
    }
    return page;
}

}  // namespace hitbox
