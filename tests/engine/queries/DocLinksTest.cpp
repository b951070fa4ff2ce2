#include "engine/queries/Hover.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using test::Fixture;

class DocLinksTest : public QObject {
    Q_OBJECT

private slots:
    void leadWhereTheirMarkersSay_data();
    void leadWhereTheirMarkersSay();
};

void DocLinksTest::leadWhereTheirMarkersSay_data()
{
    QTest::addColumn<QString>("project");
    QTest::newRow("Javadoc")
        << "--- p/Box.java\n"
           "package p; public class Box { public void open(Lid lid) {} }\n"
           "--- p/Lid.java\n"
           "package p;\n"
           "class Lid extends Box {\n"
           "  /** {@link ‸p.Box|Box#‸p.Box.open|open(‸p.Lid|Lid)}, {@link #‸p.Box.open|open}, a ‸-|Box\n"
           "   * @param ‸turns|turns how often */\n"
           "  void twist(int turns) {}\n"
           "}\n";
    QTest::newRow("rustdoc")
        << "--- Cargo.toml\n"
           "[package]\n"
           "name = \"c\"\n"
           "--- src/lib.rs\n"
           "mod far { pub struct Lid; }\n"
           "pub struct Bin;\n"
           "/// [`‸c.Bin|Bin`], [it](crate::far::‸c.far.Lid|Lid), [‸-|Bin](https://a.example), a[‸-|Bin]\n"
           "pub fn make() {}\n"
           "impl Bin {\n"
           "    /// Unlike [`Self::‸c.Bin.shut|shut()`] and [Bin::‸c.Bin.shut|shut].\n"
           "    pub fn open(&self) {}\n"
           "    pub fn shut(&self) {}\n"
           "}\n";
    QTest::newRow("Sphinx")
        << "--- far.py\n"
           "class Lid:\n"
           "    def open(self): ...\n"
           "--- a.py\n"
           "def make(size):\n"
           "    '''Like :func:`‸a.other|other` and :meth:`~far.Lid.‸far.Lid.open|open`, not [‸-|other].\n"
           "    :param ‸size|size: how large'''\n"
           "def other(): ...\n";
    QTest::newRow("XML") << "--- a.cs\n"
                            "class Box { public int Size; }\n"
                            "/// <summary>See <see cref=\"Box.‸Box.Size|Size\"/>.</summary>\n"
                            "class Lid {}\n";
    QTest::newRow("an import in TSDoc") << "--- far.ts\n"
                                           "export class Box {}\n"
                                           "--- a.ts\n"
                                           "import { Box } from './far';\n"
                                           "/** {@link ‸far.Box|Box}, {@link ‸-|Nothing} */\n"
                                           "export function make() {}\n";
}

void DocLinksTest::leadWhereTheirMarkersSay()
{
    QFETCH(const QString, project);
    const Fixture fixture(project.toStdString());
    QStringList expected;
    QStringList found;
    for (const test::Marker& marker : fixture.markers()) {
        expected += QString::fromStdString(marker.label);
        found += QString::fromStdString(
            hoverAt(fixture.resolver(), marker.file, marker.offset).value_or(Hover { .name = "-" }).name);
    }
    QCOMPARE(found.join(' '), expected.join(' '));
}

ONTOSCOPE_TEST(DocLinksTest)
#include "DocLinksTest.moc"
