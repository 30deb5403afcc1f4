#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace hitbox {

/// Finds the line of a piece that md4c hands back, which gives pointers and no line numbers. The text must outlive it.
class LineIndex {
public:
    explicit LineIndex(std::string_view text) : text_(text) {
        for (size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
            starts_.push_back(at + 1);
    }

    size_t count() const { return starts_.size(); }

    /// Counted from 0. Nothing for a piece that md4c made up, such as a line break.
    std::optional<size_t> lineAt(const char* piece) const {
        if (std::less<>()(piece, text_.data()) || !std::less<>()(piece, text_.data() + text_.size()))
            return std::nullopt;
        const auto after = std::upper_bound(starts_.begin(), starts_.end(), static_cast<size_t>(piece - text_.data()));
        return static_cast<size_t>(after - starts_.begin()) - 1;
    }

    std::string_view line(size_t index) const {
        const size_t end = index + 1 < starts_.size() ? starts_[index + 1] - 1 : text_.size();
        return text_.substr(starts_[index], end - starts_[index]);
    }

private:
    std::string_view text_;
    std::vector<size_t> starts_{0};
};

}  // namespace hitbox
