#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/lowering/FactsBuilder.h"
#include "ontology/lowering/SyntaxProblems.h"

#include <algorithm>
#include <array>

namespace ontoscope {

std::span<const Language* const> languages()
{
    static const std::array all { &rustLanguage(), &pythonLanguage(), &goLanguage(), &typescriptLanguage(),
        &tsxLanguage(), &javascriptLanguage(), &javaLanguage(), &csharpLanguage(), &swiftLanguage(), &kotlinLanguage(),
        &sqlLanguage(), &cLanguage(), &cppLanguage() };
    return all;
}

const Language* findLanguage(std::string_view id)
{
    const auto found = std::ranges::find(languages(), id, &Language::id);
    return found != languages().end() ? *found : nullptr;
}

std::vector<const Language*> languagesFor(std::string_view path)
{
    const std::size_t dot = path.find_last_of("./");
    if (dot == std::string_view::npos || path[dot] != '.')
        return {};
    std::string extension(path.substr(dot + 1));
    for (char& letter : extension) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    std::vector<const Language*> matching;
    for (const Language* language : languages()) {
        if (std::ranges::contains(language->extensions, extension))
            matching.push_back(language);
    }
    return matching;
}

FileFacts lowerText(const Language& language, std::string_view text)
{
    std::string prepared;
    if (language.prepare != nullptr) {
        prepared = text;
        language.prepare(prepared);
    }
    const SyntaxTree tree(language.grammar(), language.prepare != nullptr ? prepared : text);
    FactsBuilder builder(text);
    addSyntaxProblems(tree, text, builder);
    language.lower(tree.root(), builder);
    return builder.finish();
}

} // namespace ontoscope
