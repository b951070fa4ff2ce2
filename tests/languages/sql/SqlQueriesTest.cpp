#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class SqlQueriesTest : public QObject {
    Q_OBJECT

private slots:
    void findsColumnsThroughAliases();
    void nestsScopes();
    void passesColumnsThroughQueries();
    void ordersByOutputNames();
    void readsChanges();
    void givesViewsTheirOwnColumns();
};

void SqlQueriesTest::findsColumnsThroughAliases()
{
    checkNavigation(R"~(
--- schema.sql
CREATE TABLE «users» («users.id|id» int PRIMARY KEY, «name» text, «boss» int REFERENCES ‸users|users (‸users.id|id));
CREATE TABLE «orders» («orders.id|id» int, «user_id» int, «total» numeric(8, 2) CHECK (‸total|total > 0));
--- use.sql
SELECT ‸u|u.‸users.id|id, o.‸orders.id|id, ‸total|TOTAL, "‸name|name", ‸external|count(*), u.‸unknown|age
FROM ‸users|Users AS «u» LEFT JOIN ‸orders|orders o ON o.‸user_id|user_id = u.id
WHERE CASE WHEN ‸boss|boss IS NOT NULL THEN ‸total|total END > 1 AND ‸name|name LIKE 'a%';
SELECT ‸orders|orders.‸orders.id|id, e.‸external|name FROM orders, ‸external|elsewhere e;
)~");
}

void SqlQueriesTest::nestsScopes()
{
    checkNavigation(R"~(
--- schema.sql
CREATE TABLE «users» («users.id|id» int PRIMARY KEY, «name» text, «boss» int REFERENCES ‸users|users (‸users.id|id));
CREATE TABLE «orders» («orders.id|id» int, «user_id» int, «total» numeric(8, 2) CHECK (‸total|total > 0));
--- use.sql
SELECT ‸users.id|id, (SELECT max(‸orders.id|id) FROM orders WHERE ‸user_id|user_id = ‸boss|boss) FROM users
WHERE EXISTS (SELECT 1 FROM orders users WHERE users.‸orders.id|id = 1)
UNION SELECT ‸orders.id|id, 1 FROM orders;
SELECT l.‸total|total FROM users u, LATERAL (SELECT total FROM orders WHERE user_id = u.‸users.id|id) l;
)~");
}

void SqlQueriesTest::passesColumnsThroughQueries()
{
    checkNavigation(R"~(
--- schema.sql
CREATE TABLE «users» («users.id|id» int PRIMARY KEY, «name» text, «boss» int REFERENCES ‸users|users (‸users.id|id));
CREATE TABLE «orders» («orders.id|id» int, «user_id» int, «total» numeric(8, 2) CHECK (‸total|total > 0));
--- use.sql
WITH «big» AS (SELECT user_id, sum(total) AS «spent» FROM orders GROUP BY user_id),
     «shadow|users» AS (SELECT u.* FROM ‸users|users u),
     pair («a», b) AS (VALUES (1, 2))
SELECT ‸big|big.‸user_id|user_id, ‸spent|spent, ‸name|name, ‸a|a, d.‸total|total, r.‸x|x
FROM big, ‸shadow|users, pair, (SELECT * FROM orders) d, (SELECT 1) AS r («x»);
WITH RECURSIVE «chain» AS (SELECT id, 0 AS «depth» FROM users UNION ALL SELECT c.‸users.id|id, ‸depth|depth + 1 FROM ‸chain|chain c)
SELECT * FROM chain;
)~");
}

void SqlQueriesTest::ordersByOutputNames()
{
    checkNavigation(R"~(
--- schema.sql
CREATE TABLE «users» («users.id|id» int PRIMARY KEY, «name» text, «boss» int REFERENCES ‸users|users (‸users.id|id));
CREATE TABLE «orders» («orders.id|id» int, «user_id» int, «total» numeric(8, 2) CHECK (‸total|total > 0));
--- use.sql
SELECT sum(‸total|total) AS «sum|total», user_id «who», rank() OVER ‸w|w FROM orders WHERE ‸total|total > 0
GROUP BY ‸who|who HAVING max(‸total|total) > 1 WINDOW «w» AS (PARTITION BY ‸user_id|user_id) ORDER BY ‸sum|total DESC;
)~");
}

void SqlQueriesTest::readsChanges()
{
    checkNavigation(R"~(
--- schema.sql
CREATE TABLE «users» («users.id|id» int PRIMARY KEY, «name» text, «boss» int REFERENCES ‸users|users (‸users.id|id));
CREATE TABLE «orders» («orders.id|id» int, «user_id» int, «total» numeric(8, 2) CHECK (‸total|total > 0));
--- use.sql
INSERT INTO ‸orders|orders (‸orders.id|id, ‸total|total) SELECT ‸users.id|id, 0 FROM users
ON CONFLICT (‸orders.id|id) DO UPDATE SET ‸total|total = excluded.‸total|total RETURNING ‸user_id|user_id;
UPDATE orders o SET ‸orders.id|id = u.‸users.id|id FROM users u WHERE o.‸total|total > 0;
DELETE FROM orders USING users WHERE ‸name|name = '' AND ‸total|total = 0;
MERGE INTO users t USING orders s ON t.‸users.id|id = s.‸user_id|user_id
WHEN MATCHED AND s.‸total|total > 0 THEN UPDATE SET ‸users.id|id = 1
WHEN NOT MATCHED THEN INSERT (‸name|name) VALUES (s.‸orders.id|id);
)~");
}

void SqlQueriesTest::givesViewsTheirOwnColumns()
{
    checkNavigation(R"~(
--- schema.sql
CREATE TABLE «users» («users.id|id» int PRIMARY KEY, «name» text, «boss» int REFERENCES ‸users|users (‸users.id|id));
CREATE TABLE «orders» («orders.id|id» int, «user_id» int, «total» numeric(8, 2) CHECK (‸total|total > 0));
--- use.sql
CREATE VIEW «totals» AS SELECT u.«own|name», sum(total) «spent», o.* FROM users u, orders o;
SELECT ‸own|name, ‸spent|spent, ‸user_id|user_id FROM ‸totals|totals;
)~");
}

ONTOSCOPE_TEST(SqlQueriesTest)
#include "SqlQueriesTest.moc"
