#include "app/explorer/Explorer.h"

#include "app/explorer/MainWindow.h"
#include "views/graph/GraphPane.h"
#include "views/session/Settings.h"
#include "views/style/Widgets.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibraryInfo>
#include <QTranslator>

#include <cstdio>

namespace ontoscope {

using namespace views;

namespace {

constexpr int badInput = 2;

int fail(const QString& message)
{
    std::fprintf(stderr, "ontoscope: %s\n", qUtf8Printable(message));
    return badInput;
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return std::ranges::any_of(std::array { "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM" },
        [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

void installTranslations(QApplication& application)
{
    const QString language = settings::preferences().language;
    const QLocale locale = language.isEmpty() ? QLocale() : QLocale(language);
    const auto install = [&](const QLocale& wanted, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(&application);
        if (translator->load(wanted, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    // English first: it supplies the plurals wherever another catalogue has no entry.
    install(QLocale(QLocale::English), "ontoscope", ":/i18n");
    install(locale, "ontoscope", ":/i18n");
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

struct Selection {
    std::vector<Symbol> symbols;
    QStringList descriptions;
};

Selection findSelection(const SnapshotPtr& snapshot, const std::string& name)
{
    Resolver resolver(snapshot);
    Selection selection { findSymbols(resolver, name), {} };
    for (const Symbol symbol : selection.symbols) {
        const SourceFile& file = snapshot->file(symbol.file);
        const Position position = file.text.positionAt(locationOf(*snapshot, symbol).range.start);
        selection.descriptions.append(toQt(snapshot->relativePath(file.path))
            + QString(":%1:%2: ").arg(position.line + 1).arg(position.column + 1) + toQt(dottedName(resolver, symbol)));
    }
    return selection;
}

/// Carries out the options that need the index.
class Startup : public QObject {
public:
    Startup(Session& session, MainWindow& window, const ExplorerOptions& options)
        : m_session(session)
        , m_window(window)
        , m_options(options)
        , m_query(session.tasks())
    {
        m_waiting = connect(&session, &Session::snapshotChanged, this, &Startup::select);
        connect(&session, &Session::opened, this, [this] {
            disconnect(m_waiting);
            m_query.cancel();
        });
        showView();
    }

    int takeScreenshot()
    {
        waitUntilIdle();
        if (!m_problem.isEmpty())
            return fail(m_problem);
        m_window.graphPane()->view()->finishGliding();
        if (!m_window.grab().save(toQt(m_options.screenshot), "PNG"))
            return fail(MainWindow::tr("%1 could not be written.").arg(toQt(m_options.screenshot)));
        if (m_options.json)
            describeWindow();
        return 0;
    }

private:
    void waitUntilIdle()
    {
        for (QCoreApplication::processEvents(); !m_session.isIdle(); QCoreApplication::processEvents())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void select()
    {
        if (m_options.select.empty() || !m_session.snapshot()->survey().isComplete)
            return;
        disconnect(m_waiting);
        m_query.run([snapshot = m_session.snapshot(), name = m_options.select](
                        const std::stop_token&) { return findSelection(snapshot, name); },
            [this](const Selection& selection) {
                const QString name = toQt(m_options.select);
                if (selection.symbols.size() == 1) {
                    m_session.go({ selection.symbols.front() });
                    showView();
                    return;
                }
                m_problem = selection.symbols.empty()
                    ? MainWindow::tr("No entity is named \"%1\".").arg(name)
                    : MainWindow::tr("\"%1\" is ambiguous:\n%2").arg(name, selection.descriptions.join('\n'));
                m_window.search(name);
            });
    }

    void showView()
    {
        if (m_session.roots().empty())
            return;
        if (m_options.view == "changes")
            m_session.showChanges("HEAD");
        else if (m_options.view == "overview")
            m_session.show({});
    }

    void describeWindow()
    {
        const Place& place = m_session.place();
        const bool isNamed = place.scene.kind == Scene::Kind::Overview || place.scene.kind == Scene::Kind::Changes;
        QJsonObject description { { "active", QJsonValue::Null },
            { "panes", QJsonArray::fromStringList(m_window.paneTitles()) },
            { "view",
                !isNamed                                        ? "entity"
                    : place.scene.kind == Scene::Kind::Overview ? "overview"
                                                                : "changes" } };
        if (place.active) {
            m_query.run(
                [snapshot = m_session.snapshot(), symbol = place.active](const std::stop_token&) {
                    Resolver resolver(snapshot);
                    return toQt(dottedName(resolver, symbol));
                },
                [&description](const QString& name) { description["active"] = name; });
            waitUntilIdle();
        }
        std::puts(QJsonDocument(description).toJson(QJsonDocument::Compact).constData());
    }

    Session& m_session;
    MainWindow& m_window;
    const ExplorerOptions& m_options;
    QMetaObject::Connection m_waiting;
    QString m_problem;
    LatestQuery m_query;
};

} // namespace

int runExplorer(const char* programName, const ExplorerOptions& options)
{
    if (!hasDisplay()) {
        if (options.screenshot.empty())
            return fail("there is no display to open a window on. --help lists the commands that need none.");
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    std::string program = programName;
    std::array<char*, 2> arguments { program.data(), nullptr };
    int count = 1;
    QApplication application(count, arguments.data());
    QApplication::setApplicationName("ontoscope");
    QApplication::setApplicationVersion(toQt(options.version));
    QApplication::setDesktopFileName("ontoscope");
    installTranslations(application);

    Session session;
    MainWindow window(session);
    QStringList paths;
    for (const std::string& path : options.paths)
        paths.append(toQt(path));
    if (paths.isEmpty() && (!options.select.empty() || !options.view.empty()))
        paths.append(".");
    window.setAttribute(Qt::WA_DontShowOnScreen, !options.screenshot.empty());
    window.show();
    if (const QString error = paths.isEmpty() ? QString() : session.open(paths); !error.isEmpty())
        return fail(error);
    Startup startup(session, window, options);
    return options.screenshot.empty() ? QApplication::exec() : startup.takeScreenshot();
}

} // namespace ontoscope
