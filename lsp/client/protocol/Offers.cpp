#include "lsp/client/protocol/Offers.h"

#include <algorithm>

namespace ontoscope::lsp::client {
namespace {

/// Where ServerCapabilities advertise a method, as a JSON pointer; null for an extension.
const char* capabilityFor(std::string_view method)
{
    static const std::map<std::string_view, const char*> pointers = {
        { "callHierarchy/incomingCalls", "/callHierarchyProvider" },
        { "callHierarchy/outgoingCalls", "/callHierarchyProvider" },
        { "codeAction/resolve", "/codeActionProvider/resolveProvider" },
        { "codeLens/resolve", "/codeLensProvider/resolveProvider" },
        { "completionItem/resolve", "/completionProvider/resolveProvider" },
        { "documentLink/resolve", "/documentLinkProvider/resolveProvider" },
        { "inlayHint/resolve", "/inlayHintProvider/resolveProvider" },
        { "textDocument/codeAction", "/codeActionProvider" },
        { "textDocument/codeLens", "/codeLensProvider" },
        { "textDocument/colorPresentation", "/colorProvider" },
        { "textDocument/completion", "/completionProvider" },
        { "textDocument/declaration", "/declarationProvider" },
        { "textDocument/definition", "/definitionProvider" },
        { "textDocument/diagnostic", "/diagnosticProvider" },
        { "textDocument/didSave", "/textDocumentSync/save" },
        { "textDocument/documentColor", "/colorProvider" },
        { "textDocument/documentHighlight", "/documentHighlightProvider" },
        { "textDocument/documentLink", "/documentLinkProvider" },
        { "textDocument/documentSymbol", "/documentSymbolProvider" },
        { "textDocument/foldingRange", "/foldingRangeProvider" },
        { "textDocument/formatting", "/documentFormattingProvider" },
        { "textDocument/hover", "/hoverProvider" },
        { "textDocument/implementation", "/implementationProvider" },
        { "textDocument/inlayHint", "/inlayHintProvider" },
        { "textDocument/inlineCompletion", "/inlineCompletionProvider" },
        { "textDocument/inlineValue", "/inlineValueProvider" },
        { "textDocument/linkedEditingRange", "/linkedEditingRangeProvider" },
        { "textDocument/moniker", "/monikerProvider" },
        { "textDocument/onTypeFormatting", "/documentOnTypeFormattingProvider" },
        { "textDocument/prepareCallHierarchy", "/callHierarchyProvider" },
        { "textDocument/prepareRename", "/renameProvider/prepareProvider" },
        { "textDocument/prepareTypeHierarchy", "/typeHierarchyProvider" },
        { "textDocument/rangeFormatting", "/documentRangeFormattingProvider" },
        { "textDocument/references", "/referencesProvider" },
        { "textDocument/rename", "/renameProvider" },
        { "textDocument/selectionRange", "/selectionRangeProvider" },
        { "textDocument/semanticTokens", "/semanticTokensProvider" },
        { "textDocument/semanticTokens/full", "/semanticTokensProvider/full" },
        { "textDocument/semanticTokens/range", "/semanticTokensProvider/range" },
        { "textDocument/signatureHelp", "/signatureHelpProvider" },
        { "textDocument/typeDefinition", "/typeDefinitionProvider" },
        { "typeHierarchy/subtypes", "/typeHierarchyProvider" },
        { "typeHierarchy/supertypes", "/typeHierarchyProvider" },
        { "workspace/diagnostic", "/diagnosticProvider/workspaceDiagnostics" },
        { "workspace/didChangeWorkspaceFolders", "/workspace/workspaceFolders/changeNotifications" },
        { "workspace/executeCommand", "/executeCommandProvider" },
        { "workspace/symbol", "/workspaceSymbolProvider" },
        { "workspace/willRenameFiles", "/workspace/fileOperations/willRename" },
        { "workspaceSymbol/resolve", "/workspaceSymbolProvider/resolveProvider" },
    };
    const auto found = pointers.find(method);
    return found == pointers.end() ? nullptr : found->second;
}

/// Replaces whatever stands in the way, such as a `true` above the pointer.
void placeAt(Json& root, const Json::json_pointer& pointer, Json value)
{
    const Json::json_pointer parent = pointer.parent_pointer();
    if (!parent.empty() && !(root.contains(parent) && root[parent].is_object()))
        placeAt(root, parent, Json::object());
    root[pointer] = std::move(value);
}

} // namespace

void Offers::setCapabilities(Json capabilities)
{
    m_capabilities = std::move(capabilities);
    combine();
}

void Offers::add(const Json& params)
{
    for (const Json& registration : rpc::lookUp(params, "/registrations"))
        m_registrations[rpc::textAt(registration, "/id")] = registration;
    combine();
}

void Offers::remove(const Json& params)
{
    // The protocol has this spelling.
    for (const Json& registration : rpc::lookUp(params, "/unregisterations"))
        m_registrations.erase(rpc::textAt(registration, "/id"));
    combine();
}

void Offers::combine()
{
    m_all = m_capabilities;
    for (const auto& [id, registration] : m_registrations) {
        const Json& options = rpc::lookUp(registration, "/registerOptions");
        if (const char* pointer = capabilityFor(rpc::textAt(registration, "/method")))
            placeAt(m_all, Json::json_pointer(pointer), options.is_object() ? options : Json(true));
    }
}

bool Offers::has(std::string_view method) const
{
    const char* pointer = capabilityFor(method);
    return !pointer || (!rpc::lookUp(m_all, pointer).is_null() && rpc::lookUp(m_all, pointer) != false);
}

bool Offers::hasCommand(std::string_view command) const
{
    const Json& commands = rpc::lookUp(m_all, "/executeCommandProvider/commands");
    return std::find(commands.begin(), commands.end(), Json(command)) != commands.end();
}

} // namespace ontoscope::lsp::client
