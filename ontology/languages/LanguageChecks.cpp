#include "ontology/languages/LanguageChecks.h"

#include "ontology/languages/BuiltInLanguages.h"

namespace ontoscope {

const Checks& checksOf(const Language& language)
{
    static const Checks none;
    static const std::map<const Language*, const Checks*> all { { &rustLanguage(), &rustChecks() },
        { &pythonLanguage(), &pythonChecks() }, { &goLanguage(), &goChecks() },
        { &typescriptLanguage(), &typescriptChecks() }, { &tsxLanguage(), &typescriptChecks() },
        { &javascriptLanguage(), &typescriptChecks() }, { &javaLanguage(), &javaChecks() },
        { &csharpLanguage(), &csharpChecks() }, { &swiftLanguage(), &swiftChecks() },
        { &kotlinLanguage(), &kotlinChecks() }, { &cLanguage(), &cppChecks() }, { &cppLanguage(), &cppChecks() } };
    const auto found = all.find(&language);
    return found != all.end() ? *found->second : none;
}

} // namespace ontoscope
