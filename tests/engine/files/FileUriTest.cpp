#include "engine/files/FileUri.h"

#include "tests/support/TestRunner.h"

using namespace ontoscope;

class FileUriTest : public QObject {
    Q_OBJECT

private slots:
    void readsEverySpelling_data();
    void readsEverySpelling();
    void writesWhatItReads_data();
    void writesWhatItReads();
    void leavesOtherSchemes();
};

void FileUriTest::readsEverySpelling_data()
{
    QTest::addColumn<QString>("uri");
    QTest::addColumn<QString>("onWindows");
    QTest::addColumn<QString>("onPosix");
    QTest::newRow("plain") << "file:///C:/src/a.py" << "C:/src/a.py" << "/C:/src/a.py";
    QTest::newRow("VS Code") << "file:///c%3A/src/a.py" << "C:/src/a.py" << "/c:/src/a.py";
    QTest::newRow("one slash") << "file:/c:/src/a.py" << "C:/src/a.py" << "/c:/src/a.py";
    QTest::newRow("backslashes") << "file:///C:%5Csrc%5Ca.py" << "C:/src/a.py" << "/C:\\src\\a.py";
    QTest::newRow("drive") << "file:///d%3A/" << "D:/" << "/d:";
    QTest::newRow("dots") << "file:///C:/src/x/../y/./" << "C:/src/y" << "/C:/src/y";
    QTest::newRow("localhost") << "file://localhost/C:/a.py" << "C:/a.py" << "/C:/a.py";
    QTest::newRow("share") << "file://Server/team/a.py" << "//server/team/a.py" << "//server/team/a.py";
}

void FileUriTest::readsEverySpelling()
{
    QFETCH(QString, uri);
    QFETCH(QString, onWindows);
    QFETCH(QString, onPosix);
    QCOMPARE(pathOfFileUri(uri.toStdString(), PathStyle::Windows).value_or(""), onWindows.toStdString());
    QCOMPARE(pathOfFileUri(uri.toStdString(), PathStyle::Posix).value_or(""), onPosix.toStdString());
}

void FileUriTest::writesWhatItReads_data()
{
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("uri");
    QTest::addColumn<bool>("isWindows");
    QTest::newRow("drive") << "C:/My Code/ü.cs" << "file:///C:/My%20Code/%C3%BC.cs" << true;
    QTest::newRow("delimiters") << "C:/C#/100%25.cs" << "file:///C:/C%23/100%2525.cs" << true;
    QTest::newRow("share") << "//server/team/a.py" << "file://server/team/a.py" << true;
    QTest::newRow("posix") << "/home/a b/why?.py" << "file:///home/a%20b/why%3F.py" << false;
}

void FileUriTest::writesWhatItReads()
{
    QFETCH(QString, path);
    QFETCH(QString, uri);
    QFETCH(bool, isWindows);
    QCOMPARE(fileUriOfPath(path.toStdString()), uri.toStdString());
    const PathStyle style = isWindows ? PathStyle::Windows : PathStyle::Posix;
    QCOMPARE(pathOfFileUri(uri.toStdString(), style).value_or(""), path.toStdString());
}

void FileUriTest::leavesOtherSchemes()
{
    QVERIFY(!pathOfFileUri("untitled:Untitled-1"));
    QVERIFY(!pathOfFileUri("C:/src/a.py", PathStyle::Windows));
}

ONTOSCOPE_TEST(FileUriTest)
#include "FileUriTest.moc"
