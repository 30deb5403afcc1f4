#include "course/handout.h"

#include <fmt/core.h>

#include "base/message.h"
#include "base/text.h"
#include "course/built_in.h"
#include "course/worksheet_figures.h"
#include "course/worksheet_page.h"
#include "course/worksheet_text.h"

namespace hitbox {
namespace {

std::string exitsHtml(const Page& page) {
    std::string html;
    for (const Exit& exit : page.exits) {
        html += html.empty() ? "" : "<br>";
        if (!exit.ifBadge.empty()) html += xmlEscaped(tr("With the {} badge:", page.titleOfBadge(exit.ifBadge))) + " ";
        if (!exit.unlessBadge.empty())
            html += xmlEscaped(tr("Without the {} badge:", page.titleOfBadge(exit.unlessBadge))) + " ";
        if (!exit.label.empty()) html += xmlEscaped(exit.label) + ": ";
        html += exit.page
                    ? fmt::format(R"(<a href="#page-{}">{}</a>)", *exit.page, xmlEscaped(tr("GOTO {}", *exit.page)))
                    : xmlEscaped(tr("The end."));
    }
    const std::string badge =
        page.badge.empty() ? ""
                           : xmlEscaped(tr("This page earns the {} badge.", page.titleOfBadge(page.badge))) + "<br>";
    const std::string medal = page.badgePicture ? imageHtml(*page.badgePicture, "badge", "") : "";
    return fmt::format("<p class=\"goto\">{}{}{}</p>\n", medal, badge, html);
}

std::string pageSectionHtml(std::string_view kind, const Page& page, const std::string& inside) {
    return fmt::format("<section class=\"{0}\" id=\"{0}-{1}\">\n<h3>{1}. {2}</h3>\n{3}</section>\n", kind, page.number,
                       xmlEscaped(page.title), inside);
}

std::string teachersNotesHtml(const PlanStop* stop) {
    if (!stop || (stop->minutes == 0 && stop->notes.empty())) return "";
    const std::string time =
        stop->minutes == 0 ? "" : trn("{} minute.", "{} minutes.", static_cast<size_t>(stop->minutes));
    return fmt::format("<p class=\"notes\"><b>{}</b> {}</p>\n", xmlEscaped(time), xmlEscaped(stop->notes));
}

/// Empty if there is nothing to put on them.
std::string lastSheetsHtml(std::string_view id, const std::string& heading, const std::string& lead,
                           const std::string& sections) {
    if (sections.empty()) return "";
    return fmt::format("<div class=\"last\">\n<h2 id=\"{}\">{}</h2>\n{}<div class=\"columns\">\n{}</div>\n</div>\n", id,
                       xmlEscaped(heading), lead.empty() ? "" : "<p class=\"how\">" + xmlEscaped(lead) + "</p>\n",
                       sections);
}

std::string explanationsHtml(const Course& course, const std::vector<size_t>& pages) {
    std::string sections;
    for (const size_t index : pages) {
        const std::string closing = closingHtml(course.pages[index], course.cast);
        if (!closing.empty()) sections += pageSectionHtml("closing", course.pages[index], closing);
    }
    return lastSheetsHtml("explanations", tr("Closing explanations"),
                          tr("How each page ends. Read it when you have done that page's question, and not before."),
                          sections);
}

/// `notes` may be an empty plan.
std::string keyHtml(const Course& course, const std::vector<size_t>& pages, KeyDetail detail, const Plan& notes,
                    SvgImages& images) {
    std::string sections;
    for (const size_t index : pages) {
        const Page& page = course.pages[index];
        const std::string inside =
            teachersNotesHtml(notes.stopAt(page.id)) + (page.task ? answerHtml(page, course.cast, detail, images) : "");
        if (!inside.empty()) sections += pageSectionHtml("answer", page, inside);
    }
    return lastSheetsHtml("answers", tr("Answer key"), notes.notes, sections);
}

struct HandoutBody {
    std::string contents;  ///< The items of a list.
    std::string pages;
};

HandoutBody wholeCourseHtml(const Course& course, SvgImages& images) {
    HandoutBody body;
    const Page* before = nullptr;
    const std::vector<CoursePart> parts = partsOfCourse(course);
    for (const CoursePart& part : parts) {
        if (parts.size() > 1) {
            const int first = course.pages[part.pages.front()].number;
            const std::string title = xmlEscaped(part.title);
            body.contents += fmt::format("<li class=\"part\"><a href=\"#part-{}\">{}</a></li>\n", first, title);
            body.pages += fmt::format("<h2 class=\"part\" id=\"part-{}\">{}</h2>\n", first, title);
        }
        // A part's own heading will do for pages that name no chapter.
        std::optional<std::string> lastChapter = parts.size() > 1 ? std::optional<std::string>("") : std::nullopt;
        for (const size_t index : part.pages) {
            const Page& page = course.pages[index];
            if (std::exchange(lastChapter, page.chapter) != page.chapter) {
                const std::string chapter = xmlEscaped(page.chapter.empty() ? tr("Lessons") : page.chapter);
                body.contents += fmt::format("<li><a href=\"#chapter-{}\">{}</a></li>\n", page.number, chapter);
                body.pages += fmt::format("<h2 id=\"chapter-{}\">{}</h2>\n", page.number, chapter);
            }
            body.pages += pageSectionHtml(
                "page", page, questionHtml(page, std::exchange(before, &page), course.cast, images) + exitsHtml(page));
        }
    }
    return body;
}

std::string handoutDocument(const Course& course, const std::string& title, const std::string& top,
                            const std::string& main, const SvgImages& images) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{images}<header><h1>{title}</h1>
{top}</header>
<main>
{main}</main>
</body>
</html>
)",
                       fmt::arg("title", xmlEscaped(title)), fmt::arg("language", xmlEscaped(course.language)),
                       fmt::arg("style", handoutStyleFiles().front().bytes), fmt::arg("top", top),
                       fmt::arg("main", main), fmt::arg("images", sharedImagesHtml(images)));
}

std::string keyDocument(const Course& course, const std::string& title, const std::string& key,
                        const SvgImages& images) {
    const std::string main = key.empty() ? "<p>" + xmlEscaped(tr("These pages have no questions.")) + "</p>\n" : key;
    return handoutDocument(course, title, "", main, images);
}

}  // namespace

std::string courseHandout(const Course& course, Answers answers) {
    SvgImages images;
    std::vector<size_t> pages;
    for (const CoursePart& part : partsOfCourse(course))
        pages.insert(pages.end(), part.pages.begin(), part.pages.end());
    const std::string last = answers == Answers::None ? explanationsHtml(course, pages)
                                                      : keyHtml(course, pages, KeyDetail::Full, {}, images);
    if (answers == Answers::Only) return keyDocument(course, course.title, last, images);

    HandoutBody body = wholeCourseHtml(course, images);
    if (!last.empty()) {
        body.contents += answers == Answers::None ? "<li class=\"part\"><a href=\"#explanations\">" +
                                                        xmlEscaped(tr("Closing explanations")) + "</a></li>\n"
                                                  : "<li class=\"part\"><a href=\"#answers\">" +
                                                        xmlEscaped(tr("Answer key")) + "</a></li>\n";
    }
    const std::string contents =
        fmt::format("<nav aria-label=\"{}\"><ul>\n{}</ul></nav>\n", xmlEscaped(tr("Contents")), body.contents);
    return handoutDocument(course, course.title, contents, body.pages + last, images);
}

std::string planWorksheet(const Plan& plan, const Course& course, Answers answers) {
    SvgImages images;
    const std::vector<size_t> pages = pagesOf(plan, course);
    const std::string& title = trimmed(plan.title).empty() ? course.title : plan.title;
    if (answers == Answers::Only) {
        const std::string key = keyHtml(course, pages, KeyDetail::Full, plan, images);
        return keyDocument(course, title, key, images);
    }
    std::string main;
    const Page* before = nullptr;
    for (const size_t index : pages) {
        const Page& page = course.pages[index];
        main += pageSectionHtml("page", page, questionHtml(page, std::exchange(before, &page), course.cast, images));
    }
    main += answers == Answers::None ? explanationsHtml(course, pages)
                                     : keyHtml(course, pages, KeyDetail::Brief, {}, images);
    const std::string name =
        fmt::format("<p class=\"name\">{} <span class=\"blank\"></span></p>\n", xmlEscaped(tr("Name:")));
    return handoutDocument(course, title, name, main, images);
}

}  // namespace hitbox
