#pragma once

#include <optional>
#include <string>
#include <vector>

#include "geometry/touching.h"
#include "pairs/convention.h"

namespace hitbox {

struct CheckCodeOptions {
    enum class Format { Table, Json, Csv };

    std::vector<std::string> files;
    std::string task;
    std::optional<Touching> touching;
    std::string function;
    std::optional<Convention> assumed;
    Format format = Format::Table;
    bool byteOrderMark = false;  ///< Without one, Excel reads a CSV file in a legacy encoding.
};

/// Prints a report on each file and returns the exit code. Throws InputError for an unknown task.
int checkCode(const CheckCodeOptions& options);

}  // namespace hitbox
