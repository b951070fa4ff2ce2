#include "engine/packs/GrammarLoader.h"

#include <QLibrary>

namespace ontoscope {
namespace {

class NativeGrammarLoader final : public GrammarLoader {
public:
    std::string_view suffix() const override
    {
#ifdef Q_OS_WIN
        return ".dll";
#else
        return ".so";
#endif
    }

    std::expected<const TSLanguage*, std::string> load(const std::string& file, const std::string& name) const override
    {
        QLibrary library(QString::fromStdString(file));
        // Otherwise a scanner that is missing would end the program at the first parse.
        library.setLoadHints(QLibrary::ResolveAllSymbolsHint | QLibrary::PreventUnloadHint);
        if (!library.load())
            return std::unexpected(library.errorString().toStdString());
        const std::string symbol = "tree_sitter_" + name;
        const auto entry = reinterpret_cast<const TSLanguage* (*)()>(library.resolve(symbol.c_str()));
        const TSLanguage* grammar = entry != nullptr ? entry() : nullptr;
        if (grammar == nullptr)
            return std::unexpected(file + " does not export " + symbol);
        return grammar;
    }
};

} // namespace

const GrammarLoader& nativeGrammarLoader()
{
    static const NativeGrammarLoader loader;
    return loader;
}

} // namespace ontoscope
