#pragma once

#include <expected>
#include <stop_token>
#include <string>
#include <vector>

// Changes the user's language packs. Errors are sentences for the user, and leave the packs as they were.
namespace ontoscope {

struct PackRequest {
    std::string folder; ///< A grammar's checkout or npm package; it is only read.
    std::vector<std::string> grammars; ///< By default, all that name their file types.
    std::vector<std::string> fileTypes; ///< In place of the grammar's own.
    bool isData = false;
    std::stop_token stop;
};

struct AddedPacks {
    std::vector<std::string> ids;
    std::vector<std::string> notes; ///< What was left out, and why.
};

/// Compiles with `$CC` or `cc`, loads the result to check it, and installs it.
std::expected<AddedPacks, std::string> addPacks(const PackRequest& request);
std::expected<void, std::string> removePack(const std::string& id);

} // namespace ontoscope
