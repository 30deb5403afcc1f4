#pragma once

#include "course/course_file.h"
#include "support/fixture.h"

namespace hitbox {

inline std::vector<NamedFile> fixtureCourseFiles() {
    std::vector<NamedFile> files;
    for (const char* name :
         {"course.toml", "1-arrange.md", "2-predict.md", "3-number.md", "4-choice.md", "5-play.md", "6-code.md"}) {
        files.push_back(fixture(std::string("lessons/format-1/") + name));
    }
    return files;
}

inline Course fixtureCourse() {
    return loadCourse(fixtureCourseFiles(), "fixture").course;
}

/// The keys start on line 4.
inline NamedFile pageFile(int number, const std::string& keys = "", const std::string& body = "Balthazar: Hello.") {
    const std::string digits = std::to_string(number);
    return {digits + ".md", "+++\nnumber = " + digits + "\ntitle = \"T\"\n" + keys + "\n+++\n" + body + "\n"};
}

}  // namespace hitbox
