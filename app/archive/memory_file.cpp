#include "archive/memory_file.h"

namespace hitbox {
namespace {

MemoryFile& fileOf(voidpf stream) {
    return *static_cast<MemoryFile*>(stream);
}

uLong readMemory(voidpf /*opaque*/, voidpf stream, void* buffer, uLong size) {
    MemoryFile& file = fileOf(stream);
    const size_t count = file.bytes.copy(static_cast<char*>(buffer), size, file.position);
    file.position += count;
    return count;
}

uLong writeMemory(voidpf /*opaque*/, voidpf stream, const void* buffer, uLong size) {
    MemoryFile& file = fileOf(stream);
    file.bytes.replace(file.position, size, static_cast<const char*>(buffer), size);
    file.position += size;
    return size;
}

long seekMemory(voidpf /*opaque*/, voidpf stream, ZPOS64_T offset, int origin) {
    MemoryFile& file = fileOf(stream);
    size_t from = 0;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) from = file.position;
    if (origin == ZLIB_FILEFUNC_SEEK_END) from = file.bytes.size();
    if (offset > file.bytes.size() - from) return -1;
    file.position = from + static_cast<size_t>(offset);
    return 0;
}

}  // namespace

zlib_filefunc64_def MemoryFile::functions() {
    return {.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; },
            .zread_file = readMemory,
            .zwrite_file = writeMemory,
            .ztell64_file = [](voidpf, voidpf stream) { return ZPOS64_T{fileOf(stream).position}; },
            .zseek64_file = seekMemory,
            .zclose_file = [](voidpf, voidpf) { return 0; },
            .zerror_file = [](voidpf, voidpf) { return 0; },
            .opaque = this};
}

}  // namespace hitbox
