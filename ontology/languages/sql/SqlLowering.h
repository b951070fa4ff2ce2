#pragma once

#include "ontology/languages/sql/SqlMarks.h"
#include "ontology/languages/sql/SqlTokens.h"
#include "ontology/lowering/FactsBuilder.h"

namespace ontoscope::sql {

consteval std::uint64_t operator""_word(const char* text, std::size_t size)
{
    return hashText({ text, size });
}

/// Lowers one file from its tokens. The grammar knows too little of any one dialect, and nothing of procedural code,
/// for its tree to be walked. Each step takes what it understands and leaves the rest to the step around it.
class Lowering {
public:
    explicit Lowering(FactsBuilder& builder);

    void file() { statements(); }

private:
    /// The index of a token.
    using Index = std::size_t;

    /// `a.b.c`, by the indices of its first and last names.
    struct Path {
        Index first = 0;
        Index last = 0;
        bool exists = false;

        explicit operator bool() const { return exists; }
        bool isQualified() const { return last > first; }
        Path qualifier() const { return { first, last - 2, isQualified() }; }
    };

    struct Alias {
        std::uint64_t hash = 0;
        /// Its own expression mentions the name, so a table has such a column too.
        bool hidesSource = false;
    };

    /// The statement whose clauses are being lowered.
    struct Select {
        DeclId result {};
        /// The scope around it, in which derived tables are read.
        ScopeId outer {};
        ExprList sources;
        std::vector<Alias> aliases;
        /// The first word of the current clause.
        std::uint64_t clause = 0;
        bool takesAll = false;
        bool takesAssignments = true;
    };

    // SqlCursor.cpp
    const Token& peek(Index ahead = 0) const;
    bool atEnd() const { return m_at >= m_end; }
    bool atBoundary() const { return atEnd() || peek().kind >= TokenKind::Semicolon; }
    template<typename... Hashes>
    bool is(Hashes... hashes) const
    {
        return ((peek().hash == hashes) || ...);
    }
    template<typename... Hashes>
    bool accept(Hashes... hashes)
    {
        return is(hashes...) && (advance(), true);
    }
    bool acceptPair(std::uint64_t first, std::uint64_t second);
    bool isName(Index ahead = 0) const;
    /// A name that cannot be the start of the next clause or statement.
    bool isFreeName() const;
    /// T-SQL's and MySQL's `@name`.
    bool isMarkedVariable() const { return peek().kind == TokenKind::Word && m_list.folded[peek().range.start] == '@'; }
    bool startsQuery(Index ahead = 0) const;
    bool startsStatement() const;
    /// Moves over one token, or a whole group.
    void advance();
    void skipExistenceTest();
    void skipStatement();
    Range rangeFrom(Index first) const;
    Word word(Index token);
    Path path();
    /// Lowers the content of the group at the cursor, and moves past it. False if there is none.
    template<typename Read>
    bool inGroup(Read read)
    {
        if (peek().kind != TokenKind::Open)
            return false;
        const Index open = m_at;
        if (descend()) {
            const Index end = std::exchange(m_end, std::min<Index>(m_end, m_tokens[m_at++].partner));
            read();
            m_end = end;
            --m_depth;
        }
        m_at = open;
        advance();
        return true;
    }
    /// Lowers each comma-separated part of that group.
    template<typename Read>
    bool forEachPart(Read read)
    {
        return inGroup([&] {
            while (!atEnd()) {
                const Index end = std::exchange(m_end, partEnd(m_end));
                read();
                m_at = std::exchange(m_end, end) + 1;
            }
        });
    }
    Index partEnd(Index limit) const;
    bool descend();

    // SqlNames.cpp
    DeclId declare(DeclKind kind, Index name, Index first, ScopeId scope = {});
    void keepSpelling(DeclId id);
    DeclId declareObject(DeclKind kind, Path name, Index first);
    DeclId declareImplied(const char* name, ExprId value);
    void finish(DeclId id, Index first);
    void endSignature(DeclId id);
    void inherit(DeclId id, ExprId type);
    ExprId schemaOf(Path name);
    ExprId object(Path name, Spaces spaces, Role role);
    ExprId table(Role role);
    ExprId reference(Path name, Role role);
    ExprId rowOf(DeclId id) { return m_out.instanceOf(m_out.declaration(id)); }
    bool namesOutput(Index name);
    void column(ExprId row, Role role);
    void columnList(ExprId row, Role role);
    ExprId type();

    // SqlExpressions.cpp
    ExprId expression();
    bool operand(ExprId& value);
    bool continuesExpression(ExprId& value, int& openCases, bool& wantsOperand);
    ExprId call(Path name);
    ExprId argument();
    void sequenceInString();
    void looseExpressions();
    void window();

    // SqlQueries.cpp
    DeclId localTable(Index first);
    void query(DeclId result);
    void commonTables();
    void declareColumns(DeclId table);
    void select(DeclId result);
    bool selectsInto() const;
    void selectList(Select& select);
    void output(Select& select, Index first, ExprId value);
    void clauses(Select& select);
    void windows();
    void into(Select& select);
    void sources(Select& select);
    void joins(Select& select);
    ExprId source(Select& select, Role role, bool isLateral = false);
    ExprId derivedSource(Select& select, bool isLateral);
    ExprId sourceAlias(Index first, ExprId row, ExprId named, Role role);

    // SqlChanges.cpp
    void modification(DeclId result);
    bool action(Select& select, ExprId row, bool& wantsRows);
    void assignments(ExprId row);

    // SqlDefinitions.cpp
    void create();
    void mentionRoutines();
    void createPlain(Index first);
    void ownedBy();
    void createTable(Index first);
    bool startsConstraint() const;
    void tableElement(DeclId table, ExprId owner);
    void constraints();
    void createView(Index first);
    void createType(Index first);
    void createIndex(Index first);
    void createOnTable();
    void alter();
    void alterAction(ExprId table, Index first, bool& isAdding);
    void renameTable(ExprId table, Index first);
    void mentionObject(Path name, Spaces spaces);
    void mentionObjects();

    // SqlRoutines.cpp
    Index routineEnd() const;
    void createRoutine(Index first, DeclFlags flags);
    void parameter();
    void routineResult(DeclId id);
    void routineBody();
    void createPackage();
    void createTrigger(Index first);
    void triggerHeader(DeclId id);

    // SqlStatements.cpp
    void statements();
    void statement();
    void proceduralStatement();
    void simpleStatement();
    void assignment();
    void declarations();
    bool isSectionAhead() const;
    void variable();
    ExprId queryRow();
    void forLoop();
    void execute();

    FactsBuilder& m_out;
    TokenList m_list;
    const std::vector<Token>& m_tokens;
    Index m_at = 0;
    Index m_end = 0;
    std::size_t m_depth = 0;
    Select* m_select = nullptr;
    /// The schemaShape() of the package that is being read, or zero.
    std::uint32_t m_package = 0;
};

/// Whether a word can never be a name without quotes, in the places where a name is optional.
bool isReserved(std::uint64_t hash);

} // namespace ontoscope::sql
