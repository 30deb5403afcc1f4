#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace hitbox {

inline constexpr size_t kMaxFileBytes = size_t{1024} * 1024;

/// A file's name and its bytes, wherever they came from.
struct NamedFile {
    std::string name;
    std::string bytes;

    friend bool operator==(const NamedFile&, const NamedFile&) = default;
};

/// A fault in something that a user gave us. The file may be empty and the line zero.
struct Problem {
    std::string file;
    int line = 0;
    std::string cause;

    /// "file:line: cause", always on one line.
    std::string text() const;

    /// The same for something that is probably a slip, but stops nothing: "file:line: warning: cause".
    std::string warningText() const;
};

class InputError : public std::runtime_error {
public:
    explicit InputError(const Problem& problem) : std::runtime_error(problem.text()), problem_(problem) {}
    explicit InputError(const std::string& cause) : InputError(Problem{"", 0, cause}) {}

    const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

/// A file that may be perfectly good, but was written by a later Hitbox.
class NewerFormat : public InputError {
public:
    NewerFormat(const std::string& file, int line, int found, int known);
};

}  // namespace hitbox
