#include "tests/support/TestRunner.h"
#include "tests/views/Rig.h"

#include <QTextBrowser>

using namespace ontoscope;
using test::Rig;

class LibrariesTest : public QObject {
    Q_OBJECT

private slots:
    void leadsFromTheSummaryIntoALibrary()
    {
        const test::TemporaryProject project { { "package.json",
                                                   R"({ "dependencies": { "cart": "1", "gone": "1" } })" },
            { "main.ts", "import { add } from 'cart';\nexport function buy() { add(); }\n" },
            { "node_modules/cart/package.json", R"({ "version": "1.4.0" })" },
            { "node_modules/cart/index.d.ts", "/** Puts it in. */\nexport function add(): void;\n" } };
        Rig rig(project.path());
        QTRY_VERIFY(rig.rows("Project summary").join('\n').contains("gone"));
        rig.clickRow("Project summary", "cart");
        rig.clickRow("Project summary", "add");
        QCOMPARE(rig.caretLine(), "export function add(): void;");
        const QString hover = rig.find<QTextBrowser>("Hover")->toPlainText();
        QVERIFY2(hover.contains("Puts it in.") && hover.contains("cart 1.4.0"), qPrintable(hover));
        QVERIFY(rig.spots().contains("buy"));
    }
};

ONTOSCOPE_TEST(LibrariesTest)
#include "LibrariesTest.moc"
