#include <unzip.h>

#include "archive/memory_file.h"
#include "archive/paths.h"
#include "archive/zip.h"
#include "base/message.h"
#include "base/number.h"

namespace hitbox {
namespace {

/// WinRAR and 7-Zip put a name's UTF-8 in an extra field, after a version and a checksum.
std::string_view unicodeNameIn(std::string_view extra) {
    constexpr size_t kHeader = 4;
    constexpr size_t kBeforeName = 5;
    while (extra.size() >= kHeader) {
        const size_t length = static_cast<unsigned char>(extra[2]) + size_t{256} * static_cast<unsigned char>(extra[3]);
        const std::string_view field = extra.substr(kHeader, length);
        if (extra.starts_with("up") && field.size() > kBeforeName) return field.substr(kBeforeName);
        extra.remove_prefix(kHeader + field.size());
    }
    return {};
}

std::string sizeInWords(size_t bytes) {
    return tr("{} MB", roundedNumber(static_cast<double>(bytes) / kMaxFileBytes));
}

}  // namespace

struct ZipReader::Contents {
    struct Packing {
        unz64_file_pos place{};
        bool encrypted = false;
        bool knownMethod = false;
    };

    MemoryFile memory;
    std::unique_ptr<void, decltype(&unzClose)> zip{nullptr, &unzClose};
    std::vector<ZipEntry> entries;
    std::vector<Packing> packings;  ///< One for each entry.
};

bool startsLikeZip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

ZipReader::ZipReader(NamedFile zip) : contents_(std::make_unique<Contents>()) {
    const auto require = [&zip](bool holds, Message cause) {
        if (!holds) throw InputError({zip.name, 0, tr(cause)});
    };
    constexpr Message kDamaged = msg("this zip file is damaged or cut short; download or make it again");
    require(zip.bytes.size() <= kMostZipBytes, msg("the zip file is over the limit of 500 MB"));
    const bool startsRightly = startsLikeZip(zip.bytes);
    // MiniZip takes a zip of nothing for no zip at all.
    if (zip.bytes.starts_with("PK\x05\x06")) return;

    contents_->memory.bytes = std::move(zip.bytes);
    zlib_filefunc64_def functions = contents_->memory.functions();
    contents_->zip.reset(unzOpen2_64("", &functions));
    unzFile file = contents_->zip.get();
    require(file != nullptr || startsRightly, msg("this is not a zip file"));
    unz_global_info64 whole{};
    require(file != nullptr && unzGetGlobalInfo64(file, &whole) == UNZ_OK, kDamaged);
    require(whole.number_entry <= kMostZipEntries, msg("the zip file is over the limit of 5,000 entries"));

    constexpr size_t kLongestField = 4096;
    std::string name(kLongestField, '\0');
    std::string extra(kLongestField, '\0');
    size_t room = kMostZipBytes;
    for (ZPOS64_T index = 0; index < whole.number_entry; ++index) {
        require((index == 0 ? unzGoToFirstFile(file) : unzGoToNextFile(file)) == UNZ_OK, kDamaged);
        unz_file_info64 info{};
        require(unzGetCurrentFileInfo64(file, &info, name.data(), name.size(), extra.data(), extra.size(), nullptr,
                                        0) == UNZ_OK,
                kDamaged);
        require(info.uncompressed_size <= room, msg("the zip file unpacks to more than the limit of 500 MB"));
        const auto size = static_cast<size_t>(info.uncompressed_size);
        room -= size;

        std::string_view path = unicodeNameIn(std::string_view(extra).substr(0, info.size_file_extra));
        if (path.empty()) path = std::string_view(name).substr(0, info.size_filename);
        if (path.ends_with('/') || path.ends_with('\\')) continue;
        Contents::Packing packing{.encrypted = (info.flag & 1U) != 0,
                                  .knownMethod = info.compression_method == 0 || info.compression_method == Z_DEFLATED};
        require(unzGetFilePos64(file, &packing.place) == UNZ_OK, kDamaged);
        contents_->entries.push_back({.name = tidyPath(path), .size = size});
        contents_->packings.push_back(packing);
    }
}

ZipReader::~ZipReader() = default;

std::span<const ZipEntry> ZipReader::entries() const {
    return contents_->entries;
}

std::string ZipReader::read(size_t index, size_t mostBytes) {
    const ZipEntry& entry = contents_->entries.at(index);
    const Contents::Packing& packing = contents_->packings[index];
    const auto fault = [&entry](const std::string& cause) { return InputError({entry.name, 0, cause}); };
    if (packing.encrypted) throw fault(tr("the file has a password; zip it again without one"));
    if (!packing.knownMethod)
        throw fault(tr("the file is packed in a way that Hitbox cannot read; zip it again with ordinary compression"));
    if (entry.size > mostBytes) throw fault(tr("the file is over the limit of {}", sizeInWords(mostBytes)));

    // MiniZip stops at the size that the list gives, however much more the data would unpack to.
    unzFile file = contents_->zip.get();
    std::string bytes(entry.size, '\0');
    const bool opened = unzGoToFilePos64(file, &packing.place) == UNZ_OK && unzOpenCurrentFile(file) == UNZ_OK;
    const bool whole = opened && unzReadCurrentFile(file, bytes.data(), static_cast<unsigned>(bytes.size())) ==
                                     static_cast<int>(bytes.size());
    const bool checksumAgrees = opened && unzCloseCurrentFile(file) == UNZ_OK;
    if (!whole || !checksumAgrees) throw fault(tr("the file is damaged inside the zip"));
    return bytes;
}

Unzipped unzipped(NamedFile zip, size_t mostBytesEach) {
    ZipReader reader(std::move(zip));
    Unzipped result;
    for (size_t index = 0; index < reader.entries().size(); ++index) {
        const std::string& name = reader.entries()[index].name;
        if (isLitter(name)) continue;
        try {
            std::string bytes = reader.read(index, mostBytesEach);
            result.files.push_back({name, std::move(bytes)});
        } catch (const InputError& error) {
            result.problems.push_back(error.problem());
        }
    }
    return result;
}

}  // namespace hitbox
