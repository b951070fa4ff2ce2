#include "app/explorer/LanguagesDialog.h"
#include "engine/packs/PackInstaller.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"
#include "tests/views/Rig.h"

#include <QAction>
#include <QLineEdit>
#include <QScopeGuard>

using namespace ontoscope;
using test::Rig;

class LanguagesPageTest : public QObject {
    Q_OBJECT

private slots:
    void anAddedLanguageAppearsInTheOpenProject()
    {
        const auto cleanUp = qScopeGuard([] { QVERIFY(removePack("lua")); });
        const test::TemporaryProject project { { "a.moon", "function rise() end\n" }, { "b.py", "" } };
        Rig rig(project.path());
        for (QAction* action : rig.window.findChildren<QAction*>()) {
            if (action->text().remove('&') == "Languages…")
                action->trigger();
        }
        auto* page = rig.window.findChild<LanguagesDialog*>();
        QVERIFY(page != nullptr);
        rig.find<QLineEdit>("Extensions")->setText("moon");
        page->add(test::grammarPackages() + "/@tree-sitter-grammars/tree-sitter-lua");
        QTRY_COMPARE_WITH_TIMEOUT(rig.label("languageMessage"), "Added lua.", 60'000);
        page->close();
        rig.settle();
        QCOMPARE(rig.session.snapshot()->projectFiles().size(), 2U);
    }
};

ONTOSCOPE_TEST(LanguagesPageTest)
#include "LanguagesPageTest.moc"
