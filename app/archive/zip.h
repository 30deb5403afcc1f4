#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_error.h"

// Zip files, wholly in memory. Nothing is ever unpacked on to a disk, so a name such as "../x" is only text.

namespace hitbox {

inline constexpr size_t kMostZipEntries = 5000;
/// Of a zip file itself, and of all that it unpacks to.
inline constexpr size_t kMostZipBytes = size_t{500} * 1024 * 1024;

/// Whether the bytes begin as a zip file does. So do those of a Word document.
bool startsLikeZip(std::string_view bytes);

struct ZipEntry {
    std::string name;  ///< As tidyPath() gives it.
    size_t size = 0;   ///< Unpacked.
};

/// Lists a zip file at once, and unpacks only what is asked for.
class ZipReader {
public:
    /// Throws InputError if the file is no zip, has a damaged list of contents, or is over a limit.
    explicit ZipReader(NamedFile zip);
    ~ZipReader();
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;

    /// The files, in the zip's order. Folders are left out.
    std::span<const ZipEntry> entries() const;

    /// Throws InputError, naming the entry, if it is damaged, has a password, or is over `mostBytes`.
    std::string read(size_t index, size_t mostBytes);

private:
    struct Contents;
    std::unique_ptr<Contents> contents_;
};

struct Unzipped {
    std::vector<NamedFile> files;
    std::vector<Problem> problems;  ///< One for each entry that could not be read.
};

/// Every file but those that isLitter() names. Throws as ZipReader's constructor does.
Unzipped unzipped(NamedFile zip, size_t mostBytesEach = kMaxFileBytes);

/// A zip of the files, whose names are UTF-8 paths. The same files always give the same bytes.
std::string zipped(std::span<const NamedFile> files);

}  // namespace hitbox
