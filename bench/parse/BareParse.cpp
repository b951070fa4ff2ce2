// usage: bare_parse LANGUAGE < PATHS
// The floor of any indexer built on tree-sitter: reads and parses each file, one a line, on every core.

#include <tree_sitter/api.h>

#include <atomic>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <thread>
#include <vector>

extern "C" {
const TSLanguage* tree_sitter_c();
const TSLanguage* tree_sitter_go();
const TSLanguage* tree_sitter_java();
const TSLanguage* tree_sitter_python();
}

int main(int argc, char** argv)
{
    const std::map<std::string_view, const TSLanguage*> grammars { { "c", tree_sitter_c() }, { "go", tree_sitter_go() },
        { "java", tree_sitter_java() }, { "python", tree_sitter_python() } };
    if (argc != 2 || !grammars.contains(argv[1])) {
        std::cerr << "usage: bare_parse c|go|java|python < PATHS\n";
        return 2;
    }
    std::vector<std::string> paths;
    for (std::string path; std::getline(std::cin, path);)
        paths.push_back(path);

    std::atomic<std::size_t> next = 0;
    const auto parseFiles = [&] {
        TSParser* parser = ts_parser_new();
        ts_parser_set_language(parser, grammars.at(argv[1]));
        for (std::size_t index = next++; index < paths.size(); index = next++) {
            std::ostringstream text;
            text << std::ifstream(paths[index], std::ios::binary).rdbuf();
            ts_tree_delete(ts_parser_parse_string(
                parser, nullptr, text.view().data(), static_cast<std::uint32_t>(text.view().size())));
        }
        ts_parser_delete(parser);
    };
    std::vector<std::jthread> threads(std::thread::hardware_concurrency());
    for (std::jthread& thread : threads)
        thread = std::jthread(parseFiles);
}
