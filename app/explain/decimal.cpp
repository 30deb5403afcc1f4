#include "explain/decimal.h"

#include <algorithm>
#include <cmath>

#include "base/number.h"

namespace hitbox {
namespace {

/// Carries `sign` times the columns into digits. False if the total is negative.
bool carry(const std::vector<int>& columns, int sign, std::vector<int>& digits) {
    digits.clear();
    int carried = 0;
    for (const int column : columns) {
        const int total = sign * column + carried;
        digits.push_back((total % 10 + 10) % 10);
        carried = (total - digits.back()) / 10;
    }
    for (; carried > 0; carried /= 10) digits.push_back(carried % 10);
    return carried == 0;
}

}  // namespace

Decimal::Decimal(const std::vector<int>& columns, int exponent) {
    negative_ = !carry(columns, 1, digits_);
    if (negative_) carry(columns, -1, digits_);
    while (!digits_.empty() && digits_.back() == 0) digits_.pop_back();
    const auto first = std::find_if(digits_.begin(), digits_.end(), [](int digit) { return digit != 0; });
    exponent_ = digits_.empty() ? 0 : exponent + static_cast<int>(first - digits_.begin());
    digits_.erase(digits_.begin(), first);
}

Decimal::Decimal(double value) {
    const std::string written = exactNumber(std::abs(value));
    const size_t mark = std::min(written.find('e'), written.size());
    int exponent = mark < written.size() ? std::stoi(written.substr(mark + 1)) : 0;
    std::vector<int> columns;
    for (size_t at = mark; at-- > 0;) {
        if (written[at] == '.') {
            exponent -= static_cast<int>(columns.size());
        } else {
            columns.push_back((written[at] - '0') * (value < 0 ? -1 : 1));
        }
    }
    *this = Decimal(columns, exponent);
}

std::string Decimal::text() const {
    std::string written;
    for (size_t at = digits_.size(); at-- > 0;) written += static_cast<char>('0' + digits_[at]);
    if (exponent_ >= 0) {
        written.append(static_cast<size_t>(exponent_), '0');
    } else {
        const auto places = static_cast<size_t>(-exponent_);
        if (written.size() <= places) written.insert(0, places + 1 - written.size(), '0');
        written.insert(written.size() - places, ".");
    }
    return written.empty() ? "0" : (negative_ ? "-" : "") + written;
}

Decimal operator+(const Decimal& a, const Decimal& b) {
    const int exponent = std::min(a.exponent_, b.exponent_);
    std::vector<int> columns;
    for (const Decimal* term : {&a, &b}) {
        const auto shift = static_cast<size_t>(term->exponent_ - exponent);
        columns.resize(std::max(columns.size(), shift + term->digits_.size()));
        for (size_t at = 0; at < term->digits_.size(); ++at) {
            columns[shift + at] += term->negative_ ? -term->digits_[at] : term->digits_[at];
        }
    }
    return {columns, exponent};
}

Decimal operator-(const Decimal& a, Decimal b) {
    b.negative_ = !b.negative_;
    return a + b;
}

Decimal operator*(const Decimal& a, const Decimal& b) {
    const int sign = a.negative_ == b.negative_ ? 1 : -1;
    std::vector<int> columns(a.digits_.size() + b.digits_.size());
    for (size_t i = 0; i < a.digits_.size(); ++i) {
        for (size_t j = 0; j < b.digits_.size(); ++j) columns[i + j] += sign * a.digits_[i] * b.digits_[j];
    }
    return {columns, a.exponent_ + b.exponent_};
}

}  // namespace hitbox
