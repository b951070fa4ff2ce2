#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class SqlSchemaTest : public QObject {
    Q_OBJECT

private slots:
    void followsMigrations();
    void keepsSchemasAndFoldersApart();
    void readsPlPgSql();
    void readsTransactSql();
    void readsMySqlAndSqlite();
};

void SqlSchemaTest::followsMigrations()
{
    checkNavigation(R"~(
--- V1__start.sql
CREATE TABLE «first|notes» («old|id» int);
SELECT ‸old|id FROM ‸first|notes;
--- V2__again.sql
DROP TABLE ‸first|notes;
CREATE TABLE «second|notes» («id» int, «body» text);
--- V10__grow.sql
ALTER TABLE ONLY ‸second|notes ADD COLUMN IF NOT EXISTS «author» int, RENAME COLUMN ‸body|body TO «text»,
    ALTER COLUMN ‸id|id SET NOT NULL, ADD CONSTRAINT one UNIQUE (‸author|author);
ALTER TABLE notes RENAME TO «memos»;
CREATE INDEX ON memos (lower(‸text|text)) WHERE ‸id|id > 0;
COMMENT ON COLUMN memos.‸author|author IS 'Who';
GRANT SELECT, UPDATE ON ‸memos|memos TO reader;
)~");
}

void SqlSchemaTest::keepsSchemasAndFoldersApart()
{
    checkNavigation(R"~(
--- mysql/schema.sql
CREATE TABLE log (id int);
--- postgres/schema.sql
CREATE SCHEMA «audit»;
CREATE TABLE public.«plain|log» («plain.id|id» int DEFAULT nextval('public.‸ids|ids'));
CREATE TABLE ‸audit|audit.«audited|log» («audited.id|id» int);
CREATE TABLE child (extra int) INHERITS (audit.log);
CREATE SEQUENCE «ids» OWNED BY public.log.‸plain.id|id;
--- postgres/use.sql
SELECT ‸plain.id|id FROM ‸plain|log;
SELECT log.‸audited.id|id FROM audit.‸audited|log;
SELECT ‸audited.id|id FROM child;
--- report.sql
SELECT * FROM ‸?plain|log;
)~");
}

void SqlSchemaTest::readsPlPgSql()
{
    checkNavigation(R"~(
--- schema.sql
CREATE TABLE «users» («users.id|id» int PRIMARY KEY, «name» text, «boss» int REFERENCES ‸users|users (‸users.id|id));
CREATE TABLE «orders» («orders.id|id» int, «user_id» int, «total» numeric(8, 2) CHECK (‸total|total > 0));
--- use.sql
CREATE FUNCTION «one|spent»(«who» int) RETURNS TABLE («amount» numeric) AS $body$
DECLARE
    «sum» orders.‸total|total%TYPE := 0;
    buyer ‸users|users%ROWTYPE;
    line record;
BEGIN
    SELECT * INTO buyer FROM users WHERE ‸users.id|id = ‸who|who;
    FOR line IN SELECT * FROM orders LOOP
        IF line.‸total|total > 0 THEN ‸sum|sum := ‸sum|sum + buyer.‸boss|boss; END IF;
    END LOOP;
END $body$ LANGUAGE plpgsql;
CREATE FUNCTION «two|spent»(a int, b int) RETURNS SETOF orders LANGUAGE sql AS $$ SELECT 1 $$;
SELECT s.‸amount|amount, t.‸total|total FROM ‸one|spent(‸who|who => 1) s, ‸two|spent(1, 2) t;
DROP FUNCTION ‸two|spent(int, int);
DO LANGUAGE plpgsql $$ DECLARE a int; «b» int; BEGIN PERFORM to_json(‸row|u), ‸b|b FROM users «row|u»; END $$;
CREATE FUNCTION «touch»() RETURNS trigger AS $$ BEGIN NEW.‸name|name := ''; RETURN NEW; END $$ LANGUAGE plpgsql;
CREATE TRIGGER t BEFORE UPDATE OF ‸name|name ON users FOR EACH ROW WHEN (OLD.‸boss|boss > 0) EXECUTE FUNCTION ‸touch|touch();
)~");
}

void SqlSchemaTest::readsTransactSql()
{
    checkNavigation(R"~(
--- schema.sql
CREATE TABLE «users» («users.id|id» int PRIMARY KEY, «name» text, «boss» int REFERENCES ‸users|users (‸users.id|id));
CREATE TABLE «orders» («orders.id|id» int, «user_id» int, «total» numeric(8, 2) CHECK (‸total|total > 0));
--- use.sql
CREATE PROCEDURE [dbo].[«Pay Out»] «who|@who» int = 0 AS
    DECLARE «sum|@sum» int, @rows TABLE («n» int)
    SELECT TOP 1 ‸sum|@sum = [‸total|total] FROM [dbo].[‸orders|Orders] WITH (NOLOCK) WHERE user_id = ‸who|@who
    UPDATE u SET u.‸name|name = '' FROM users u
    SELECT id INTO «temp|#ids» FROM users
    SELECT ‸users.id|id, ‸n|n FROM ‸temp|#ids, @rows
GO
EXEC dbo.[‸Pay Out|Pay Out] ‸who|@who = 1
)~");
}

void SqlSchemaTest::readsMySqlAndSqlite()
{
    checkNavigation(R"~(
--- schema.sql
CREATE TABLE «users» («users.id|id» int PRIMARY KEY, «name» text, «boss» int REFERENCES ‸users|users (‸users.id|id));
CREATE TABLE «orders» («orders.id|id» int, «user_id» int, «total» numeric(8, 2) CHECK (‸total|total > 0));
--- use.sql
# It's a comment.
DELIMITER //
CREATE DEFINER=`root`@`localhost` PROCEDURE «pay»(IN «who» int)
BEGIN
    DECLARE «sum» int DEFAULT 0;
    UPDATE `‸users|users` JOIN orders ON 1 SET ‸total|total = ‸sum|sum, name = 'it\'s' WHERE boss = ‸who|who;
END //
DELIMITER ;
CALL ‸pay|pay(1);
INSERT INTO users (id) VALUES (1) ON DUPLICATE KEY UPDATE ‸name|name = '';
CREATE TRIGGER tidy AFTER DELETE ON users BEGIN DELETE FROM orders WHERE ‸user_id|user_id = old.‸users.id|id; END;
)~");
}

ONTOSCOPE_TEST(SqlSchemaTest)
#include "SqlSchemaTest.moc"
