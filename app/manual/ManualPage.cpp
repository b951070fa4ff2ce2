#include "app/manual/ManualPage.h"

#include <span>

namespace ontoscope::manual {
namespace {

constexpr const char* manualIntroduction = R"(.SH DESCRIPTION
Ontoscope reads a folder of source code, without building it, and resolves its names by each language's rules.
Without a subcommand it opens a window to browse the result, or serves an editor or another program.
.PP
A \fISYMBOL\fR is a dotted name or a unique tail of one, such as \fBQuerySet.filter\fR.
Lines and columns count from 1, and columns count UTF\-16 units.
.SH OPTIONS
)";

constexpr const char* manualClosing = R"(.SH EXIT STATUS
.TP
.B 0
Success.
.TP
.B 1
\fBcheck\fR found an error, or a query found nothing.
.TP
.B 2
Bad usage or unusable input.
.SH FILES
.TP
.I .ontoscope.toml
A project's optional settings.
.TP
\fI$XDG_CACHE_HOME/ontoscope\fR, \fI$XDG_CONFIG_HOME/ontoscope\fR, \fI$XDG_DATA_HOME/ontoscope\fR
The user's cache, settings and data.
.SH SEE ALSO
The full manual, in \fIshare/doc/ontoscope\fR below the prefix of the installation.
)";

std::string roffText(const std::string& text)
{
    std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char letter : text) {
        if (letter == '\\')
            escaped += "\\e";
        else if (letter == '-')
            escaped += "\\-";
        else
            escaped += letter == '\n' ? ' ' : letter;
    }
    return escaped;
}

std::string roffUsage(const Parameter& parameter)
{
    std::vector<std::string> parts;
    if (!parameter.names.empty())
        parts.push_back("\\fB" + roffText(joinWords(parameter.names, ", ")) + "\\fR");
    if (parameter.value != Parameter::Value::None)
        parts.push_back("\\fI" + roffText(parameter.valueName) + "\\fR");
    return joinWords(parts);
}

std::string roffSynopsis(const CommandEntry& command)
{
    std::string line = "\\fB" + roffText(joinWords(command.words)) + "\\fR [\\fIOPTION\\fR...]";
    for (const Parameter& option : command.options) {
        if (option.isRequired)
            line += ' ' + roffUsage(option);
    }
    for (const Parameter& positional : command.positionals) {
        const std::string usage = roffUsage(positional) + (positional.repeats ? "..." : "");
        line += positional.isRequired ? ' ' + usage : " [" + usage + ']';
    }
    return line + '\n';
}

std::string roffParameters(const CommandEntry& command)
{
    std::string text;
    for (const auto* parameters : { &command.positionals, &command.options }) {
        for (const Parameter& parameter : *parameters) {
            const bool isSubcommandHelp = command.words.size() > 1 && joinWords(parameter.names).ends_with("--help");
            if (!isSubcommandHelp && !parameter.description.empty())
                text += ".TP\n" + roffUsage(parameter) + '\n' + roffText(parameter.description) + '\n';
        }
    }
    return text;
}

} // namespace

std::string manualPage(const CommandTable& table, const std::string& version)
{
    std::string page = R"(.TH ONTOSCOPE 1 "" "Ontoscope )" + version + "\" \"User Commands\"\n.nh\n.ad l\n"
        + ".SH NAME\nontoscope \\- browse and query source code without building it\n.SH SYNOPSIS\n"
        + roffSynopsis(table.front()) + ".br\n\\fBontoscope\\fR \\fISUBCOMMAND\\fR [\\fIARGUMENT\\fR...]\n"
        + manualIntroduction + roffParameters(table.front()) + ".SH SUBCOMMANDS\n";
    for (const CommandEntry& command : std::span(table).subspan(1)) {
        page += ".SS " + roffText(joinWords({ command.words.begin() + 1, command.words.end() })) + '\n'
            + roffSynopsis(command) + ".PP\n" + roffText(command.description) + '\n' + roffParameters(command);
    }
    return page + manualClosing;
}

} // namespace ontoscope::manual
