#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class CSharpNamesTest : public QObject {
    Q_OBJECT

private slots:
    void namespacesAndUsings();
    void globalUsings();
    void projectsDoNotLeak();
    void unityAssemblies();
    void brokenProjectFilesAreReported();
    void writesUsingDirectives();
    void typesDifferByArity();
    void partialAndFileLocalTypes();
    void localScopes();
    void propertyNamedLikeItsType();
    void attributes();
    void conditionalArms();
    void absentOnlyWhenAllIsSeen();
};

void CSharpNamesTest::namespacesAndUsings()
{
    checkNavigation(R"code(
--- Shapes.cs
namespace Geo.Shapes { public class «circle|Circle» { } namespace Inner { class Hidden { } } }
namespace Geo { public class «outer|Point» { } }
namespace Other { public class Point { } public static class Maths { public static int «twice|Twice»(int x) => x; } }
--- Use.cs
using Round = Geo.Shapes.‸circle|Circle;
using static Other.Maths;
using Other;
namespace Geo.App;
class User {
    ‸outer|Point origin;
    ‸circle|Round round;
    Shapes.‸circle|Circle relative;
    global::Geo.Shapes.‸circle|Circle absolute;
    ‸external|Circle notImported;
    int Run() => ‸twice|Twice(1);
}
--- Nested.cs
using Geo.Shapes;
class Nested { ‸external|Inner.Hidden hidden; }
)code");
}

void CSharpNamesTest::globalUsings()
{
    checkNavigation(R"code(
--- App/App.csproj
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><ImplicitUsings>enable</ImplicitUsings></PropertyGroup>
  <ItemGroup><Using Include="Tools" /><Using Include="Tools.Log" Static="true" /></ItemGroup>
</Project>
--- App/Usings.cs
global using Model;
global using Person = Model.User;
--- App/Model.cs
namespace Model { public class «user|User» { public string «name|Name»; } }
namespace Tools {
    public class «clock|Clock» { }
    public static class Log { public static void «info|Info»() { } public static void «dump|Dump»(this object o) { } }
}
--- App/Program.cs
var users = new List<‸user|User>();
‸user|Person first = users.First(u => u.‸name|Name != null);
new ‸clock|Clock().‸dump|Dump();
‸info|Info();
--- Other/Other.csproj
<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><ProjectReference Include="..\App\App.csproj" /></ItemGroup></Project>
--- Other/Other.cs
class Other { ‸external|User user; ‸external|Person person; Model.‸user|User qualified; }
)code");
}

void CSharpNamesTest::projectsDoNotLeak()
{
    checkNavigation(R"code(
--- A/A.csproj
<Project Sdk="Microsoft.NET.Sdk">
  <!-- <ProjectReference Include="../B/B.csproj" /> -->
  <ItemGroup Condition="'$(Version)' > '1'">
    <ProjectReference Include="$(RepoRoot)Middle\Middle.csproj" />
    <Compile Include="..\Shared\**\*.cs" />
    <Compile Remove="Old/**" />
  </ItemGroup>
</Project>
--- A/Use.cs
partial class Program { ‸settingsA|Settings s; ‸external|OnlyB b; ‸core|Core c; ‸linked|Linked l; void F() => ‸unknown|InB(); }
class «settingsA|Settings» { }
--- A/Old/Settings.cs
class Settings { }
--- B/B.csproj
<Project ToolsVersion="4.0"><Import Project="..\Items\Items.projitems" /><ItemGroup><Compile Include="use.cs" /></ItemGroup></Project>
--- B/Use.cs
class OnlyB { ‸settingsB|Settings s; ‸external|Linked l; }
partial class Program { void InB() { } }
--- Items/Items.projitems
<Project><ItemGroup><Compile Include="$(MSBuildThisFileDirectory)Settings.cs" /></ItemGroup></Project>
--- Items/Settings.cs
class «settingsB|Settings» { }
--- Middle/Middle.csproj
<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><ProjectReference Include="../Core/Core.csproj"/></ItemGroup></Project>
--- Core/Core.csproj
<Project Sdk="Microsoft.NET.Sdk" />
--- Core/Core.cs
public class «core|Core» { }
--- Shared/Deep/Linked.cs
class «linked|Linked» { }
)code");
}

void CSharpNamesTest::unityAssemblies()
{
    checkNavigation(R"code(
--- Game/Game.asmdef
{ "name": "Game", "references": ["Engine.Core"] }
--- Game/Player.cs
class Player { ‸body|Body body; ‸external|Inspector inspector; }
--- Core/Core.asmdef
{ "name": "Engine.Core" }
--- Core/Body.cs
public class «body|Body» { }
--- Editor/Editor.asmdef
{ "name": "Editor" }
--- Editor/Inspector.cs
public class Inspector { }
)code");
}

void CSharpNamesTest::brokenProjectFilesAreReported()
{
    const Fixture fixture(
        "--- A/A.csproj\n<Project Sdk=\"x\"><Compile Include=\"a\n--- B/B.asmdef\n[1\n--- A/A.cs\nclass A { }\n");
    const Semantics& semantics = fixture.resolver().semantics();
    QCOMPARE(semantics.moduleMap(fixture.file("A/A.cs")).problems().size(), 2U);
}

void CSharpNamesTest::writesUsingDirectives()
{
    const Fixture fixture("--- A.cs\nusing System;\n‸class A { }\n--- B.cs\nnamespace N.M { class «B» { } }\n");
    const FileId file = fixture.file("A.cs");
    const Insertion insertion
        = fixture.resolver().semantics().moduleMap(file).importOf(file, fixture.symbol("B")).value();
    QCOMPARE(insertion.text, "using N.M;\n");
    QCOMPARE(insertion.offset, fixture.caret().offset);
}

void CSharpNamesTest::typesDifferByArity()
{
    checkNavigation(R"code(
--- Results.cs
namespace Lib { class «plain|Result» { } class «one|Result»<T> : ‸plain|Result { } }
namespace App { class «two|Result»<T, E> { } class «action|Action» { } }
--- Use.cs
using System;
using Lib;
namespace App {
    class User {
        ‸plain|Result a; ‸one|Result<int> b; ‸two|Result<int, int> c;
        ‸action|Action d; ‸external|Action<int> e;
        object f = typeof(‸two|Result<,>);
    }
}
)code");
}

void CSharpNamesTest::partialAndFileLocalTypes()
{
    checkNavigation(R"code(
--- One.cs
partial class «Box»<T> { private T «item|item»; partial void Changed(); void F() { ‸changed|Changed(); ‸inherited|Inherited(); } }
file class «one|Helper» { ‸one|Helper self; }
class Base { protected void «inherited|Inherited»() { } }
--- Two.cs
partial class Box<T> : Base { partial void «changed|Changed»() { } T Get() => ‸item|item; }
file class «two|Helper» { ‸two|Helper self; ‸Box|Box<int> box; }
)code");
}

void CSharpNamesTest::localScopes()
{
    checkNavigation(R"code(
--- A.cs
class A {
    int «field|x»;
    bool Try(out int value) { value = 0; return true; }
    void F(int[] items) {
        { int «inner|x» = 1; ‸inner|x++; }
        ‸field|x++;
        if (!Try(out var «out|n»)) return;
        ‸local|Local(‸out|n);
        foreach (var «each|x» in items) Local(‸each|x);
        switch (n) { case 0: int «shared|y»; break; case 1: ‸shared|y = 2; goto ‸done|done; }
        try { } catch (System.Exception «error|e») when (‸error|e != null) { }
        var @«verbatim|class» = nameof(‸field|x);
        «done|done»: Local(@‸verbatim|class.Length);
        void «local|Local»(int «parameter|x») => Local(‸parameter|x);
    }
}
)code");
}

void CSharpNamesTest::propertyNamedLikeItsType()
{
    checkNavigation(R"code(
--- A.cs
class «type|Colour» { public static Colour «red|Red»; public void «mix|Mix»() { } }
class Brush {
    ‸type|Colour «property|Colour» { get; set; }
    void F() { ‸property|Colour = ‸type|Colour.‸red|Red; ‸property|Colour.‸mix|Mix(); }
}
)code");
}

void CSharpNamesTest::attributes()
{
    checkNavigation(R"code(
--- A.cs
class «class|RouteAttribute» : System.Attribute {
    public «constructor|RouteAttribute»(string «path|path») { }
    public int «order|Order» { get; set; }
}
class Route { }
class «marker|MarkerAttribute» : System.Attribute { }
[‸constructor|Route(‸path|path: ‸root|Root, ‸order|Order = 1), ‸marker|Marker, ‸marker|MarkerAttribute, ‸external|Serializable]
class Page { const string «root|Root» = "/"; }
class Serializable { }
)code");
}

void CSharpNamesTest::conditionalArms()
{
    checkNavigation(R"code(
--- A.cs
#define LOCAL
#if LEGACY
using Old;
#else
using Current;
#endif
namespace Old { class Clock { } }
namespace Current { class «clock|Clock» { } class «base|Base» { } }
#if LEGACY || !LOCAL
class Timer : OldBase {
#else
class Timer : ‸base|Base {
#endif
#if NET48
    class Clock { }
    void Tick() { ‸legacy|Legacy(); }
    void «legacy|Legacy»() { }
#elif NET6_0_OR_GREATER && DEBUG
    void «tick|Tick»() { }
#endif
    void Run(‸clock|Clock clock) {
#if LOCAL
        var «step|step» = 1;
#else
        var ‸step|step = 2;
#endif
        ‸tick|Tick();
        Run(
#if LEGACY
            null
#else
            new ‸clock|Clock()
#endif
        );
        ‸step|step++;
    }
}
)code");
}

void CSharpNamesTest::absentOnlyWhenAllIsSeen()
{
    checkNavigation(R"code(
--- A.cs
using System;
class Known { public int Size; }
class Derived : Foreign { void F() => ‸external|Inherited(); }
partial class Generated { void F() => ‸unknown|InitializeComponent(); }
enum Kind { One }
class User {
    void F(Known known, Derived derived) {
        _ = known.‸absent|Sise + ‸absent|knwon + derived.‸external|Size + Kind.‸absent|Two;
        ‸absent|Missing();
        known.‸absent|Missing();
        known.‸external|ToString();
        ‸external|Console.‸external|WriteLine();
    }
}
--- B.cs
using Assertions;
class Other { void F(Known known) { known.‸external|Should(); ‸absent|Missing(); } }
--- C.cs
using static Foreign.Helpers;
class Third { void F() => ‸external|Help(); }
)code");
}

ONTOSCOPE_TEST(CSharpNamesTest)
#include "CSharpNamesTest.moc"
