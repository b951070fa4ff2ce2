#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class CSharpMembersTest : public QObject {
    Q_OBJECT

private slots:
    void inheritanceAndInterfaces();
    void overloadsByType();
    void overloadsByLambda();
    void extensionMethods();
    void recordsAndPrimaryConstructors();
    void constructionAndInitialisers();
    void propertiesIndexersEventsAndDelegates();
    void genericsAndAsync();
    void linq();
    void patterns();
    void tuplesNullablesAndOperators();
    void ambiguousSyntax();
    void hoverTypes();
};

void CSharpMembersTest::inheritanceAndInterfaces()
{
    checkNavigation(R"code(
--- A.cs
interface IShape { double «required|Area»(); void «draw|Draw»(); }
abstract class Shape : IShape {
    private int count;
    public virtual double «base|Area»() => 0;
    public void «scale|Scale»(int factor) { }
    void IShape.Draw() { }
}
static class Drawing { public static void «extension|Draw»(this Shape shape) { } }
class Outer {
    static int «count|count»;
    class Square : Shape {
        public override double «override|Area»() => base.‸base|Area() + ‸count|count;
        public void Scale(string factor) { }
        void F(IShape shape) { ‸override|Area(); shape.‸required|Area(); ‸scale|Scale(2); shape.‸draw|Draw(); this.‸extension|Draw(); }
    }
}
)code");
}

void CSharpMembersTest::overloadsByType()
{
    checkNavigation(R"code(
--- A.cs
struct Metres { public static implicit operator Metres(double value) => default; }
class Animal { } class Dog : Animal { }
class A {
    void «int|F»(int x) { } void «long|F»(long x) { } void «double|F»(double x) { } void «string|F»(string x) { }
    void «object|F»(object x) { } void «animal|F»(Animal x) { } void «many|F»(int x, params int[] rest) { }
    void «metres|G»(Metres x) { } void «text|G»(string x) { } void «nullable|G»(bool? x) { }
    void «generic|H»<T>(T x) { } void «plain|H»(int x) { } void «named|H»(int x, bool «flag|flag» = false, int y = 0) { }
    void Run(short small, uint wide, float real) {
        ‸int|F(small); ‸long|F(wide); ‸double|F(real); ‸double|F(1 * 2.0); ‸string|F($"{1}" + 1); ‸object|F(true);
        ‸animal|F(new Dog()); ‸many|F(1, 2, 3); ‸metres|G(1); ‸text|G(""); ‸nullable|G(true);
        ‸plain|H(1); ‸generic|H(""); ‸generic|H<int>(1); ‸named|H(1, ‸flag|flag: true);
    }
}
)code");
}

void CSharpMembersTest::overloadsByLambda()
{
    checkNavigation(R"code(
--- A.cs
using System;
using System.Threading.Tasks;
class A {
    void «action|Run»(Action work) { } void «func|Run»<T>(Func<T> work) { } void «task|Run»(Func<Task> work) { }
    void «one|Run»(Action<int> work) { }
    void Nothing() { } int Number() => 1;
    void Log(string text) { } void «log|Log»(int number) { }
    void Each(Action<int> visit) { visit += ‸log|Log; Each(this.‸log|Log); }
    void F() {
        ‸action|Run(() => { }); ‸action|Run(() => Nothing()); ‸func|Run(() => Number()); ‸func|Run(() => { return 1; });
        ‸task|Run(async () => { await Task.Delay(1); }); ‸one|Run(x => { }); ‸action|Run(Nothing);
    }
}
)code");
}

void CSharpMembersTest::extensionMethods()
{
    checkNavigation(R"code(
--- Extensions.cs
using System;
using System.Collections.Generic;
namespace Tools {
    public static class Extensions {
        public static T «second|Second»<T>(this IEnumerable<T> items) => default;
        public static string «shout|Shout»(this string text) => ‸shout|Shout(text);
        public static void «subscribe|Subscribe»<T>(this IObservable<T> source, Action<T> next) { }
        public static void «reset|Reset»(this Widget widget) { }
        public static string Shout(this string text, int times) => ‸shout|Shout(text);
        extension(Item item) { public bool «empty|IsEmpty» => item.‸size|Size == 0; public static Item «none|None»() => null; }
    }
}
namespace Unused { static class More { public static string «unused|Shout»(this string text) => text; } }
class Item { public int «size|Size»; }
--- Use.cs
using System;
using Tools;
class User {
    void F(Item[] items, IObservable<Item> stream, Widget widget, Button button) {
        _ = items.‸second|Second().‸size|Size;
        _ = items[0].‸empty|IsEmpty && Item.‸none|None() != null;
        "a".‸shout|Shout();
        _ = widget.GetComponent<Item>().‸size|Size;
        Unused.More.‸unused|Shout("a");
        stream.‸subscribe|Subscribe(item => item.‸size|Size++);
        widget.‸reset|Reset();
        button.‸?reset|Reset();
        button.‸external|Reset(1);
    }
}
)code");
}

void CSharpMembersTest::recordsAndPrimaryConstructors()
{
    checkNavigation(R"code(
--- A.cs
record «Point»(int «x|X», Tag «tag|Tag»);
record Named(int «first|First») : Point(‸x|X: ‸first|First, null);
class Tag { public string «text|Text»; }
class Service(Tag «captured|tag», int «parameter|size») {
    readonly int «field|size» = ‸parameter|size;
    string Describe() => ‸captured|tag.‸text|Text + ‸field|size;
    void F(Point point) {
        var moved = point with { ‸x|X = 2 };
        var (_, label) = moved;
        _ = label.‸text|Text + new ‸Point|Point(‸x|X: 1, null).‸tag|Tag.‸text|Text;
    }
}
)code");
}

void CSharpMembersTest::constructionAndInitialisers()
{
    checkNavigation(R"code(
--- A.cs
using System.Collections.Generic;
class Part { public int «id|Id»; public Part «next|Next»; }
class Order {
    public «empty|Order»() : this(‸size|size: 1) { }
    public «sized|Order»(int «size|size») { }
    public Part «main|Main» { get; init; }
    public List<Part> «parts|Parts» { get; } = [new() { ‸id|Id = 1 }];
    static Order Make(Dictionary<int, Part> index, int Id) {
        Part[] all = { new() { ‸id|Id = Id } };
        index = new() { [1] = new() { ‸id|Id = 1 }, };
        _ = new ‸empty|Order { ‸main|Main = { ‸next|Next = new() { ‸id|Id = 2 } }, ‸parts|Parts = { new() { ‸id|Id = 3 } } };
        _ = new ‸sized|Order(2).‸main|Main;
        return Id > 0 ? new(‸size|size: 3) { ‸main|Main = null } : null;
    }
}
)code");
}

void CSharpMembersTest::propertiesIndexersEventsAndDelegates()
{
    checkNavigation(R"code(
--- A.cs
class Item { public int «size|Size»; }
delegate Item Factory<T>(T «seed|seed»);
class Shelf {
    public event System.EventHandler<Item> «added|Added»;
    public Item this[int «index|index»] => Items[‸index|index];
    public string this[string key] => key;
    Item[] Items { get => field; set { _ = value[0].‸size|Size + field[0].‸size|Size; } }
    void F(Factory<Item> make) {
        ‸added|Added += (sender, item) => item.‸size|Size++;
        ‸added|Added?.Invoke(this, new() { ‸size|Size = this[0].‸size|Size });
        _ = make(‸seed|seed: null).‸size|Size + make.Invoke(null).‸size|Size + this["a"].‸external|Length;
        make = new Factory<Item>(item => new Item { Size = item.‸size|Size });
    }
}
)code");
}

void CSharpMembersTest::genericsAndAsync()
{
    checkNavigation(R"code(
--- A.cs
using System;
using System.Collections.Generic;
using System.Threading.Tasks;
interface IEntity { int «key|Key» { get; } }
class User : IEntity { public int Key => 1; public string «name|Name»; }
class Store<«T|T»> where ‸T|T : IEntity {
    public async Task<T> Load(T seed) { _ = seed.‸key|Key; return seed; }
    public R Map<R>(Func<T, R> map) => default;
    public IAsyncEnumerable<T> All() => null;
}
class Users : Store<User> {
    async ValueTask<User> F(Dictionary<string, List<User>> groups) {
        _ = (await Load(null).ConfigureAwait(false)).‸name|Name;
        _ = Map(user => new[] { user })[0].‸name|Name;
        _ = (await Task.Run(async () => await Load(null))).‸name|Name;
        await foreach (var user in All()) _ = user.‸name|Name;
        foreach (var (_, members) in groups) _ = members[^1].‸name|Name;
        if (groups.TryGetValue("", out var found)) _ = found[0].‸name|Name;
        return new() { ‸name|Name = "" };
    }
}
)code");
}

void CSharpMembersTest::linq()
{
    checkNavigation(R"code(
--- A.cs
using System.Collections.Generic;
using System.Linq;
class Pet { public string «name|Name»; public Owner «owner|Owner»; }
class Owner { public int «age|Age»; public List<Pet> Pets; }
class A {
    void F(List<Owner> owners, Pet[] pets) {
        _ = owners.Where(o => o.‸age|Age > 1).SelectMany(o => o.Pets).GroupBy(p => p.‸owner|Owner)
            .Select(g => new { «who|Who» = g.Key, g.First().Name }).OrderBy(r => r.‸who|Who.‸age|Age).ToList();
        var names = from «o|o» in owners
                    from p in ‸o|o.Pets
                    join q in pets on p.‸name|Name equals q.‸name|Name into same
                    let eldest = same.First().‸owner|Owner
                    where eldest.‸age|Age > 1
                    group p by eldest into «g|g»
                    orderby ‸g|g.Key.‸age|Age
                    select g.First();
        _ = pets.Select(p => (p.Owner, 1)).First().Owner.‸age|Age;
        _ = names.Single().‸name|Name;
        _ = owners.‸external|Count(o => o.‸age|Age > 0);
    }
}
)code");
}

void CSharpMembersTest::patterns()
{
    checkNavigation(R"code(
--- A.cs
class Node { public Node «next|Next»; public int «value|Value»; public void Deconstruct(out int v, out Node rest) { v = 0; rest = null; } }
class «leaf|Leaf» : Node { public const int «zero|Zero» = 0; public string «label|Label»; }
class A {
    int «count|count»;
    int F(object o, Node[] nodes) {
        if (o is ‸leaf|Leaf «l|l» && ‸l|l.‸label|Label != null) { }
        if (o is ‸leaf|Leaf && F(‸l|l.‸value|Value * 0, nodes) > F(l.Value * ‸count|count, nodes)) { }
        if (o is not Node { ‸next|Next.‸value|Value: > Leaf.‸zero|Zero, ‸next|Next: { } next }) return 0;
        if (nodes is [var head, .., Leaf { ‸label|Label: "" }]) _ = head.‸value|Value + next.‸value|Value;
        switch (o) { case ‸leaf|Leaf: case Node(_, var rest) when rest.‸value|Value > 0: break; }
        var picked = o switch { Leaf leaf => leaf, Node { Next: var other } => other, _ => throw null };
        return picked.‸value|Value;
    }
}
)code");
}

void CSharpMembersTest::tuplesNullablesAndOperators()
{
    checkNavigation(R"code(
--- A.cs
struct Vector {
    public float «x|X»;
    public static Vector operator *(float scale, Vector v) => v;
    public static Angle operator ^(Vector a, Vector b) => null;
}
class Angle { public float «degrees|Degrees»; public Vector? Axis; }
class A {
    (T «item|Item», Angle Turn) Pair<T>(T item) => (item, null);
    void F(Vector? maybe, Angle? angle, Vector v) {
        _ = maybe.Value.‸x|X + maybe?.‸x|X + (maybe ?? v).‸x|X + angle!.‸degrees|Degrees + angle?.Axis?.‸x|X;
        _ = (2 * v).‸x|X + (v ^ v).‸degrees|Degrees;
        var pair = Pair(v);
        var (first, turn) = pair;
        _ = pair.‸item|Item.‸x|X + pair.Item2.‸degrees|Degrees + first.‸x|X + turn.‸degrees|Degrees + (v, 1).Item1.‸x|X;
    }
}
)code");
}

void CSharpMembersTest::ambiguousSyntax()
{
    checkNavigation(R"code(
--- A.cs
interface IBox { int «size|Size» { get; } }
class «item|Item» { public int «count|Count»; public Item «next|Next»; }
class Box<T> : IBox { public «box|Box»(int a, int b) { } public int Size => 0; }
class A {
    T «make|Make»<T>(int seed) => default;
    void F(int «a|a», Item item) {
        _ = ((IBox)new ‸box|Box<‸item|Item>(‸a|a, 1)).‸size|Size;
        _ = (object)‸make|Make<Item>(‸a|a).‸count|Count;
        _ = (‸a|a) - 1 + item?.‸next|Next?.‸count|Count;
    }
}
)code");
}

void CSharpMembersTest::hoverTypes()
{
    checkTypes(R"code(
--- A.cs
using System.Collections.Generic;
class A { void F(List<string> names) { var ‸int|count = names.Count; var ‸string|name = names[0]; var ‸double|half = count / 2.0; } }
)code");
}

ONTOSCOPE_TEST(CSharpMembersTest)
#include "CSharpMembersTest.moc"
