#include <zip.h>

#include <new>

#include "archive/memory_file.h"
#include "archive/zip.h"

namespace hitbox {

std::string zipped(std::span<const NamedFile> files) {
    constexpr uLong kNamesAreUtf8 = 1U << 11;
    constexpr uLong kMadeOnUnix = 3U << 8;
    constexpr uLong kOrdinaryFile = 0100644UL << 16;
    constexpr int kMemoryLevel = 8;
    const zip_fileinfo info{.tmz_date = {.tm_mday = 1, .tm_year = 1980}, .external_fa = kOrdinaryFile};

    MemoryFile memory;
    zlib_filefunc64_def functions = memory.functions();
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    bool written = zip != nullptr;
    for (const NamedFile& file : files) {
        written = written &&
                  zipOpenNewFileInZip4_64(zip, file.name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                          Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, kMemoryLevel, Z_DEFAULT_STRATEGY,
                                          nullptr, 0, kMadeOnUnix, kNamesAreUtf8, 0) == ZIP_OK &&
                  zipWriteInFileInZip(zip, file.bytes.data(), static_cast<unsigned>(file.bytes.size())) == ZIP_OK &&
                  zipCloseFileInZip(zip) == ZIP_OK;
    }
    // Writing to memory has only one way to fail.
    if (zipClose(zip, nullptr) != ZIP_OK || !written) throw std::bad_alloc();
    return std::move(memory.bytes);
}

}  // namespace hitbox
