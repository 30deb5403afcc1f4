#include "authoring/course_bundle.h"

#include <nlohmann/json.hpp>

#include "archive/paths.h"
#include "archive/zip.h"
#include "base/message.h"
#include "base/text.h"
#include "image/base64.h"

namespace hitbox {
namespace {

/// As in platform/web/page.html.
constexpr std::string_view kCourseElement = R"(<script id="course" type="application/json">)";

/// Empty if the element is missing or is never closed.
std::string_view contentOfElement(std::string_view page, std::string_view opening, std::string_view closing) {
    const size_t start = page.find(opening);
    const size_t end = page.find(closing, start);
    if (end == std::string_view::npos) return {};
    return page.substr(start + opening.size(), end - start - opening.size());
}

/// `part` must lie within `page`.
std::string withPartReplaced(std::string_view page, std::string_view part, std::string_view by) {
    const auto start = static_cast<size_t>(part.data() - page.data());
    return std::string(page.substr(0, start)).append(by).append(page.substr(start + part.size()));
}

UnpackedCourse unpackWebPage(const NamedFile& page) {
    const Problem damaged{page.name, 0, tr("the course in this web page is damaged")};
    try {
        const auto course = nlohmann::json::parse(contentOfElement(page.bytes, kCourseElement, "</script>"));
        std::vector<NamedFile> files;
        for (const nlohmann::json& file : course.at("files")) {
            std::optional<std::string> bytes = fromBase64(file.at("base64").get_ref<const std::string&>());
            if (!bytes) throw InputError(damaged);
            files.push_back({file.at("name").get<std::string>(), std::move(*bytes)});
        }
        if (files.empty()) throw InputError({page.name, 0, tr("this is Hitbox itself, with no other course inside")});
        return {course.at("name").get<std::string>(), std::move(files)};
    } catch (const nlohmann::json::exception&) {
        throw InputError(damaged);
    }
}

/// With its last slash: the shallowest folder that has a course.toml or, failing that, a page.
std::optional<std::string> folderOfCourse(std::span<const ZipEntry> entries) {
    std::optional<std::tuple<bool, ptrdiff_t, std::string>> best;
    for (const ZipEntry& entry : entries) {
        if (isLitter(entry.name) || !isCourseFile(entry.name)) continue;
        const std::tuple rank(!isCourseKeysFile(entry.name), std::count(entry.name.begin(), entry.name.end(), '/'),
                              entry.name.substr(0, entry.name.rfind('/') + 1));
        if (!best || rank < *best) best = rank;
    }
    return best ? std::optional(std::get<std::string>(*best)) : std::nullopt;
}

UnpackedCourse unpackZip(const NamedFile& zip) {
    ZipReader reader(zip);
    const std::optional<std::string> folder = folderOfCourse(reader.entries());
    if (!folder) throw InputError({zip.name, 0, tr("there are no pages (.md files) here")});
    const std::string leaf = leafOf(zip.name);
    const std::string name = folder->empty() ? leaf.substr(0, leaf.rfind('.')) : leafOf(*folder);
    std::vector<NamedFile> files;
    std::vector<Problem> unread;
    for (size_t index = 0; index < reader.entries().size(); ++index) {
        const std::string& entry = reader.entries()[index].name;
        if (!entry.starts_with(*folder) || isLitter(entry)) continue;
        const std::string path = entry.substr(folder->size());
        const bool own = (isCourseFile(path) || isCourseTranslation(path)) && path.find('/') == std::string::npos;
        const bool picture = isCoursePicture(path);
        if (!own && !picture && !isCourseFile(path) && pageLikeness(path) == PageLikeness::None) continue;
        try {
            files.push_back(
                {fmt::format("{}/{}", name, path), reader.read(index, picture ? kMaxImageBytes : kMaxFileBytes)});
        } catch (const InputError& error) {
            if (own) throw;
            if (picture) unread.push_back(error.problem());
        }
    }
    return {name, std::move(files), std::move(unread)};
}

bool isZipName(std::string_view name) {
    return lowerCase(name).ends_with(".zip");
}

}  // namespace

CourseSource UnpackedCourse::source() const {
    CourseSource sorted{name, sortCourseFiles(files, name)};
    sorted.files.passedOver.insert(sorted.files.passedOver.end(), unread.begin(), unread.end());
    return sorted;
}

bool mayBeBundle(std::string_view name) {
    return isZipName(name) || lowerCase(name).ends_with(".html") || lowerCase(name).ends_with(".htm");
}

bool isBundle(const NamedFile& file) {
    return isZipName(file.name) || (mayBeBundle(file.name) && file.bytes.find(kCourseElement) != std::string::npos);
}

bool holdsCourse(std::string_view page) {
    return contentOfElement(page, kCourseElement, "</script>").find(R"("base64")") != std::string_view::npos;
}

UnpackedCourse unpackCourse(const NamedFile& bundle) {
    if (bundle.bytes.size() > kMaxBundleBytes)
        throw InputError({bundle.name, 0, tr("the file is over the limit of 128 MB for a course")});
    if (!isBundle(bundle))
        throw InputError({bundle.name, 0, tr("this is neither a zip nor a web page that Hitbox saved with a course")});
    return isZipName(bundle.name) ? unpackZip(bundle) : unpackWebPage(bundle);
}

std::string courseAsZip(const Manuscript& manuscript) {
    std::vector<NamedFile> files = filesOf(manuscript, WhichPictures::All);
    for (NamedFile& file : files) {
        if (file.name.find('/') == std::string::npos) file.name = manuscript.name + "/" + file.name;
    }
    return zipped(files);
}

std::string courseAsWebPage(const Manuscript& manuscript, const NamedFile& page) {
    const std::string_view slot = contentOfElement(page.bytes, kCourseElement, "</script>");
    if (slot.empty()) throw InputError({page.name, 0, tr("this is not Hitbox's web page, hitbox.html")});
    if (!trimmed(page.bytes).ends_with("</html>"))
        throw InputError({page.name, 0, tr("this copy of Hitbox's web page is cut short")});
    nlohmann::json course{{"name", manuscript.name}, {"files", nlohmann::json::array()}};
    for (const NamedFile& file : filesOf(manuscript, WhichPictures::Named))
        course["files"].push_back({{"name", file.name}, {"base64", toBase64(file.bytes)}});
    // No name can then end the element.
    const std::string json =
        replaced(course.dump(-1, ' ', /*ensure_ascii=*/true, nlohmann::json::error_handler_t::replace), "<", "\\u003c");
    const std::string packed = withPartReplaced(page.bytes, slot, json);
    const std::string_view title = contentOfElement(packed, "<title>", "</title>");
    return title.empty() ? packed : withPartReplaced(packed, title, xmlEscaped(manuscript.title()));
}

}  // namespace hitbox
