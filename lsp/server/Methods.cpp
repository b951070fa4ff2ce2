#include "lsp/server/Methods.h"

namespace ontoscope::lsp {

const MethodTable& methods()
{
    static const MethodTable table = [] {
        MethodTable all;
        for (const auto part : { annotationMethods, diagnosticMethods, explorerMethods, hierarchyMethods,
                 navigationMethods, renameMethods, structureMethods, typingMethods })
            all.merge(part());
        return all;
    }();
    return table;
}

} // namespace ontoscope::lsp
