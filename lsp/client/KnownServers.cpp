#include "lsp/client/KnownServers.h"

#include <algorithm>
#include <array>

namespace ontoscope::lsp::client {
namespace {

constexpr std::string_view withWebServers = "with 'npm install -g vscode-langservers-extracted'";

constexpr auto languageTable = std::to_array<KnownLanguage>({
    { "bash", "Bash", "sh bash", "bash-language-server start", "with 'npm install -g bash-language-server'", "",
        "shellscript shell" },
    { "c", "C", "c", "", "", "cpp" },
    { "clojure", "Clojure", "clj cljs cljc edn", "clojure-lsp", "from the releases of clojure-lsp" },
    // The background index would be written into the project. Without dirty headers, includes are read from disk.
    { "cpp", "C++", "cpp cc cxx c++ h hh hpp hxx h++", "clangd --background-index=false --use-dirty-headers",
        "with 'apt install clangd' or 'brew install llvm'" },
    { "csharp", "C#", "cs", "csharp-ls", "with 'dotnet tool install -g csharp-ls'", "", "c#" },
    { "css", "CSS", "css scss less", "vscode-css-language-server --stdio", withWebServers },
    { "dart", "Dart", "dart", "dart language-server", "as part of the Dart SDK" },
    { "dockerfile", "Dockerfile", "dockerfile", "docker-langserver --stdio",
        "with 'npm install -g dockerfile-language-server-nodejs'", "", "docker", "Dockerfile Containerfile" },
    { "elixir", "Elixir", "ex exs", "elixir-ls", "from the releases of ElixirLS, with its script linked as elixir-ls" },
    { "gleam", "Gleam", "gleam", "gleam lsp", "as part of Gleam" },
    { "go", "Go", "go", "gopls", "with 'go install golang.org/x/tools/gopls@latest'", "", "golang" },
    { "html", "HTML", "html htm", "vscode-html-language-server --stdio", withWebServers },
    { "java", "Java", "java", "jdtls", "from the downloads of Eclipse JDT LS" },
    { "javascript", "JavaScript", "js jsx mjs cjs", "", "", "typescript", "javascriptreact" },
    { "json", "JSON", "json jsonc", "vscode-json-language-server --stdio", withWebServers },
    { "kotlin", "Kotlin", "kt kts", "kotlin-language-server|kotlin-lsp --stdio",
        "from the releases of kotlin-language-server" },
    { "lua", "Lua", "lua", "lua-language-server", "from conda-forge, Homebrew or the releases of LuaLS" },
    { "luau", "Luau", "luau", "luau-lsp lsp", "from the releases of luau-lsp" },
    { "mongodb", "MongoDB", "mongodb", "mongodb-language-server --stdio",
        "from MongoDB's extension for VS Code, which holds it as dist/languageServer.js" },
    { "nix", "Nix", "nix", "nil|nixd", "with 'nix profile install nixpkgs#nil'" },
    { "osprey", "Osprey", "osp ospml", "osprey lsp", "as part of the Osprey compiler" },
    { "php", "PHP", "php", "intelephense --stdio", "with 'npm install -g intelephense'" },
    { "prisma", "Prisma", "prisma", "prisma-language-server --stdio", "with 'npm install -g @prisma/language-server'" },
    { "python", "Python", "py pyi", "pyright-langserver --stdio|basedpyright-langserver --stdio|pyrefly lsp",
        "with 'npm install -g pyright'" },
    { "ruby", "Ruby", "rb rake gemspec", "solargraph stdio", "with 'gem install solargraph'", "", "",
        "Gemfile Rakefile" },
    { "rust", "Rust", "rs", "rust-analyzer", "with 'rustup component add rust-analyzer'" },
    { "scala", "Scala", "scala sc sbt", "metals", "with 'cs install metals'" },
    { "sql", "SQL", "sql", "sqls", "with 'go install github.com/sqls-server/sqls@latest'" },
    { "swift", "Swift", "swift", "sourcekit-lsp", "as part of Xcode or a Swift toolchain" },
    { "terraform", "Terraform", "tf tfvars", "terraform-ls serve", "from HashiCorp's releases" },
    { "typescript", "TypeScript", "ts tsx mts cts", "typescript-language-server --stdio",
        "with 'npm install -g typescript-language-server typescript'", "", "typescriptreact" },
    { "yaml", "YAML", "yaml yml", "yaml-language-server --stdio", "with 'npm install -g yaml-language-server'" },
    { "zig", "Zig", "zig", "zls", "from the releases of zls, in the version of your Zig" },
});

constexpr auto idsByExtension = std::to_array<std::pair<std::string_view, std::string_view>>({
    { "bash", "shellscript" },
    { "jsonc", "jsonc" },
    { "jsx", "javascriptreact" },
    { "less", "less" },
    { "scss", "scss" },
    { "sh", "shellscript" },
    { "tfvars", "terraform-vars" },
    { "tsx", "typescriptreact" },
});

constexpr auto profileTable = std::to_array<ServerProfile>({
    { .program = "gopls", .initializationOptions = R"({"pullDiagnostics": true, "semanticTokens": true})" },
    { .program = "rust-analyzer", .pushesBesidePull = true },
    // Its syntax server would give guesses while the project loads. Acquiring types downloads packages.
    { .program = "typescript-language-server",
        .initializationOptions
        = R"({"disableAutomaticTypingAcquisition": true, "tsserver": {"useSyntaxServer": "never"}})" },
    // Without a configuration of its own it would report nothing.
    { .program = "pyrefly", .settings = R"({"python": {"pyrefly": {"displayTypeErrors": "force-on"}}})" },
    { .program = "vscode-css-language-server",
        .initializationOptions = R"({"provideFormatter": true})",
        .settings = R"({"css": {"validate": true}, "less": {"validate": true}, "scss": {"validate": true}})" },
    { .program = "vscode-html-language-server", .initializationOptions = R"({"provideFormatter": true})" },
    // These two would otherwise download schemas.
    { .program = "vscode-json-language-server",
        .initializationOptions = R"({"provideFormatter": true, "handledSchemaProtocols": ["file"]})",
        .settings = R"({"json": {"validate": {"enable": true}}})" },
    { .program = "yaml-language-server",
        .settings = R"({"yaml": {"validate": true, "hover": true, "completion": true, "format": {"enable": true},
            "schemaStore": {"enable": false}}})" },
});

} // namespace

std::span<const KnownLanguage> knownLanguages()
{
    return languageTable;
}

std::string_view protocolLanguageId(std::string_view language, std::string_view extension)
{
    const auto found = std::ranges::find(idsByExtension, extension, [](const auto& entry) { return entry.first; });
    return found == idsByExtension.end() ? language : found->second;
}

ServerProfile profileOf(std::string_view program)
{
    const auto found = std::ranges::find(profileTable, program, &ServerProfile::program);
    return found == profileTable.end() ? ServerProfile() : *found;
}

} // namespace ontoscope::lsp::client
