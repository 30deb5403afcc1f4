#pragma once

#include <ioapi.h>

#include <string>

namespace hitbox {

/// Bytes that MiniZip reads, writes and seeks in as if they were a file.
struct MemoryFile {
    std::string bytes;
    size_t position = 0;

    /// They point at this object, which must stay where it is while they are in use.
    zlib_filefunc64_def functions();
};

}  // namespace hitbox
