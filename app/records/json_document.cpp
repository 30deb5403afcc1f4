#include "records/json_document.h"

#include "base/message.h"
#include "base/text.h"
#include "base/toml_field.h"
#include "base/typography.h"
#include "base/unicode.h"

namespace hitbox {
namespace {

Json parseJson(const NamedFile& file) {
    const std::string text = decodeText(file);
    try {
        return Json::parse(text, [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
            if (depth > kMaxNesting) throw InputError({file.name, 0, tr("nested more than {} deep", kMaxNesting)});
            return true;
        });
    } catch (const Json::parse_error& error) {
        // The count includes the byte that was refused, which may be a line's end.
        const std::string_view before = std::string_view(text).substr(0, std::max<size_t>(error.byte, 1) - 1);
        const auto line = static_cast<size_t>(std::count(before.begin(), before.end(), '\n'));
        throw InputError({file.name, static_cast<int>(line) + 1,
                          withAdvice(tr("this is not valid JSON"), adviceOnLine(split(text, '\n')[line]))});
    }
}

}  // namespace

int smallCount(const Json& value) {
    constexpr double kMost = 1'000'000;
    return static_cast<int>(std::clamp(value.get<double>(), 0.0, kMost));
}

Json parseDocument(const NamedFile& file, int knownFormat) {
    Json root = parseJson(file);
    const int format = smallCount(root.at("format"));
    if (format > knownFormat) throw NewerFormat(file.name, 0, format, knownFormat);
    return root;
}

std::string_view causeOf(const Json::exception& error) {
    const std::string_view cause = error.what();
    return trimmed(cause.substr(cause.find(']') + 1));
}

std::string documentText(const Json& root) {
    return root.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

int64_t timeIn(const Json& object, const char* key) {
    constexpr double kLatestTime = 1e12;
    return static_cast<int64_t>(std::clamp(object.value(key, 0.0), 0.0, kLatestTime));
}

}  // namespace hitbox
