#pragma once

#include <span>
#include <string_view>

namespace ontoscope {

/// A file from ontology/languages/<folder>/stubs. The views last as long as the program.
struct EmbeddedFile {
    std::string_view folder;
    std::string_view path; ///< Relative to stubs/, with `/`.
    std::string_view text;
};

/// The standard-library stubs of all languages, in the order of their paths. cmake/EmbedStubs.cmake defines it.
std::span<const EmbeddedFile> embeddedStubs();

} // namespace ontoscope
