#pragma once

#include <string>
#include <string_view>

namespace ontoscope {

/// A comment or docstring as Markdown: without its markers and common indent, and with the tags of Javadoc, JSDoc,
/// Doxygen, XML comments and reStructuredText spelt out.
std::string docAsMarkdown(std::string_view comment);

/// What such Markdown says of one parameter; empty if nothing.
std::string parameterDoc(std::string_view markdown, std::string_view parameter);

/// Markdown that shows the text as it is, as a block or within a line.
std::string fencedCode(std::string_view code, std::string_view languageId);
std::string inlineCode(std::string_view code);

} // namespace ontoscope
