#pragma once

#include "ontology/model/SourceFile.h"

namespace ontoscope {

/// All that resolving other files can observe of one file, whatever its position in the text: the declarations outside
/// function bodies, and the parts of bodies from which their types are inferred.
struct FileInterface {
    std::uint64_t hash = 0;
    /// Those that it covers. Where two hashes are equal, these correspond in order.
    std::vector<DeclId> declarations;
    std::vector<Name> exposedNames; ///< See Exposure::names; sorted by hash. The file must outlive them.
};

FileInterface interfaceOf(const SourceFile& file);

} // namespace ontoscope
