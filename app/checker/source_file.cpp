#include "checker/source_file.h"

#include "base/unicode.h"

namespace hitbox {

std::string decodeSource(const NamedFile& file) {
    if (file.bytes.size() > kMaxFileBytes) throw InputError({file.name, 0, "the file is over the limit of 100 kB"});
    try {
        return decodeText(file);
    } catch (const InputError&) {
        // Binary files still fail below, for their zero bytes.
        NamedFile widened{file.name, ""};
        for (const char byte : file.bytes) appendUtf8(widened.bytes, static_cast<unsigned char>(byte));
        return decodeText(widened);
    }
}

}  // namespace hitbox
