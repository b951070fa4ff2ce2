#include "engine/editing/FileMoves.h"
#include "tests/engine/editing/Edited.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class FileMovesTest : public QObject {
    Q_OBJECT

private slots:
    void keepImportsWorking_data();
    void keepImportsWorking();
};

void FileMovesTest::keepImportsWorking_data()
{
    QTest::addColumn<QString>("project");
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    QTest::addColumn<QString>("lines");
    QTest::newRow("a relative path, in its style")
        << "--- a.ts\n"
           "export {};\n"
           "--- b.ts\n"
           "import \"./a\";\n"
           "import \"./a.js\";\n"
           "import \"./c\";\n"
           "--- c.ts\n"
           "export {};\n"
        << "a.ts" << "lib/z.ts" << "import \"./lib/z\"; / import \"./lib/z.js\";";
    QTest::newRow("the importing file") << "--- a.ts\n"
                                           "export {};\n"
                                           "--- b.ts\n"
                                           "import \"./a\";\n"
                                        << "b.ts" << "lib/b.ts" << "import \"../a\";";
    QTest::newRow("a folder with an index") << "--- lib/index.ts\n"
                                               "import \"./a\";\n"
                                               "--- lib/a.ts\n"
                                               "export {};\n"
                                               "--- b.ts\n"
                                               "import \"./lib\";\n"
                                            << "lib" << "util" << "import \"./util\";";
    QTest::newRow("a mapped path") << "--- tsconfig.json\n"
                                      "{\"compilerOptions\":{\"paths\":{\"@/*\":[\"./src/*\"]}}}\n"
                                      "--- src/x/a.ts\n"
                                      "export {};\n"
                                      "--- b.ts\n"
                                      "import \"@/x/a\";\n"
                                   << "src/x/a.ts" << "src/y/a.ts" << "import \"@/y/a\";";
    QTest::newRow("a freely chosen name stays") << "--- a.ts\n"
                                                   "export const n = 1;\n"
                                                   "--- b.ts\n"
                                                   "import * as a from \"./a\";\n"
                                                   "a.n;\n"
                                                << "a.ts" << "z.ts" << "import * as a from \"./z\";";
    QTest::newRow("dotted names") << "--- p/__init__.py\n"
                                     "--- p/a.py\n"
                                     "n = 1\n"
                                     "--- p/b.py\n"
                                     "from .a import n\n"
                                     "--- p/q/__init__.py\n"
                                     "--- z.py\n"
                                     "from p.a import n\n"
                                  << "p/a.py" << "p/q/c.py" << "from .q.c import n / from p.q.c import n";
    QTest::newRow("a module known by its name") << "--- p/__init__.py\n"
                                                   "--- p/a.py\n"
                                                   "n = 1\n"
                                                   "--- y.py\n"
                                                   "import p.a\n"
                                                   "p.a.n\n"
                                                   "--- z.py\n"
                                                   "from p import a\n"
                                                   "a.n\n"
                                                << "p/a.py" << "p/c.py" << "import p.c / p.c.n / from p import c / c.n";
    QTest::newRow("a package") << "--- p/__init__.py\n"
                                  "--- p/a.py\n"
                                  "n = 1\n"
                                  "--- z.py\n"
                                  "from p.a import n\n"
                               << "p" << "q" << "from q.a import n";
    QTest::newRow("an include") << "--- inc/a.h\n"
                                   "int n;\n"
                                   "--- main.c\n"
                                   "#include \"inc/a.h\"\n"
                                << "inc/a.h" << "inc/b.h" << "#include \"inc/b.h\"";
    QTest::newRow("a Go package") << "--- go.mod\n"
                                     "module m\n"
                                     "--- a/x.go\n"
                                     "package a\n"
                                     "--- main.go\n"
                                     "package main\n"
                                     "import _ \"m/a\"\n"
                                  << "a" << "internal/a" << "import _ \"m/internal/a\"";
}

void FileMovesTest::keepImportsWorking()
{
    QFETCH(QString, project);
    const Fixture fixture(project.toStdString());
    QFETCH(QString, from);
    QFETCH(QString, to);
    const FileMove move { "/project/" + from.toStdString(), "/project/" + to.toStdString() };
    QTEST(editedLines(*fixture.snapshot(), editsForMoves(fixture.resolver(), { &move, 1 })), "lines");
}

ONTOSCOPE_TEST(FileMovesTest)
#include "FileMovesTest.moc"
