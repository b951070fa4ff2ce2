#include "ontology/rules/Xml.h"

#include <algorithm>

namespace ontoscope {

XmlDocument::XmlDocument(std::string_view text)
{
    const pugi::xml_parse_result result = m_document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_trim_pcdata, pugi::encoding_utf8);
    if (!result) {
        const auto line = 1 + std::ranges::count(text.substr(0, static_cast<std::size_t>(result.offset)), '\n');
        m_problem = "line " + std::to_string(line) + ": " + result.description();
    }
}

std::vector<pugi::xml_node> XmlDocument::elements() const
{
    std::vector<pugi::xml_node> found;
    m_document.find_node([&found](pugi::xml_node node) {
        if (node.type() == pugi::node_element)
            found.push_back(node);
        return false;
    });
    return found;
}

} // namespace ontoscope
