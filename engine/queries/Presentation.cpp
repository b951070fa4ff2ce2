#include "engine/queries/Presentation.h"

#include "engine/queries/DocComment.h"
#include "engine/queries/Symbols.h"
#include "ontology/languages/Language.h"

#include <QString>

namespace ontoscope {
namespace {

constexpr qsizetype longestSignature = 600;
constexpr qsizetype longestLine = 100;

QString onOneLine(std::string_view source)
{
    // Enough for the longest signature, however it is indented.
    const std::string_view start = source.substr(0, 16 * longestSignature);
    QString text = QString::fromUtf8(start).simplified();
    if (start.contains('\n'))
        text.replace("( ", "(").replace(", )", ")").replace(" )", ")");
    while (text.endsWith(u';') || text.endsWith(u':') || text.endsWith(u',') || text.endsWith(u' '))
        text.chop(1);
    if (text.size() > longestSignature)
        text = text.left(longestSignature - (text[longestSignature].isLowSurrogate() ? 1 : 0)) + u'…';
    return text;
}

/// The lines as they were written, without the indent of the first.
std::string onWrittenLines(const SourceText& text, Range range)
{
    const std::string_view firstLine = text.text(text.lineRange(text.lineAt(range.start)));
    const QString indent = QString::fromUtf8(firstLine.substr(0, firstLine.find_first_not_of(" \t")));
    QString lines = QString::fromUtf8(text.text(range)).replace(u'\n' + indent, "\n");
    if (lines.endsWith(u':') || lines.endsWith(u';'))
        lines.chop(1);
    return lines.toStdString();
}

std::string ownDocumentation(Resolver& resolver, Symbol symbol)
{
    const Snapshot& snapshot = resolver.snapshot();
    std::vector<Symbol> parts = resolver.declarationsOf(symbol);
    parts.insert(parts.begin(), symbol);
    for (const Symbol part : parts) {
        if (const Range doc = snapshot.decl(part).doc; !doc.isEmpty())
            return docAsMarkdown(snapshot.file(part.file).text.text(doc));
    }
    return {};
}

std::string documentationOfParameter(Resolver& resolver, Symbol parameter)
{
    const FileFacts& facts = resolver.snapshot().file(parameter.file).facts;
    const Symbol function { parameter.file, facts[facts[parameter.id].scope].owner };
    if (!function)
        return {};
    const std::string_view name = facts.nameOf(parameter.id).text;
    std::string text = parameterDoc(documentation(resolver, function), name);
    // A type's comment often describes its constructor's parameters.
    if (text.empty() && facts[function.id].kind == DeclKind::Constructor)
        text = parameterDoc(documentation(resolver, parentEntity(resolver, function)), name);
    return text;
}

} // namespace

std::string writtenSignature(const Snapshot& snapshot, Symbol symbol)
{
    return onOneLine(snapshot.file(symbol.file).text.text(snapshot.decl(symbol).signature)).toStdString();
}

std::string signatureText(Resolver& resolver, Symbol symbol)
{
    const Snapshot& snapshot = resolver.snapshot();
    const SourceFile& file = snapshot.file(symbol.file);
    const Decl& decl = snapshot.decl(symbol);
    if (symbol.id == DeclId::File)
        return "module " + dottedName(resolver, symbol);

    const std::string name(displayName(snapshot, symbol));
    const std::string written = decl.has(DeclFlag::Synthetic) ? name : writtenSignature(snapshot, symbol);
    const bool showsValue = decl.kind == DeclKind::Constant || decl.kind == DeclKind::EnumMember;
    if (isData(decl.kind) && decl.type == ExprId::None && !showsValue) {
        const std::string type = typeText(resolver, resolver.semantics().valueOf(symbol), *file.language);
        if (!type.empty())
            return file.language->spelling.typeLeads ? type + ' ' + name : name + ": " + type;
    }
    if (std::ssize(written) > longestLine && decl.signature.size() <= 2 * longestSignature)
        return onWrittenLines(file.text, decl.signature);
    return written.empty() ? name : written;
}

std::string documentation(Resolver& resolver, Symbol symbol)
{
    const DeclKind kind = resolver.snapshot().decl(symbol).kind;
    std::string text = ownDocumentation(resolver, symbol);
    if (!text.empty())
        return text;
    if (kind == DeclKind::Parameter || kind == DeclKind::TypeParameter)
        return documentationOfParameter(resolver, symbol);
    if (kind == DeclKind::Method || kind == DeclKind::Function || kind == DeclKind::Property) {
        for (const Symbol base : resolver.overridden(symbol)) {
            if (text.empty())
                text = ownDocumentation(resolver, base);
        }
    }
    return text;
}

} // namespace ontoscope
