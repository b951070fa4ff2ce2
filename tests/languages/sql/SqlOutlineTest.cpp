#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

#include <algorithm>

using namespace ontoscope;
using namespace ontoscope::test;

class SqlOutlineTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryKind();
    void readsPastBrokenCode();
    void skipsWhatIsNoSql();
    void describesObjects();
    void limitsNesting();
};

void SqlOutlineTest::listsEveryKind()
{
    checkOutline(R"~(
--- schema.sql
CREATE SCHEMA shop;
CREATE TYPE mood AS ENUM ('sad', 'fine');
CREATE DOMAIN price AS numeric CHECK (VALUE > 0);
CREATE SEQUENCE counter START 1;
CREATE TABLE IF NOT EXISTS shop.Items ("Item No" int, key varchar(10), PRIMARY KEY ("Item No"), KEY by_key (key));
CREATE UNIQUE INDEX by_number ON shop.items ("Item No");
CREATE OR REPLACE VIEW cheap AS WITH c AS (SELECT 1 AS one) SELECT key, one AS uno, 2 FROM items, c;
ALTER TABLE items ADD COLUMN weight int;
CREATE FUNCTION weigh(item int) RETURNS int AS $$ DECLARE total int; BEGIN RETURN total; END $$ LANGUAGE plpgsql;
CREATE PROCEDURE restock() BEGIN IF 1 THEN SELECT 1; END IF; END;
CREATE TRIGGER audit AFTER INSERT ON items EXECUTE FUNCTION weigh();
)~",
        R"(schema shop
enum mood
  enum-member sad
  enum-member fine
alias price
sequence counter
table Items
  column Item No
  column key
index by_number
view cheap
  column key
  column uno
column weight
function weigh
procedure restock
trigger audit
)");
}

void SqlOutlineTest::readsPastBrokenCode()
{
    checkOutline(R"~(
--- broken.sql
CREATE TABLE first (id int, name varchar(10;
SELECT ) FROM FROM;
CREATE TABLE second (id int);
)~",
        R"(table first
  column id
  column name
table second
  column id
)");
}

void SqlOutlineTest::skipsWhatIsNoSql()
{
    checkOutline(R"~(
--- dump.sql
\connect shop
COPY users (id) FROM stdin;
1	it's CREATE TABLE data (x int);
\.
SELECT 'CREATE TABLE text (x int)', $q$ CREATE TABLE quoted (x int); $q$; -- CREATE TABLE comment (x int);
CREATE FUNCTION py() RETURNS int AS $$ print("it's") $$ LANGUAGE plpython3u;
CREATE TABLE kept ();
)~",
        R"(function py
table kept
)");
}

void SqlOutlineTest::describesObjects()
{
    const Fixture fixture(R"~(
--- schema.sql
-- Far above.

-- Who can sign in.
CREATE TABLE «users» (
    «age» int NOT NULL, -- In years.
    other int
);
CREATE FUNCTION «oldest»(n int) RETURNS SETOF users AS $$ SELECT 1 $$;
)~");
    const SourceText& source = fixture.snapshot()->file(fixture.file("schema.sql")).text;
    const auto declOf
        = [&](std::string_view label) { return fixture.resolver().semantics().decl(fixture.symbol(label)); };
    QCOMPARE(source.text(declOf("users").doc), "-- Who can sign in.");
    QCOMPARE(source.text(declOf("users").signature), "CREATE TABLE users");
    QCOMPARE(source.text(declOf("age").doc), "-- In years.");
    QCOMPARE(source.text(declOf("age").signature), "age int NOT NULL");
    QCOMPARE(source.text(declOf("oldest").signature), "CREATE FUNCTION oldest(n int) RETURNS SETOF users");
}

void SqlOutlineTest::limitsNesting()
{
    const Fixture fixture(
        "--- deep.sql\nSELECT " + std::string(5000, '(') + std::string(5000, ')') + ";\nCREATE TABLE «after» ();");
    const auto problems = fixture.snapshot()->file(fixture.file("deep.sql")).facts.problems();
    QVERIFY(std::ranges::contains(problems, SyntaxProblem::Kind::TooDeep, &SyntaxProblem::kind));
    QCOMPARE(fixture.resolver().semantics().decl(fixture.symbol("after")).kind, DeclKind::Table);
}

ONTOSCOPE_TEST(SqlOutlineTest)
#include "SqlOutlineTest.moc"
