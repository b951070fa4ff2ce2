#pragma once

#include <pugixml.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace ontoscope {

/// A manifest in XML. Of a faulty one, it has what precedes the fault.
class XmlDocument {
public:
    explicit XmlDocument(std::string_view text);

    /// "line 3: …"; empty if it is well formed.
    const std::string& problem() const { return m_problem; }
    /// In the order of the text, with their content trimmed. They live as long as this.
    std::vector<pugi::xml_node> elements() const;

private:
    pugi::xml_document m_document;
    std::string m_problem;
};

} // namespace ontoscope
