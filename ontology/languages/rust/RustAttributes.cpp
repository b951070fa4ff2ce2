#include "ontology/languages/rust/RustAttributes.h"

#include "ontology/languages/rust/RustConfiguration.h"
#include "ontology/languages/rust/RustMarks.h"

#include <algorithm>
#include <array>

namespace ontoscope::rust {
namespace {

/// Both `name(…)` and `name = "…"` have their argument in the next named node.
Node argumentOf(Node name)
{
    const Node next = name.next();
    return next.is("token_tree"_kind, "string_literal"_kind, "raw_string_literal"_kind) ? next : Node();
}

void read(Node name, Attributes& attributes);

void readConditional(Node arguments, Attributes& attributes)
{
    const bool holds = holdsByDefault(arguments.text());
    for (Node name = arguments.first().next(); name; name = name.next()) {
        const bool startsAttribute = name.is("identifier"_kind) && name.previousNode().is(","_token);
        if (startsAttribute && (holds || name.text() == "derive"))
            read(name, attributes);
    }
}

void read(Node name, Attributes& attributes)
{
    const Node argument = argumentOf(name);
    switch (hashText(name.is("scoped_identifier"_kind) ? name["name"].text() : name.text())) {
    case hashText("cfg"):
        attributes.conditions.push_back(argument.text());
        if (!holdsByDefault(argument.text()))
            attributes.flags |= DeclFlag::Inactive;
        else if (argument.first().text() == "test")
            attributes.flags |= DeclFlag::Test;
        break;
    case hashText("cfg_attr"):
        readConditional(argument, attributes);
        break;
    case hashText("derive"):
        attributes.derives.push_back(argument);
        break;
    case hashText("path"):
        attributes.path = stringContent(argument);
        break;
    case hashText("test"):
    case hashText("bench"):
    case hashText("rstest"):
    case hashText("test_case"):
    case hashText("quickcheck"):
    case hashText("wasm_bindgen_test"):
        attributes.flags |= DeclFlag::Test;
        break;
    case hashText("deprecated"):
        attributes.flags |= DeclFlag::Deprecated;
        break;
    case hashText("ontoscope_complete"): // In the stubs: a trait that is written out in full.
        attributes.flags |= DeclFlag::Complete;
        break;
    case hashText("macro_use"):
        attributes.flags |= macroUse;
        break;
    case hashText("macro_export"):
        attributes.flags |= macroExport;
        break;
    case hashText("proc_macro_derive"):
        attributes.derivedMacro = argument.first();
        attributes.flags |= DeclFlag::EntryPoint;
        break;
    case hashText("proc_macro"):
    case hashText("proc_macro_attribute"):
        attributes.isProceduralMacro = true;
        [[fallthrough]];
    case hashText("unsafe"): // Wraps only the attributes that give a symbol to the linker.
    case hashText("no_mangle"):
    case hashText("export_name"):
    case hashText("panic_handler"):
    case hashText("global_allocator"):
        attributes.flags |= DeclFlag::EntryPoint;
        break;
    default:
        attributes.hasMacro = attributes.hasMacro || !isBuiltInAttribute(name);
    }
}

Range withoutLineEnd(Node comment)
{
    return { comment.start(), comment.end() - (comment.text().ends_with('\n') ? 1 : 0) };
}

} // namespace

Attributes attributesOf(Node item)
{
    Attributes attributes;
    Node firstDoc;
    for (Node node = item.previousNode(); node.isComment() || node.is("attribute_item"_kind);
        node = node.previousNode()) {
        if (!node.isComment()) {
            read(node.first().first(), attributes);
        } else if (node["outer"]) {
            // Of runs that attributes separate, the first has the summary.
            const Range range = withoutLineEnd(node);
            attributes.doc = { range.start, firstDoc && node.nextNode() == firstDoc ? attributes.doc.end : range.end };
            firstDoc = node;
        }
    }
    return attributes;
}

Range innerDoc(Node body)
{
    Range doc;
    for (const Node node : body.nodes()) {
        if (node.isComment() && node["inner"])
            doc = { doc.isEmpty() ? node.start() : doc.start, withoutLineEnd(node).end };
        else if (!doc.isEmpty() || (node.isNamed() && !node.isComment() && !node.is("inner_attribute_item"_kind)))
            break;
    }
    return doc;
}

bool isBuiltInAttribute(Node path)
{
    static constexpr auto names = std::to_array<std::string_view>(
        { "allow", "automatically_derived", "bench", "cfg", "cfg_attr", "clippy", "cold", "collapse_debuginfo",
            "default", "deny", "deprecated", "derive", "diagnostic", "doc", "expect", "export_name", "forbid",
            "global_allocator", "ignore", "inline", "instruction_set", "link", "link_name", "link_ordinal",
            "link_section", "macro_export", "macro_use", "must_use", "naked", "no_link", "no_mangle", "non_exhaustive",
            "ontoscope_complete", "panic_handler", "path", "proc_macro", "proc_macro_attribute", "proc_macro_derive",
            "repr", "rustfmt", "should_panic", "target_feature", "test", "track_caller", "unsafe", "used", "warn" });
    return std::ranges::binary_search(names, path.text().substr(0, path.text().find(':')));
}

std::string_view stringContent(Node literal)
{
    const std::string_view text = literal.text();
    const std::size_t open = text.find('"');
    const std::size_t close = text.rfind('"');
    return open < close ? text.substr(open + 1, close - open - 1) : std::string_view();
}

} // namespace ontoscope::rust
