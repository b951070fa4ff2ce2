#include "views/source/SourcePane.h"

#include "views/session/Servers.h"
#include "views/session/Session.h"
#include "views/session/Settings.h"
#include "views/source/SourceView.h"
#include "views/style/Widgets.h"

#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QToolBar>

namespace ontoscope::views {

SourcePane::SourcePane(Session& session)
    : m_session(session)
    , m_view(new SourceView)
    , m_path(new ElidedLabel(Qt::ElideLeft))
    , m_findBar(new QToolBar)
    , m_findText(new QLineEdit)
    , m_findResult(new QLabel)
    , m_find(new QAction(iconOf({ "search" }), tr("&Find in File"), this))
    , m_edit(new QAction(iconOf({ "external" }), tr("Open in &Editor"), this))
    , m_widen(new QAction(iconOf({ "widen" }), tr("&Widen Source"), this))
    , m_text(session.tasks())
    , m_colouring(session.tasks())
    , m_annotations(session.tasks())
{
    m_find->setShortcut(QKeySequence::Find);
    m_edit->setShortcut(Qt::CTRL | Qt::Key_E);
    m_edit->setEnabled(false);
    m_widen->setShortcut(Qt::CTRL | Qt::Key_B);
    m_widen->setCheckable(true);
    m_path->setObjectName("sourcePath");
    QToolBar* bar = layOutPane(this, m_view);
    bar->addWidget(m_path);
    addButton(bar, m_widen);
    addButton(bar, m_find);
    addButton(bar, m_edit);
    buildFindBar();

    connect(m_edit, &QAction::triggered, this, &SourcePane::openInEditor);
    connect(m_view, &SourceView::followed, this, &SourcePane::follow);
    connect(m_view, &SourceView::pointedAt, this, [this](Symbol symbol, Range name) {
        emit m_session.pointedAt(symbol, name.isEmpty() ? Location() : Location { m_file, name });
    });
    connect(&session.servers(), &Servers::diagnosticsChanged, this, &SourcePane::showFindings);
    connect(&session, &Session::placeChanged, this, &SourcePane::showLocation);
    connect(&session, &Session::locationShown, this, &SourcePane::showLocation);
    connect(&session, &Session::snapshotChanged, this, &SourcePane::renew);
    connect(&session, &Session::impactChanged, this, &SourcePane::markActive);
    connect(&Theme::instance(), &Theme::changed, this, &SourcePane::colour);
}

void SourcePane::buildFindBar()
{
    m_findText->setAccessibleName(tr("Find in file"));
    m_findText->setPlaceholderText(tr("Find in file"));
    m_findBar->setIconSize({ 16, 16 });
    m_findBar->addWidget(m_findText);
    m_findBar->addWidget(m_findResult);
    const auto add = [this](const char* icon, const QString& text, const QKeySequence& key, auto act) {
        auto* action = new QAction(iconOf({ icon }), text, this);
        action->setShortcut(key);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        connect(action, &QAction::triggered, this, act);
        addAction(action);
        addButton(m_findBar, action);
    };
    add("up", tr("Find Previous"), Qt::SHIFT | Qt::Key_F3, [this] { find(false, false); });
    add("down", tr("Find Next"), Qt::Key_F3, [this] { find(true, false); });
    add("close", tr("Close"), Qt::Key_Escape, [this] {
        m_view->setFocus();
        m_view->setSearchText({});
        m_findBar->hide();
    });
    layout()->addWidget(m_findBar);
    m_findBar->hide();

    connect(m_findText, &QLineEdit::textChanged, this, [this] { find(true, true); });
    connect(m_findText, &QLineEdit::returnPressed, this, [this] { find(true, false); });
    connect(m_find, &QAction::triggered, this, [this] {
        m_findBar->show();
        m_findText->setFocus();
        m_findText->selectAll();
        m_view->setSearchText(m_findText->text());
    });
}

void SourcePane::find(bool forward, bool mayStay)
{
    const QString text = m_findText->text();
    const QTextDocument::FindFlags flags = forward ? QTextDocument::FindFlags() : QTextDocument::FindBackward;
    const QTextDocument& document = *m_view->document();
    const QTextCursor from = m_view->textCursor();
    QTextCursor found = mayStay ? document.find(text, from.selectionStart()) : document.find(text, from, flags);
    if (found.isNull())
        found = document.find(text, forward ? 0 : document.characterCount() - 1, flags);
    if (!found.isNull())
        m_view->setTextCursor(found);
    m_view->setSearchText(text);
    m_findResult->setText(found.isNull() && !text.isEmpty() ? tr("Not found") : QString());
}

void SourcePane::showLocation()
{
    const Location location = m_session.place().shown;
    const SourceFilePtr file
        = location.file == FileId::None ? nullptr : m_session.snapshot()->sharedFile(location.file);
    m_text.cancel();
    if (file && file == m_view->source()) {
        markActive();
        m_view->showRange(location.range);
        return;
    }
    const auto display = [this, file, location](std::shared_ptr<QTextDocument> document) {
        m_file = location.file;
        m_view->setSource(file, std::move(document));
        m_path->setText(file ? toQt(graph::shownPath(*m_session.snapshot(), file->path)) : QString());
        m_edit->setEnabled(file != nullptr);
        markActive();
        if (file)
            m_view->showRange(location.range, true);
        colour();
        annotateFile();
        m_session.servers().check(file && !isLibraryFile(location.file) ? file->path : std::string());
    };
    if (file)
        m_text.run([file](const std::stop_token&) { return makeDocument(*file); }, display);
    else
        display(nullptr);
}

/// Shows the new text of the same file, with the same lines in sight.
void SourcePane::renew()
{
    const FileId id = m_session.place().shown.file;
    const SourceFilePtr file = id == FileId::None ? nullptr : m_session.snapshot()->sharedFile(id);
    const SourceFilePtr old = m_view->source();
    annotateFile();
    if (!file || !old || file->path != old->path) {
        showLocation();
        return;
    }
    m_file = id;
    if (file == old) {
        markActive();
        return;
    }
    m_colouring.cancel();
    m_text.run(
        [old, file, isDark = theme().isDark()](const std::stop_token& stop) {
            return std::tuple(makeDocument(*file), colourSource(*file, isDark, stop),
                graph::hunksBetween(old->text.text(), file->text.text()));
        },
        [this, file](auto parts) {
            auto& [document, colouring, hunks] = parts;
            m_view->renewSource(file, std::move(document), hunks);
            m_view->setColouring(std::move(colouring));
            markActive();
            annotateFile();
        });
}

void SourcePane::markActive()
{
    const Symbol active = m_session.place().active;
    const bool isHere = active && active.file == m_file && active.id != DeclId::File;
    m_view->setActive(active, isHere ? m_session.snapshot()->decl(active).range : Range());
    const ImpactPtr& impact = m_session.impact();
    const bool hasChanges = impact && impact->has_value() && (*impact)->lines.contains(m_file);
    m_view->setChangedLines(hasChanges ? (*impact)->lines.at(m_file) : std::vector<std::uint32_t>());
}

void SourcePane::colour()
{
    m_colouring.cancel();
    if (!m_view->source())
        return;
    m_colouring.run([file = m_view->source(), isDark = theme().isDark()](
                        const std::stop_token& stop) { return colourSource(*file, isDark, stop); },
        [this](Colouring colouring) { m_view->setColouring(std::move(colouring)); });
}

void SourcePane::annotateFile()
{
    const SnapshotPtr& snapshot = m_session.snapshot();
    // Links from the last snapshot may name declarations that are gone.
    m_annotations.cancel();
    m_view->setAnnotations({});
    FileId file = m_view->source() ? snapshot->findFile(m_view->source()->path) : FileId::None;
    if (isLibraryFile(m_file) && snapshot->holds(m_file))
        file = m_file;
    if (file == FileId::None || snapshot->sharedFile(file) != m_view->source())
        return;
    m_annotations.run([snapshot, file](const std::stop_token& stop) { return annotate(snapshot, file, stop); },
        [this](Annotations annotations) {
            m_view->setAnnotations(std::move(annotations));
            showFindings();
        });
}

void SourcePane::showFindings()
{
    const Snapshot& snapshot = *m_session.snapshot();
    const SourceFilePtr& file = m_view->source();
    if (!file || snapshot.sharedFile(snapshot.findFile(file->path)) != file)
        return;
    std::vector<SourcedDiagnostic> fromServers = m_session.servers().diagnostics();
    std::erase_if(fromServers, [&](const SourcedDiagnostic& found) { return found.place.path != file->path; });
    m_view->setFindings(findingsOf(snapshot, m_view->annotations().diagnostics, std::move(fromServers)));
}

void SourcePane::follow(const Identifier& identifier, QPoint globalPosition)
{
    // Going back returns to the name that was followed.
    const Location here { m_file, identifier.range };
    m_session.showLocation(here);
    if (identifier.targets.size() == 1) {
        const Symbol target = identifier.targets.front();
        m_session.go({ target, identifier.isDeclaration && target.file == m_file ? here : Location() });
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Snapshot& snapshot = *m_session.snapshot();
    for (const Symbol target : identifier.targets) {
        if (!hasSource(snapshot, target))
            continue;
        const SourceFile& file = snapshot.file(target.file);
        const QString text = QString("%1    %2:%3")
                                 .arg(toQt(displayName(snapshot, target)), toQt(graph::shownPath(snapshot, file.path)),
                                     QString::number(file.text.lineAt(snapshot.decl(target).nameRange.start) + 1));
        menu->addAction(iconOf(glyphOf(snapshot.decl(target).kind)), plainCaption(text), this,
            [this, target] { m_session.go({ target }); });
    }
    connect(&m_session, &Session::graphChanged, menu, &QMenu::close);
    menu->popup(globalPosition);
}

void SourcePane::openInEditor()
{
    const QString path = toQt(m_view->source()->path);
    const QTextCursor caret = m_view->textCursor();
    QStringList arguments = editorArguments(
        settings::preferences().editorCommand, path, caret.blockNumber() + 1, caret.positionInBlock() + 1);
    // The desktop's own choice for a script may be to run it.
    if (arguments.isEmpty()) {
        emit editorWanted();
        return;
    }
    const QString program = arguments.takeFirst();
    if (!QProcess::startDetached(program, arguments))
        emit m_session.problem(
            tr("The editor \"%1\" could not be started. Check its command in Preferences.").arg(program));
}

} // namespace ontoscope::views
