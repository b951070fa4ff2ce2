#include "ontology/host/Host.h"
#include "tests/support/TestRunner.h"

#include <nlohmann/json.hpp>

#include <sstream>

using namespace ontoscope;

class HostTest : public QObject {
    Q_OBJECT

private slots:
    void describesItself();
    void listsTheLanguagesInOrder();
    void extractsNestedEntitiesWithByteRanges();
    void extractsFromEachLanguage_data();
    void extractsFromEachLanguage();
    void callsAccessorsAndConstructorsMethods();
    void refusesAndServesOn_data();
    void refusesAndServesOn();
    void endsAtABrokenFrame();
    void limitsSourceAndReply();
};

namespace {

using Json = nlohmann::json;

constexpr std::string_view describe = R"({"version":1,"id":9,"method":"host.describe"})";
constexpr std::string_view described
    = R"({"version":1,"id":9,"pid":5,"result":{"protocol":"ontology-rust-0.1.0+jsonl-v1","pid":5,"platforms":["stdio"]}})"
      "\n";

std::string serve(const std::string& input)
{
    std::istringstream in(input);
    std::ostringstream out;
    host::serve(in, out, 5);
    return out.str();
}

std::string extract(const std::string& fileName, const std::string& source)
{
    const Json params { { "filename", fileName }, { "source", source } };
    return serve(
        Json { { "version", 1 }, { "id", 1 }, { "method", "ontology.extract" }, { "params", params } }.dump() + '\n');
}

std::string refusal(const std::string& id, const std::string& code)
{
    return R"({"version":1,"id":)" + id + R"(,"error":{"code":")" + code + "\"}}\n";
}

} // namespace

void HostTest::describesItself()
{
    QCOMPARE(serve(std::string(describe) + "\r\n"), described);
    QCOMPARE(serve(R"({"version":1,"id":9,"method":"host.describe","params":[1]})"
                   "\n"),
        described);
    QCOMPARE(serve(""), "");
}

void HostTest::listsTheLanguagesInOrder()
{
    const Json reply = Json::parse(serve(R"({"version":1,"id":1,"method":"languages.list"})"
                                         "\n"));
    std::string ids;
    for (const Json& language : reply["result"]["languages"]) {
        if (language["source"] == "native")
            ids += language["id"].get<std::string>() + ' ';
    }
    QCOMPARE(ids, "rust python go typescript tsx javascript java csharp swift kotlin sql c cpp vue svelte ");
    QVERIFY(reply["result"]["languages"].back()["source"] == "pack");
    QVERIFY(extract("a.rb", "class A; end").contains(R"("kind":"class","name":"A")"));
}

void HostTest::extractsNestedEntitiesWithByteRanges()
{
    QCOMPARE(extract("A.PY", "class É:\r\n  @x\r\n  def f(): 'é'\r\n"),
        R"({"version":1,"id":1,"pid":5,"result":{"language":"python","source":"native","entities":[)"
        R"({"kind":"class","name":"É","range":{"startByte":0,"endByte":32,"startRow":0,"startColumn":0,"endRow":2,)"
        R"("endColumn":15},"children":[{"kind":"function","name":"f","range":{"startByte":19,"endByte":32,)"
        R"("startRow":2,"startColumn":2,"endRow":2,"endColumn":15},"children":[]}]}]}})"
        "\n");
}

void HostTest::extractsFromEachLanguage_data()
{
    QTest::addColumn<QString>("source");
    QTest::addColumn<QString>("kind");
    QTest::addColumn<QString>("name");
    QTest::addColumn<int>("start");
    QTest::newRow("a.rs") << "#[a] impl<T> B for Foo<T> { fn f() {} }" << "impl" << "Foo<T>" << 5;
    QTest::newRow("go") << "package a\ntype Foo struct { f int }" << "struct" << "Foo" << 15;
    QTest::newRow("a.ts") << "export interface Foo { f(): void }" << "interface" << "Foo" << 7;
    QTest::newRow("a.tsx") << "export function Foo() { function f() { return <b/> } }" << "function" << "Foo" << 7;
    QTest::newRow("a.mjs") << "class Foo { f() {} }" << "class" << "Foo" << 0;
    QTest::newRow("a.java") << "class Foo { void f() {} }" << "class" << "Foo" << 0;
    QTest::newRow("a.cs") << "struct Foo { void f() {} }" << "struct" << "Foo" << 0;
    QTest::newRow("a.swift") << "class Foo { func f() {} }" << "class" << "Foo" << 0;
    QTest::newRow("a.kt") << "class Foo {\n fun f() {}\n}" << "class" << "Foo" << 0;
    QTest::newRow("a.sql") << "CREATE TABLE foo (f int);" << "table" << "foo" << 0;
    QTest::newRow("a.h") << "class Foo {\npublic:\n void f();\n};" << "class" << "Foo" << 0;
}

void HostTest::extractsFromEachLanguage()
{
    QFETCH(const QString, source);
    QFETCH(const QString, kind);
    QFETCH(const QString, name);
    QFETCH(const int, start);
    const Json entities = Json::parse(extract(QTest::currentDataTag(), source.toStdString()))["result"]["entities"];
    QVERIFY(!entities.empty() && !entities.front()["children"].empty());
    const Json& entity = entities.front();
    QCOMPARE(entity["kind"].get<std::string>(), kind.toStdString());
    QCOMPARE(entity["name"].get<std::string>(), name.toStdString());
    QCOMPARE(entity["range"]["startByte"].get<int>(), start);
    QCOMPARE(entity["children"].at(0)["name"].get<std::string>(), "f");
}

void HostTest::callsAccessorsAndConstructorsMethods()
{
    const Json reply = Json::parse(extract("a.js", "class A { constructor() {} get b() {} }\nf({ c() {} });"));
    const Json& entities = reply["result"]["entities"];
    QVERIFY(entities.size() == 2 && entities.front()["children"].size() == 2);
    for (const Json& entity : { entities.at(0)["children"].at(0), entities.at(0)["children"].at(1), entities.at(1) })
        QCOMPARE(entity["kind"].get<std::string>(), "method");
}

void HostTest::refusesAndServesOn_data()
{
    QTest::addColumn<QByteArray>("line");
    QTest::addColumn<QString>("id");
    QTest::addColumn<QString>("code");
    int count = 0;
    const auto add = [&](const QByteArray& line, const char* id, const char* code) {
        QTest::addRow("%s %d", code, ++count) << QByteArray(line).replace('\'', '"') << id << code;
    };
    for (const char* line : { "", "{", "[]", "{'version':1,'id':1}", "{'version':1,'id':1,'method':2}",
             "{'version':1,'id':1,'id':1,'method':'a'}", "{'version':1,'id':1,'method':'a','b':1}",
             "{'version':'1','id':1,'method':'a'}", "{'version':1,'id':-1,'method':'a'}",
             "{'version':1.0,'id':1,'method':'a'}", "{'version':1,'id':4294967296,'method':'a'}",
             "{'version':1,'id':1,'method':'\xFF'}" })
        add(line, "null", "invalid-request");
    add(QByteArray(200000, '[') + QByteArray(200000, ']'), "null", "invalid-request");
    add("{'version':2,'id':4,'method':'a'}", "4", "unsupported-envelope");
    add("{'version':1,'id':0,'method':'a'}", "0", "unsupported-envelope");
    add("{'version':1,'id':4294967295,'method':'a'}", "4294967295", "unknown-method");
    const QByteArray start = "{'version':1,'id':4,'method':'ontology.extract'";
    for (const char* params : { "}", ",'params':[]}", ",'params':{'source':'','language':'go'}}",
             ",'params':{'filename':'a.go','source':1}}", ",'params':{'filename':'a.go','source':'','language':1}}",
             ",'params':{'filename':'a.go','source':'','b':1}}" })
        add(start + params, "4", "invalid-params");
    for (const char* params : { "'filename':'a.txt','language':null", "'filename':'a.go','language':'Go'",
             "'filename':'a.go','language':''" })
        add(start + ",'params':{'source':''," + params + "}}", "4", "language-not-found");
}

void HostTest::refusesAndServesOn()
{
    QFETCH(const QByteArray, line);
    QFETCH(const QString, id);
    QFETCH(const QString, code);
    QCOMPARE(serve(line.toStdString() + '\n' + std::string(describe) + '\n'),
        refusal(id.toStdString(), code.toStdString()) + std::string(described));
}

void HostTest::endsAtABrokenFrame()
{
    const std::string broken = refusal("null", "frame-limit-or-truncated");
    QCOMPARE(serve(std::string(describe)), broken);
    std::string longest(describe);
    longest.resize(host::maximumFrameSize - 1, ' ');
    QCOMPARE(serve(longest + '\n'), described);
    QCOMPARE(serve(longest + " \n" + std::string(describe) + '\n'), broken);
}

void HostTest::limitsSourceAndReply()
{
    const std::string largest = '#' + std::string(host::maximumSourceSize - 1, 'a');
    QVERIFY(extract("a.py", largest).contains(R"("entities":[])"));
    QCOMPARE(extract("a.txt", largest + 'a'), refusal("1", "source-limit"));

    std::string members = "enum E {";
    for (int index = 0; index < 120000; ++index)
        members += "a" + std::to_string(index) + ',';
    QCOMPARE(extract("a.c", members + "};"), refusal("1", "response-limit"));
}

ONTOSCOPE_TEST(HostTest)
#include "HostTest.moc"
