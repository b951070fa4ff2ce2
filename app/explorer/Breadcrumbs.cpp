#include "app/explorer/Breadcrumbs.h"

#include "engine/libraries/Dependencies.h"
#include "ontology/rules/Paths.h"
#include "views/style/Widgets.h"

namespace ontoscope {

using namespace views;

namespace {

const QString separator = "  ›  ";

} // namespace

Breadcrumbs::Breadcrumbs(Session& session)
    : m_session(session)
{
    setAccessibleName(tr("Location"));
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHorizontalStretch(1);
    setSizePolicy(policy);
    setIndent(10);
    connect(this, &QLabel::linkActivated, this,
        [this](const QString& link) { m_session.go(Destination(m_steps.at(link.toInt()).second)); });
    connect(&session, &Session::placeChanged, this, &Breadcrumbs::collect);
    connect(&session, &Session::graphChanged, this, &Breadcrumbs::collect);
    connect(&Theme::instance(), &Theme::changed, this, &Breadcrumbs::display);
}

void Breadcrumbs::collect()
{
    const Place& place = m_session.place();
    const Snapshot& snapshot = *m_session.snapshot();
    m_steps.clear();
    std::string path = place.scene.folder.path + "/";
    if (isLibraryFile(place.active.file)) {
        path.clear();
        Symbol step = place.active;
        for (; step && step.id != DeclId::File; step.id = snapshot.decl(step).parent) {
            if (snapshot.decl(step).name != NameId::None)
                m_steps.emplace_back(toQt(displayName(snapshot, step)), Destination { step });
        }
        step.id = DeclId::File;
        m_steps.emplace_back(
            toQt(libraryTitle(snapshot, step.file)) + ": " + toQt(displayName(snapshot, step)), Destination { step });
    } else if (place.active) {
        path = graph::shownPath(snapshot, snapshot.head(place.active.file).path);
        m_steps.emplace_back(toQt(displayName(snapshot, place.active)), Destination { place.active });
        if (const graph::GraphPtr& graph = m_session.graph()) {
            for (auto id = (*graph)[graph->find(place.active)].parent; id != graph::EntityId::None;
                id = (*graph)[id].parent) {
                m_steps.emplace_back(toQt((*graph)[id].name), Destination { (*graph)[id].symbol });
                path = graph->pathOf((*graph)[id].symbol.file);
            }
        }
    }
    for (auto folder = graph::parentFolder(path); !folder.empty(); folder = graph::parentFolder(folder))
        m_steps.emplace_back(
            toQt(paths::fileNameOf(folder)), Destination { .folder = graph::FolderScope { std::string(folder) } });
    display();
}

/// Steps are kept innermost first, and the outer ones give way when room is short.
void Breadcrumbs::display()
{
    QString html;
    int room = width() - 60;
    for (std::size_t index = 0; index < m_steps.size(); ++index) {
        room -= fontMetrics().horizontalAdvance(m_steps[index].first + separator);
        if (index > 0)
            html.prepend(separator);
        if (room < 0 && index > 0) {
            html.prepend(u'…');
            break;
        }
        const QColor color = index == 0 ? theme().text() : theme().faintText();
        html.prepend(QString("<a href='%1' style='text-decoration:none;color:%2'>%3</a>")
                .arg(QString::number(index), color.name(), m_steps[index].first.toHtmlEscaped()));
    }
    setText(QString("<span style='white-space:pre;color:%1'>%2</span>").arg(theme().faintText().name(), html));
}

void Breadcrumbs::resizeEvent(QResizeEvent* event)
{
    QLabel::resizeEvent(event);
    display();
}

} // namespace ontoscope
