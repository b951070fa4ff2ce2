#pragma once

#include <map>
#include <string>

namespace ontoscope {

/// The programming or template language that a file name suggests, if none of ours reads it; else nothing.
/// Such a file may use what seems unused.
std::string_view unreadLanguageOf(std::string_view fileName);
/// "3 Dart and 1 Perl files", or nothing.
std::string unreadFilesText(const std::map<std::string, std::size_t, std::less<>>& counts);

} // namespace ontoscope
