#include "base/translation_file.h"

#include <cstdint>
#include <utility>

#include "base/text.h"
#include "base/typography.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

constexpr std::string_view kPoEscapes = "ntr\"\\";
constexpr std::string_view kPoEscaped = "\n\t\r\"\\";
constexpr std::string_view kMoMagic = "\xDE\x12\x04\x95";
constexpr std::string_view kBigEndianMoMagic = "\x95\x04\x12\xDE";

class PoReader {
public:
    explicit PoReader(const NamedFile& file) : file_(file) {}

    std::vector<TranslationEntry> read() {
        const std::string text = decodeText(file_);
        for (const std::string_view line : split(text, '\n')) {
            ++line_;
            readLine(trimmed(line));
        }
        if (stage_ != Stage::Comments && stage_ != Stage::Wordings) fail(tr("the last entry has no msgstr"));
        endEntry();
        if (entries_.empty()) throw InputError({file_.name, 1, tr("the file is empty")});
        return std::move(entries_);
    }

private:
    enum class Stage { Comments, Context, Source, Wordings };

    [[noreturn]] void fail(const std::string& cause) const { throw InputError({file_.name, line_, cause}); }

    void endEntry() {
        if (stage_ != Stage::Wordings) return;
        entries_.push_back(std::exchange(entry_, {}));
        stage_ = Stage::Comments;
        open_ = nullptr;
    }

    void readLine(std::string_view line) {
        const bool obsolete = line.starts_with("#~") && !line.starts_with("#~|");
        if (obsolete) line = trimmed(line.substr(2));
        if (line.empty()) return;
        if (line.starts_with('#')) return readComment(line);
        const size_t keywordEnd = std::min(line.find_first_of(" \t\""), line.size());
        if (keywordEnd > 0) readKeyword(line.substr(0, keywordEnd));
        if (!open_) fail(tr("this text follows no msgid or msgstr"));
        entry_.obsolete = obsolete;
        *open_ += unquoted(trimmed(line.substr(keywordEnd)));
    }

    void readComment(std::string_view line) {
        endEntry();
        if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) entry_.fuzzy = true;
        if (line == "#" || line.starts_with("# ")) entry_.remarks.emplace_back(line.substr(line == "#" ? 1 : 2));
    }

    void readKeyword(std::string_view written) {
        const std::string keyword = lowerCase(written);
        if (keyword == "msgctxt" || keyword == "msgid") endEntry();
        const std::string nextForm = fmt::format("msgstr[{}]", entry_.wordings.size());
        if (keyword == "msgctxt" && stage_ == Stage::Comments) {
            enter(Stage::Context, entry_.context);
        } else if (keyword == "msgid" && stage_ < Stage::Source) {
            entry_.line = line_;
            enter(Stage::Source, entry_.source);
        } else if (keyword == "msgid_plural" && stage_ == Stage::Source) {
            enter(Stage::Source, entry_.pluralSource);
        } else if ((keyword == "msgstr" && stage_ == Stage::Source) ||
                   (keyword == nextForm && stage_ >= Stage::Source)) {
            enter(Stage::Wordings, entry_.wordings.emplace_back());
        } else {
            fail(tr("{} is out of place; an entry is a msgid and then a msgstr, each with its text in double quotes",
                    inQuotes(written)));
        }
    }

    void enter(Stage stage, std::string& text) {
        stage_ = stage;
        open_ = &text;
    }

    std::string unquoted(std::string_view quoted) const {
        if (!quoted.starts_with('"')) fail(withAdvice(tr("text needs double quotes around it"), adviceOnLine(quoted)));
        std::string text;
        for (size_t at = 1; at < quoted.size(); ++at) {
            if (quoted[at] == '"') {
                if (at + 1 < quoted.size()) fail(tr(R"(for a quote inside the text, write \")"));
                return text;
            }
            if (quoted[at] != '\\') {
                text += quoted[at];
                continue;
            }
            const size_t escape = ++at < quoted.size() ? kPoEscapes.find(quoted[at]) : std::string_view::npos;
            if (escape == std::string_view::npos) fail(tr(R"(for a backslash, write \\)"));
            text += kPoEscaped[escape];
        }
        fail(tr("the text has no closing quote on its line"));
    }

    const NamedFile& file_;
    std::vector<TranslationEntry> entries_;
    TranslationEntry entry_;
    Stage stage_ = Stage::Comments;
    std::string* open_ = nullptr;  ///< What a line of only text adds to.
    int line_ = 0;
};

/// A .mo holds two tables of the lengths and places of its texts: the sources, and the wordings.
std::vector<TranslationEntry> readMo(const NamedFile& file) {
    const std::string_view bytes = file.bytes;
    const auto refuse = [&] { throw InputError({file.name, 0, tr("this .mo file is damaged, or is not in UTF-8")}); };
    const auto slice = [&](uint64_t start, uint64_t length) {
        if (start + length > bytes.size()) refuse();
        return bytes.substr(static_cast<size_t>(start), static_cast<size_t>(length));
    };
    const bool bigEndian = bytes.starts_with(kBigEndianMoMagic);
    const auto number = [&](uint64_t start) {
        const std::string_view four = slice(start, 4);
        uint64_t value = 0;
        for (size_t index = 0; index < 4; ++index)
            value = value << 8 | static_cast<unsigned char>(four[bigEndian ? index : 3 - index]);
        return value;
    };
    size_t bytesRead = 0;
    const auto texts = [&](uint64_t table, uint64_t index) {
        const std::string_view text = slice(number(table + 8 * index + 4), number(table + 8 * index));
        // Entries that share their texts could make a small file endless.
        bytesRead += text.size();
        if (bytesRead > bytes.size()) refuse();
        for (size_t at = 0; at < text.size();) {
            if (nextCodePoint(text, at) == kReplacementCharacter) refuse();
        }
        return split(text, '\0');
    };
    std::vector<TranslationEntry> entries;
    for (uint64_t index = 0; index < number(8); ++index) {
        TranslationEntry& entry = entries.emplace_back();
        const std::vector<std::string_view> sources = texts(number(12), index);
        const size_t contextEnd = sources.front().find('\4');
        if (contextEnd != std::string_view::npos) entry.context = sources.front().substr(0, contextEnd);
        entry.source = sources.front().substr(contextEnd + 1);
        if (sources.size() > 1) entry.pluralSource = sources[1];
        for (const std::string_view wording : texts(number(16), index)) entry.wordings.emplace_back(wording);
    }
    return entries;
}

/// As gettext's tools write it with --no-wrap: a text of several lines has a line for each.
std::string poLines(std::string_view prefix, std::string_view keyword, std::string_view text) {
    const std::string nextLine = fmt::format("\"\n{}\"", prefix);
    std::string lines = fmt::format("{}{} \"", prefix, keyword);
    if (!text.empty() && text.find('\n') < text.size() - 1) lines += nextLine;
    for (size_t at = 0; at < text.size(); ++at) {
        const size_t escape = kPoEscaped.find(text[at]);
        if (escape != std::string_view::npos) lines += '\\';
        lines += escape == std::string_view::npos ? text[at] : kPoEscapes[escape];
        if (text[at] == '\n' && at + 1 < text.size()) lines += nextLine;
    }
    return lines + "\"\n";
}

}  // namespace

bool hasTranslationEnding(std::string_view path) {
    const std::string name = lowerCase(path);
    return name.ends_with(".po") || name.ends_with(".mo");
}

std::shared_ptr<const Translation> readTranslation(const NamedFile& file) {
    const bool compiled = file.bytes.starts_with(kMoMagic) || file.bytes.starts_with(kBigEndianMoMagic);
    return std::make_shared<const Translation>(file.name, compiled ? readMo(file) : PoReader(file).read());
}

std::string writePo(std::span<const TranslationEntry> entries) {
    std::string text;
    for (const TranslationEntry& entry : entries) {
        if (!text.empty()) text += '\n';
        for (const std::string& remark : entry.remarks) text += remark.empty() ? "#\n" : "# " + remark + "\n";
        if (!entry.note.empty()) text += "#. " + oneLine(entry.note) + "\n";
        if (entry.fuzzy) text += "#, fuzzy\n";
        const std::string_view prefix = entry.obsolete ? "#~ " : "";
        const bool counts = !entry.pluralSource.empty();
        if (!entry.context.empty()) text += poLines(prefix, "msgctxt", entry.context);
        text += poLines(prefix, "msgid", entry.source);
        if (counts) text += poLines(prefix, "msgid_plural", entry.pluralSource);
        for (size_t form = 0; form < entry.wordings.size(); ++form)
            text += poLines(prefix, counts ? fmt::format("msgstr[{}]", form) : "msgstr", entry.wordings[form]);
    }
    return text;
}

}  // namespace hitbox
