#include "tests/views/Rig.h"

#include "views/graph/GraphPane.h"
#include "views/session/Settings.h"
#include "views/style/Widgets.h"

#include <QAbstractItemModelTester>
#include <QDropEvent>
#include <QMimeData>
#include <QStandardPaths>
#include <QTest>
#include <QTextBlock>

namespace ontoscope::test {

using namespace views;

namespace {

constexpr int patience = 60'000;

QModelIndexList shownRows(RowView* view)
{
    QModelIndexList indexes;
    for (QModelIndex index = view->rows().index(0, 0); index.isValid(); index = view->indexBelow(index))
        indexes.append(index);
    return indexes;
}

QString textOf(const Row& row)
{
    return row.code.isEmpty() ? row.text : row.code;
}

} // namespace

void writeShop(const TemporaryProject& project)
{
    project.write("shop/stock.py",
        "class Stock:\n"
        "    def __init__(self):\n"
        "        self.count = 0\n"
        "    def take(self, amount):\n"
        "        \"\"\"Takes **some** <img src='x'> ![chart](chart.png) [away](file:///nowhere).\"\"\"\n"
        "        self.count = self.count - amount\n"
        "        return flush()\n"
        "def flush():\n"
        "    return 1\n");
    project.write("front/till.py",
        "from shop.stock import Stock\n"
        "def sell(stock: Stock):\n"
        "    return '𝒳', stock.take(1)\n"
        "def refund(stock: Stock):\n"
        "    stock.take(-1)\n");
    project.write("tests/test_till.py", "from front.till import sell\ndef test_sell():\n    sell(None)\n");
    project.write("front/broken.py", "def half(:\n");
    project.write("front/blob.py", QByteArray("\0\1\2\0", 4));
}

void forgetUserData()
{
    QFile::remove(settings::filePath());
    QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/ontoscope").removeRecursively();
}

Rig::Rig(const QString& path, SessionOptions options)
    : session(std::move(options))
{
    for (const QTreeView* view : window.findChildren<QTreeView*>()) {
        auto* tester = new QAbstractItemModelTester(view->model(), view->model());
        tester->setUseFetchMore(false);
    }
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window did not become active");
    if (!path.isEmpty())
        window.open({ path });
    settle();
}

void Rig::settle()
{
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([this] { return session.isIdle(); }, patience))
        throw std::runtime_error("the window did not settle");
    QCoreApplication::processEvents();
    window.graphPane()->view()->finishGliding();
}

void Rig::drop(const QString& path)
{
    QMimeData data;
    data.setUrls({ QUrl::fromLocalFile(path) });
    const QPoint point = window.rect().center();
    QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent dropped(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &dropped);
    settle();
}

void Rig::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

void Rig::type(const QString& text)
{
    QTest::keyClicks(window.focusWidget(), text);
    settle();
}

void Rig::click(QWidget* widget, QPoint point, Qt::MouseButton button)
{
    QTest::mouseClick(window.windowHandle(), button, {}, widget->mapTo(&window, point));
    settle();
}

void Rig::search(const QString& text)
{
    press(Qt::Key_K, Qt::ControlModifier);
    QTest::keyClicks(window.focusWidget(), text);
    press(Qt::Key_Return);
}

QString Rig::label(const QString& name) const
{
    return find<QLabel>(name)->text();
}

QString Rig::active() const
{
    return session.place().active ? toQt(displayName(*session.snapshot(), session.place().active)) : QString();
}

QString Rig::caretLine() const
{
    return source()->textCursor().block().text().trimmed();
}

QStringList Rig::rows(const QString& view) const
{
    QStringList lines;
    auto* list = find<RowView>(view);
    for (const QModelIndex& index : shownRows(list)) {
        lines.append(textOf(list->rows().row(index)));
        for (QModelIndex parent = index.parent(); parent.isValid(); parent = parent.parent())
            lines.back().prepend("  ");
    }
    return lines;
}

void Rig::clickRow(const QString& view, const QString& text)
{
    auto* list = find<RowView>(view);
    for (const QModelIndex& index : shownRows(list)) {
        if (textOf(list->rows().row(index)) == text) {
            list->scrollTo(index);
            click(list->viewport(), list->visualRect(index).center());
            return;
        }
    }
    throw std::runtime_error(QString("no row is %1 among:\n%2").arg(text, rows(view).join('\n')).toStdString());
}

QStringList Rig::spots() const
{
    QStringList texts;
    for (const BoxShape& box : graph()->picture() ? graph()->picture()->boxes : std::vector<BoxShape>()) {
        for (const Spot& spot : box.spots)
            texts.append(spot.text);
    }
    return texts;
}

Part Rig::spot(const QString& text) const
{
    const PicturePtr& picture = graph()->picture();
    for (int index = 0; picture && std::cmp_less(index, picture->boxes.size()); ++index) {
        const std::vector<Spot>& spots = picture->boxes[index].spots;
        if (const auto found = std::ranges::find(spots, text, &Spot::text); found != spots.end())
            return { Part::Kind::Spot, index, static_cast<int>(found - spots.begin()) };
    }
    throw std::runtime_error(QString("the graph has no %1 among %2").arg(text, spots().join(", ")).toStdString());
}

void Rig::clickPart(Part part)
{
    graph()->centerOn(graph()->mapToScene(graph()->centreOf(part)));
    click(graph()->viewport(), graph()->centreOf(part));
}

QPoint Rig::word(int line, const QString& text) const
{
    const QTextBlock block = source()->document()->findBlockByNumber(line - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + static_cast<int>(block.text().indexOf(text) + text.size() / 2));
    return source()->cursorRect(cursor).center();
}

} // namespace ontoscope::test
