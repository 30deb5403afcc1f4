#include <cstdlib>

#include "records/saved_files.h"

// Whatever reads must round-trip.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace hitbox;
    Progress progress;
    try {
        progress = readProgress({"fuzz.json", std::string(data, data + size)});
    } catch (const InputError&) {
        return 0;
    }
    if (readProgress({"again.json", writeProgress(progress)}) != progress) std::abort();
    return 0;
}
