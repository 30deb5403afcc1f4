#include "course/passages.h"

#include <algorithm>
#include <set>

#include "base/message.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "course/paper_wording.h"
#include "scene/shape_text.h"

namespace hitbox {
namespace {

constexpr Message kBlankTranslation = msg("the translation of {} is blank");

bool hasLetters(std::string_view text) {
    for (size_t at = 0; at < text.size();) {
        const CharacterClass kind = classOf(nextCodePoint(text, at));
        if (kind == CharacterClass::Capital || kind == CharacterClass::SmallLetter ||
            kind == CharacterClass::CaselessLetter)
            return true;
    }
    return false;
}

std::string escapedForMarkdown(std::string_view text) {
    const bool looksLinked = text.find("](") != std::string_view::npos;
    std::string escaped;
    for (size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        const bool startsWord = at == 0 || text[at - 1] == ' ';
        if (letter == '\\' || letter == '*' || letter == '`' || letter == '{' || (letter == '_' && startsWord) ||
            (letter == '[' && looksLinked))
            escaped += '\\';
        escaped += letter;
    }
    return escaped;
}

std::string markdownOfSpan(const Span& span) {
    switch (span.style) {
        case Span::Style::Plain: break;
        case Span::Style::Bold: return "**" + escapedForMarkdown(span.text) + "**";
        case Span::Style::Italic: return "*" + escapedForMarkdown(span.text) + "*";
        case Span::Style::Live: return "{" + span.text + "}";
        case Span::Style::Address: return "<" + span.text + ">";
        case Span::Style::Code:
            return span.text.find('`') == std::string::npos ? "`" + span.text + "`" : "`` " + span.text + " ``";
    }
    return escapedForMarkdown(span.text);
}

/// Reads a passage as if whatever stands in its braces were a value of the page.
Prose proseQuotingAnything(std::string_view markdown) {
    Facts facts;
    for (size_t open = markdown.find('{'); open != std::string_view::npos; open = markdown.find('{', open + 1)) {
        const size_t end = markdown.find_first_of("{}", open + 1);
        const std::string name = asValueName(markdown.substr(open + 1, end - open - 1));
        facts.push_back({name, 0.0});
        // The reader knows a name in another script by its shape's x.
        if (const size_t dot = name.rfind('.'); dot != std::string::npos)
            facts.push_back({name.substr(0, dot) + ".x", 0.0});
    }
    return readPassage(markdown, facts);
}

std::set<std::string> liveValuesIn(const Prose& prose) {
    std::set<std::string> names;
    for (const Span& span : prose) {
        if (span.style == Span::Style::Live) names.insert(span.text);
        names.merge(liveValuesIn(span.paperOnly));
    }
    return names;
}

/// Throws InputError.
Prose proseInPlaceOf(const Prose& original, const std::string& words) {
    const auto refuse = [&](Message why) { throw InputError(tr(why, inQuotes(markdownOf(original)))); };
    Prose prose = proseQuotingAnything(words);
    if (prose.empty()) refuse(kBlankTranslation);
    if (liveValuesIn(prose) != liveValuesIn(original))
        refuse(msg("the translation of {} must have the same live values in braces"));
    if (hasPaperWording(prose) != hasPaperWording(original))
        refuse(msg("the translation of {} must have <paper> and </paper> just if that has"));
    return prose;
}

/// Where the words of a line's comment start. Python's // divides, so one after code counts only after a ; or a gap.
std::optional<size_t> startOfComment(std::string_view line) {
    for (const std::string_view mark : {"// ", "# "}) {
        const size_t at = line.find(mark);
        if (at == std::string_view::npos) continue;
        const std::string_view code = line.substr(0, at);
        const bool parted = trimmed(code).empty() || code.ends_with("  ") || code.ends_with("; ");
        if (parted && code.find_first_of("\"'`") == std::string_view::npos) return at + mark.size();
    }
    return std::nullopt;
}

void rewordLine(std::string& text, const std::string& context, const std::string& note, const Rewording& rewording) {
    if (!hasLetters(text)) return;
    const Passage passage{context, text, note};
    const std::optional<std::string> words = rewording(passage);
    if (words && faultIn(passage, *words).empty()) text = withBreakableSpaces(oneLine(trimmed(*words)));
}

class PageReworder {
public:
    PageReworder(Page& page, const Rewording& rewording)
        : page_(page), context_(contextOfPage(page)), rewording_(rewording) {}

    void reword() {
        line(page_.title, "title");
        scene(page_.scene);
        turns(page_.dialogue.beforeTask);
        if (page_.task) task(*page_.task);
        turns(page_.dialogue.afterTask);
        for (Direction& direction : page_.directions) {
            if (auto* drawing = std::get_if<Drawing>(&direction.action)) line(drawing->label, "label in the picture");
            if (auto* erase = std::get_if<Erase>(&direction.action); erase && erase->label)
                line(*erase->label, "label in the picture");
        }
        for (Exit& exit : page_.exits) line(exit.label, "choice of GOTO");
    }

private:
    void line(std::string& text, const std::string& note) { rewordLine(text, context_, note, rewording_); }

    void prose(Prose& spans, const std::string& note) {
        const auto isWorded = [](const Span& span) {
            return !span.paperOnly.empty() || (span.isWords() && hasLetters(span.text));
        };
        if (std::none_of(spans.begin(), spans.end(), isWorded)) return;
        const Passage passage{context_, markdownOf(spans), note, true};
        try {
            if (const std::optional<std::string> words = rewording_(passage)) spans = proseInPlaceOf(spans, *words);
        } catch (const InputError&) {
            // check-lessons reports it. A learner is better served by the original than by nothing.
        }
    }

    /// Only comments change, and each stays on its line.
    void code(std::string& source) {
        std::string reworded;
        for (const std::string_view text : split(source, '\n')) {
            const size_t start = startOfComment(text).value_or(text.size());
            std::string comment(text.substr(start));
            line(comment, "comment in code");
            reworded.append(text.substr(0, start)).append(comment).append("\n");
        }
        reworded.pop_back();
        source = std::move(reworded);
    }

    void scene(Scene& shown) {
        for (SceneShape& entry : shown.shapes) {
            std::string title = entry.name;
            rewordLine(title, "shape", "", rewording_);
            if (title != entry.name) entry.title = std::move(title);
            if (entry.picture) rewordLine(entry.picture->alt, "picture", "", rewording_);
        }
    }

    void turns(std::vector<Turn>& said) {
        constexpr std::array kSpeakers{"narrator", "mentor", "learner"};
        for (Turn& turn : said) {
            for (Block& block : turn.blocks) {
                if (block.kind == Block::Kind::Code) {
                    code(block.prose.front().text);
                } else if (block.kind == Block::Kind::Picture) {
                    rewordLine(block.prose.front().text, "picture", "", rewording_);
                } else {
                    prose(block.prose, kSpeakers[static_cast<size_t>(turn.speaker)]);
                }
                for (std::vector<Prose>& row : block.rows) {
                    for (Prose& cell : row) prose(cell, "cell of a table");
                }
            }
        }
    }

    void task(Task& set) {
        for (Prose* text : proseOfTask(set)) {
            if (!isHitboxsOwn(set, *text)) prose(*text, "task");
        }
        scene(set.solvedScene);
        if (set.kind != TaskKind::Code) return;
        const Submission& starter = set.starter;
        if (starter.source != starter.task->starter(starter.language)) code(set.starter.source);
        if (set.solvedSource != starter.task->solution(starter.touching, starter.language)) code(set.solvedSource);
    }

    /// What the page does not give comes from the interface's catalogue.
    static bool isHitboxsOwn(const Task& set, const Prose& text) {
        if (&text == &set.wrong) return markdownOf(text) == tr(kUsualReplyToNumber);
        return set.kind != TaskKind::Choice && std::any_of(set.options.begin(), set.options.end(),
                                                           [&](const Option& option) { return &option.text == &text; });
    }

    Page& page_;
    std::string context_;
    const Rewording& rewording_;
};

}  // namespace

std::string markdownOf(const Prose& prose) {
    std::string text;
    for (const Span& span : prose) {
        text += span.screenOnly ? "<screen>" + markdownOfSpan(span) + "</screen>" : markdownOfSpan(span);
        if (span.paperOnly.empty()) continue;
        text += "<paper>";
        for (const Span& printed : span.paperOnly) text += markdownOfSpan(printed);
        text += "</paper>";
    }
    return std::string(trimmed(replaced(text, "</screen><screen>", "")));
}

std::vector<Prose*> proseOfTask(Task& task) {
    std::vector<Prose*> all{&task.prompt};
    for (Prose& hint : task.hints) all.push_back(&hint);
    for (Option& option : task.options) all.insert(all.end(), {&option.text, &option.reply});
    for (AttemptReply& reply : task.replies) all.push_back(&reply.text);
    for (auto& reply : task.puzzle.replies) all.push_back(&reply.text);
    all.insert(all.end(), {&task.wrong, &task.puzzle.error, &task.success});
    return all;
}

std::string contextOfPage(const Page& page) {
    return "page " + page.id;
}

std::string faultIn(const Passage& passage, const std::string& words) {
    if (trimmed(words).empty()) return tr(kBlankTranslation, inQuotes(passage.text));
    // These end a comment in JavaScript, and what followed them would run.
    if (words.find("\u2028") != std::string::npos || words.find("\u2029") != std::string::npos)
        return tr("the translation of {} must be one line", inQuotes(passage.text));
    if (passage.context == "shape") return nameFault(words);
    try {
        if (passage.isMarkdown) proseInPlaceOf(proseQuotingAnything(passage.text), words);
    } catch (const InputError& error) {
        return error.problem().cause;
    }
    return "";
}

void rewordCourseKeys(Course& course, const Rewording& rewording) {
    rewordLine(course.title, "course", "", rewording);
    rewordLine(course.cast.mentor, "speaker", "mentor", rewording);
    rewordLine(course.cast.learner, "speaker", "learner", rewording);
}

void rewordPlace(Page& page, const Rewording& rewording) {
    rewordLine(page.part, "part", "", rewording);
    rewordLine(page.chapter, "chapter", "", rewording);
    const auto name = [&](const std::string& badge) {
        if (!badge.empty()) rewordLine(page.badgeTitles[badge] = badge, "badge", "", rewording);
    };
    name(page.badge);
    for (const Exit& exit : page.exits) {
        name(exit.ifBadge);
        name(exit.unlessBadge);
    }
}

void rewordPage(Page& page, const Rewording& rewording) {
    PageReworder(page, rewording).reword();
}

}  // namespace hitbox
