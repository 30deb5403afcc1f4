#include "course/markdown_source.h"

#include <md4c.h>

#include <optional>

#include "base/message.h"
#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"
#include "course/line_index.h"

namespace hitbox {
namespace {

bool consistsOf(std::string_view text, std::string_view letters) {
    return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

/// Markdown takes only a plain space as an indent, after a marker such as "-" or "1.", or after a fence.
std::string withPlainMarkerSpaces(std::string_view line) {
    if (std::string plain = withPlainPunctuation(line); consistsOf(trimmed(plain), "`~")) return plain;
    std::string opening;
    for (size_t at = 0; at < line.size();) {
        const size_t start = at;
        const char32_t letter = nextCodePoint(line, at);
        const bool afterDigit = !opening.empty() && consistsOf({&opening.back(), 1}, "0123456789");
        if (classOf(letter) == CharacterClass::Space && !afterDigit) {
            opening += ' ';
        } else if (consistsOf(line.substr(start, 1), "\t-+*>#0123456789.)")) {
            opening += line[start];
        } else {
            return opening.append(line.substr(start));
        }
    }
    return opening;
}

/// What md4c makes of the lines. Asking it is the one way to agree with it about fences, in lists and quotes too.
class Outline {
public:
    explicit Outline(std::string_view text) : lines_(text), inCode_(lines_.count()) {
        MD_PARSER parser{};
        parser.flags = markdownDialect();
        parser.enter_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* self) {
            Outline& outline = of(self);
            outline.readingCode_ = type == MD_BLOCK_CODE;
            if (type == MD_BLOCK_HR) outline.hasRule_ = true;
            if (type == MD_BLOCK_TD) ++outline.cells_;
            return outline.cells_ > kMostTableCells ? -1 : 0;
        };
        parser.leave_block = [](MD_BLOCKTYPE /*type*/, void* /*detail*/, void* /*self*/) { return 0; };
        parser.enter_span = [](MD_SPANTYPE /*type*/, void* /*detail*/, void* /*self*/) { return 0; };
        parser.leave_span = parser.enter_span;
        parser.text = [](MD_TEXTTYPE /*type*/, const MD_CHAR* piece, MD_SIZE /*size*/, void* self) {
            Outline& outline = of(self);
            const auto line = outline.readingCode_ ? outline.lines_.lineAt(piece) : std::nullopt;
            if (line) outline.inCode_[*line] = true;
            return 0;
        };
        md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, this);
    }

    bool inCode(size_t line) const { return inCode_[line]; }
    bool hasRule() const { return hasRule_; }

private:
    static Outline& of(void* self) { return *static_cast<Outline*>(self); }

    LineIndex lines_;
    std::vector<bool> inCode_;
    size_t cells_ = 0;
    bool readingCode_ = false;
    bool hasRule_ = false;
};

class LineMender {
public:
    LineMender(std::string_view text, Problem start, bool pageHasTask)
        : lines_(split(text, '\n')), outline_(text), start_(std::move(start)) {
        lacksRule_ = pageHasTask && !outline_.hasRule();
        for (size_t index = 0; index < lines_.size(); ++index) {
            plain_.emplace_back(trimmed(withPlainPunctuation(lines_[index])));
            if (!outline_.inCode(index) && plain_.back() == "---") lacksRule_ = false;
        }
    }

    MarkdownSource mend() {
        for (size_t index = 0; index < lines_.size(); ++index) {
            source_.text += outline_.inCode(index) ? std::string(lines_[index]) : mended(index);
            source_.text += '\n';
        }
        warnOfOpenFence();
        return std::move(source_);
    }

private:
    void warn(size_t index, std::string cause) {
        source_.warnings.push_back({start_.file, start_.line + static_cast<int>(index), std::move(cause)});
    }

    std::string mended(size_t index) {
        const std::string& plain = plain_[index];
        const bool hasCells = plain.find('|') != std::string::npos;
        const bool underHeadingRow = !inTable_ && hasCells && index > 0 && consistsOf(plain, "|-: \t");
        inTable_ = hasCells && (inTable_ || underHeadingRow);
        // md4c wants three dashes in each cell of this line, where people often write one.
        if (underHeadingRow) return replaced(withPlainPunctuation(lines_[index]), "-", "---");
        if (consistsOf(plain, "-") && standsForRule(index)) return "***";
        if (looksLikeDirections(plain))
            warn(index, tr("learners will see this line; to make it a direction, set format = 2 in course.toml"));
        if (plain.find("<!--") != std::string::npos && plain.find('`') == std::string::npos)
            warn(index, tr("learners will see this HTML comment; put notes in the front matter, after a #"));
        return withBreakableSpaces(withMarkdownBullet(index));
    }

    /// For a line of dashes. Three under a line of text would make it a heading; in a lesson they always mean a rule.
    /// Other dashes count only where the page needs a rule and has none, as what follows may be the task's answer.
    bool standsForRule(size_t index) {
        const std::string& plain = plain_[index];
        if (plain == "---") return true;
        if (!lacksRule_ || trimmed(lines_[index]) == "-") return false;
        if (trimmed(lines_[index]) == plain && index > 0 && !plain_[index - 1].empty()) {
            warn(index, tr("these dashes make a heading of the line above; to hold back what follows until the task is "
                           "done, write exactly three"));
            return false;
        }
        warn(
            index,
            tr("this dash is taken for ---, so what follows waits until the task is done; write --- if that is meant"));
        lacksRule_ = false;
        return true;
    }

    bool startsWithDash(size_t index) const {
        return index < lines_.size() && trimmed(lines_[index]).starts_with("–") && plain_[index].starts_with("- ");
    }

    /// Word processors write a list with bullets or en dashes. One en dash alone may be part of a sentence.
    std::string withMarkdownBullet(size_t index) const {
        const std::string_view line = lines_[index];
        const bool dashed =
            startsWithDash(index) && (startsWithDash(index + 1) || (index > 0 && startsWithDash(index - 1)));
        if (!dashed && !plain_[index].starts_with("• ") && !plain_[index].starts_with("•\t")) return std::string(line);
        const std::string_view bullet = dashed ? "–" : "•";
        const size_t at = line.find(bullet);
        return withPlainMarkerSpaces(
            std::string(line.substr(0, at)).append("-").append(line.substr(at + bullet.size())));
    }

    void warnOfOpenFence() {
        size_t end = lines_.size();
        while (end > 0 && plain_[end - 1].empty()) --end;
        if (end == 0 || !outline_.inCode(end - 1)) return;
        while (end > 1 && (outline_.inCode(end - 1) || plain_[end - 1].empty())) --end;
        warn(end - 1, tr("this fence is never closed, so the rest of the page is shown as code"));
    }

    std::vector<std::string_view> lines_;
    std::vector<std::string> plain_;  ///< Each line trimmed, with plain punctuation.
    Outline outline_;
    Problem start_;
    MarkdownSource source_;
    bool lacksRule_ = false;
    bool inTable_ = false;
};

/// Blanks the directions, so that every line keeps its number.
std::string withoutDirections(std::string_view text, const Problem& start, Verbs verbs,
                              std::vector<WrittenDirection>& directions) {
    const Outline outline(text);
    std::string words;
    bool underTurn = false;
    size_t index = 0;
    for (const std::string_view line : split(text, '\n')) {
        const Problem place{start.file, start.line + static_cast<int>(index)};
        const DirectedLine taken =
            outline.inCode(index++) ? DirectedLine{std::string(line)} : takeDirections(line, place, verbs);
        if (const std::string plain(trimmed(withPlainPunctuation(taken.words))); !plain.empty())
            underTurn = !consistsOf(plain, "-*_ ");
        if (!taken.directions.empty() && !underTurn) throw InputError(misplacedDirection(place));
        directions.insert(directions.end(), taken.directions.begin(), taken.directions.end());
        words += taken.words + '\n';
    }
    return words;
}

}  // namespace

unsigned markdownDialect() {
    return MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS;
}

MarkdownSource meantMarkdown(std::string_view text, const Problem& start, bool pageHasTask, Verbs verbs) {
    std::string spaced;
    for (const std::string_view line : split(text, '\n')) spaced += withPlainMarkerSpaces(line) + '\n';
    std::vector<WrittenDirection> directions;
    if (!verbs.empty() && spaced.find('[') != std::string::npos)
        spaced = withoutDirections(spaced, start, verbs, directions);
    MarkdownSource source = LineMender(spaced, start, pageHasTask).mend();
    source.directions = std::move(directions);
    return source;
}

}  // namespace hitbox
