#pragma once

#include <cstdint>
#include <expected>
#include <map>
#include <string>

// Which folders the user lets us run programs in: language servers, builds and tests. Decisions are user data, shared
// by every running copy of the program and read afresh on each call. Any thread may call.
namespace ontoscope {

enum class Trust : std::uint8_t { Undecided, Trusted, Declined };

/// The decision on the nearest folder at or above the path, with links resolved.
Trust trustOf(const std::string& path);
bool isTrusted(const std::string& path);

/// For `--trust`: holds until the program ends, beats remembered decisions, and is not saved.
void trustForThisRun(const std::string& folder);

/// Saves a decision; Undecided forgets one. A file that is damaged, or from a newer version, is left as it is.
std::expected<void, std::string> rememberTrust(const std::string& folder, Trust decision);
/// By folder. Where this fails, nothing but trustForThisRun() counts.
std::expected<std::map<std::string, Trust>, std::string> rememberedTrust();

/// The sentence that refuses `action`, such as "start gopls", and says how to allow it.
std::string trustRefusal(const std::string& action, const std::string& folder);

} // namespace ontoscope
