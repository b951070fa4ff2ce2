#include "lsp/server/Methods.h"

namespace ontoscope::lsp {

const MethodTable& methods()
{
    static const MethodTable table = [] {
        MethodTable all;
        for (const auto part : { diagnosticMethods, hierarchyMethods, navigationMethods, structureMethods })
            all.merge(part());
        return all;
    }();
    return table;
}

} // namespace ontoscope::lsp
