#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class JavaProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void followsEveryKindOfImport();
    void doubtsOnlyTypesUnderWildcardOfLibrary();
    void separatesMavenModules();
    void separatesGradleBuilds();
    void prefersItsOwnSourceRoot();
    void leavesRoomForGeneratedClasses();
    void placesNewImports();
};

void JavaProjectsTest::followsEveryKindOfImport()
{
    checkNavigation(R"(
--- a/b/Tools.java
package a.b;
public class «Tools» {
    public static int «LIMIT»;
    public static void «text|log»(String text) { }
    public static void «number|log»(int number) { }
    public static class «Kit» { }
}
--- a/c/Other.java
package a.c;
public class «Other» { public static void «help»() { } }
--- a/c/Shared.java
package a.c;
public class Shared { }
--- app/Shared.java
package app;
class «Shared» { }
--- app/Tools.java
package app;
class Tools { }
--- app/Main.java
package app;
import a.b.‸Tools|Tools;
import a.b.Tools.‸Kit|Kit;
import a.b.‸absent|Missing.Part;
import a.c.*;
import static a.b.Tools.log;
import static a.c.Other.*;
import org.library.‸external|Thing;
class Main {
    ‸Kit|Kit kit; ‸Other|Other other; ‸Shared|Shared shared; a.c.‸Other|Other qualified; ‸external|Thing thing; ‸absent|Typo typo;
    void run() { ‸number|log(‸Tools|Tools.‸LIMIT|LIMIT); ‸text|log(""); ‸help|help(); a.b.Tools.‸LIMIT|LIMIT++; org.library.‸external|Thing.make(); }
}
)");
}

void JavaProjectsTest::doubtsOnlyTypesUnderWildcardOfLibrary()
{
    checkNavigation(R"(
--- Main.java
import java.util.*;
class Main { ‸external|BitSet bits; void run() { ‸absent|typo(); ‸absent|other.run(); } }
)");
}

void JavaProjectsTest::separatesMavenModules()
{
    checkNavigation(R"(
--- shop/pom.xml
<project><artifactId>shop</artifactId><modules><module>core</module><module>web</module><module>tools</module><module>app</module></modules></project>
--- shop/core/pom.xml
<project><parent><artifactId>shop</artifactId></parent><artifactId>shop-core</artifactId></project>
--- shop/tools/pom.xml
<project><artifactId>shop-tools</artifactId></project>
--- shop/web/pom.xml
<project><artifactId>shop-web</artifactId><dependencies><dependency><artifactId>shop-core</artifactId></dependency></dependencies></project>
--- shop/app/pom.xml
<project><artifactId>shop-app</artifactId><dependencies>
  <!-- <dependency><artifactId>shop-tools</artifactId></dependency> -->
  <dependency><artifactId>shop-web</artifactId><optional/></dependency></dependencies></project>
--- shop/app/src/main/java/p/App.java
package p;
class App { ‸core|Util util; ‸absent|Tool tool; ‸absent|Fake fake; }
--- shop/app/src/test/java/p/Fake.java
package p;
class Fake { ‸core|Util util; }
--- shop/core/src/main/java/p/Util.java
package p;
class «core|Util» { }
--- shop/tools/src/main/java/p/Util.java
package p;
class «tools|Util» { }
class Tool { ‸tools|Util util; }
)");
}

void JavaProjectsTest::separatesGradleBuilds()
{
    checkNavigation(R"(
--- one/settings.gradle
include ':app', ':libs:old', ':libs:core-data'
--- one/app/build.gradle.kts
dependencies { implementation(projects.libs.coreData) }
--- one/libs/old/build.gradle
--- one/libs/core-data/build.gradle
--- one/app/src/main/java/p/App.java
package p;
class App { ‸data|Store store; ‸absent|Stranger stranger; }
--- one/libs/old/src/main/java/p/Store.java
package p;
class Store { }
--- one/libs/core-data/src/main/java/p/Store.java
package p;
class «data|Store» { }
--- one/sample/settings.gradle
--- one/sample/build.gradle
--- one/sample/src/main/java/p/Stranger.java
package p;
class Stranger { }
)");
}

void JavaProjectsTest::prefersItsOwnSourceRoot()
{
    checkNavigation(R"(
--- first/p/Util.java
package p;
class «first|Util» { }
class User { ‸first|Util util; }
--- second/p/Util.java
package p;
class «second|Util» { }
--- second/p/Client.java
package p;
class Client { ‸second|Util util; }
)");
}

void JavaProjectsTest::leavesRoomForGeneratedClasses()
{
    checkNavigation(R"(
--- build.gradle
plugins { id 'antlr' }
--- src/main/java/p/App.java
package p;
class App { ‸external|QueryParser parser; void run() { ‸absent|typo(); } }
)");
}

void JavaProjectsTest::placesNewImports()
{
    const Fixture fixture(R"(
--- m/Tool.java
package m;
public class «Tool» { }
--- Listed.java
package p;
import a.First;
‸listed|import z.Last;
--- Bare.kt
package p
‸bare|class Bare
)");
    const auto check = [&](std::string_view label, std::string_view text) {
        const Marker& place = fixture.caret(label);
        const auto insertion
            = fixture.resolver().semantics().moduleMap(place.file).importOf(place.file, fixture.symbol("Tool"));
        QVERIFY(insertion);
        QCOMPARE(insertion->offset, place.offset);
        QCOMPARE(insertion->text, text);
    };
    check("listed", "import m.Tool;\n");
    check("bare", "\nimport m.Tool\n");
}

ONTOSCOPE_TEST(JavaProjectsTest)

#include "JavaProjectsTest.moc"
