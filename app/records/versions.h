#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace hitbox {

inline constexpr int kVersionsFormat = 1;
inline constexpr size_t kMostVersions = 50;

/// The sandbox's versions are scene files. Every other key is a draft's.
inline constexpr const char* kSandboxKey = "sandbox";

/// A draft or a sandbox as it once was.
struct Version {
    /// What was merely opened exists elsewhere too, so it is the first to go when there is no room.
    enum class Source { Own, Opened, OtherWindow, Imported };

    std::string text;
    Source source = Source::Own;
    int64_t time = 0;  ///< Seconds since 1970.

    friend bool operator==(const Version&, const Version&) = default;
};

inline constexpr std::array<std::string_view, 4> kVersionSourceNames{"own", "opened", "other-window", "imported"};

/// For each key, the newest first.
using Versions = std::map<std::string, std::vector<Version>>;

/// A text that is already there moves to the front, and keeps its source.
void keepVersion(Versions& versions, const std::string& key, const std::string& text,
                 Version::Source source = Version::Source::Own);

Versions joined(const Versions& mine, Versions theirs);

/// Whether `a` should go before `b` does.
bool lessPrecious(const Version& a, const Version& b);

}  // namespace hitbox
