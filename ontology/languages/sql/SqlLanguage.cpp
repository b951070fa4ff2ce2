#include "ontology/languages/BuiltInLanguages.h"
#include "ontology/languages/sql/SqlLowering.h"
#include "ontology/languages/sql/SqlRules.h"

#include <array>

extern "C" const TSLanguage* tree_sitter_sql();

namespace ontoscope {
namespace {

constexpr auto keywords = std::to_array<Keyword>({
    { "ALTER", "Changes a table or another object.", "ALTER TABLE ${1:table} ADD COLUMN ${2:name} $0;" },
    { "AND", "Holds if both conditions do.", "" },
    { "AS", "Gives a column or a table another name.", "" },
    { "BETWEEN", "Tests for a range, both ends included.", "" },
    { "CASE", "Chooses a value by conditions.", "CASE WHEN ${1:condition} THEN $2 ELSE $3 END" },
    { "CREATE", "Makes a table or another object.", "CREATE TABLE ${1:name} (\n\t$0\n);" },
    { "DELETE", "Removes rows.", "DELETE FROM ${1:table} WHERE $0;" },
    { "DISTINCT", "Leaves out repeated rows.", "" },
    { "DROP", "Removes a table or another object.", "" },
    { "EXISTS", "Holds if a query gives any row.", "" },
    { "FROM", "Names the tables that a query reads.", "" },
    { "GROUP", "Makes one row of those that agree.", "GROUP BY $0" },
    { "HAVING", "Keeps the groups that meet a condition.", "" },
    { "IN", "Tests for one of several values.", "" },
    { "INSERT", "Adds rows.", "INSERT INTO ${1:table} ($2) VALUES ($0);" },
    { "JOIN", "Pairs the rows of two tables.", "JOIN ${1:table} ON $0" },
    { "LIKE", "Matches text against a pattern.", "" },
    { "LIMIT", "Keeps only the first rows.", "" },
    { "NOT", "Reverses a condition.", "" },
    { "NULL", "The absence of a value.", "" },
    { "OR", "Holds if either condition does.", "" },
    { "ORDER", "Sorts the result.", "ORDER BY $0" },
    { "REFERENCES", "Requires a value to be in another table.", "" },
    { "RETURNING", "Gives the rows that a statement changed.", "" },
    { "SELECT", "Reads rows.", "SELECT $0 FROM ${1:table}" },
    { "UNION", "Puts the rows of two queries together.", "" },
    { "UPDATE", "Changes rows.", "UPDATE ${1:table} SET $2 WHERE $0;" },
    { "VALUES", "Writes rows out.", "" },
    { "WHERE", "Keeps the rows that meet a condition.", "" },
    { "WITH", "Names queries for the statement that follows.", "WITH ${1:name} AS (\n\t$0\n)" },
});

std::string_view kindLabel(const Decl& decl)
{
    switch (decl.kind) {
    case DeclKind::Namespace:
        return "schema";
    case DeclKind::Struct:
        return "type";
    case DeclKind::Constant:
        return decl.has(sql::index) ? "index" : "sequence";
    case DeclKind::Function:
        if (decl.has(sql::trigger))
            return "trigger";
        return decl.has(sql::procedure) ? "procedure" : "";
    default:
        return {};
    }
}

} // namespace

const Language& sqlLanguage()
{
    static const sql::SqlRules rules;
    static const Language language {
        .id = "sql",
        .displayName = "SQL",
        .family = "sql",
        .extensions = { "sql" },
        .grammar = tree_sitter_sql,
        .prepare = sql::blankUnknownStatements,
        .lower = [](Node, FactsBuilder& builder) { sql::Lowering(builder).file(); },
        .rules = &rules,
        .checks = &sqlChecks(),
        .makeModuleMap = [](const ProjectFiles& project) -> std::unique_ptr<ModuleMap> {
            return std::make_unique<sql::Catalogue>(project);
        },
        .isTestPath =
            [](std::string_view path) {
                const std::string rooted = "/" + std::string(path);
                return rooted.contains("/test/") || rooted.contains("/tests/");
            },
        .kindLabel = kindLabel,
        .keywords = keywords,
    };
    return language;
}

} // namespace ontoscope
