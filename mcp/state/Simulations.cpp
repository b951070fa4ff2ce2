#include "mcp/state/Simulations.h"

#include "mcp/state/ToolError.h"

#include <QUuid>

#include <algorithm>

namespace ontoscope::mcp {

SimulationPtr Simulations::create()
{
    const std::scoped_lock lock(m_mutex);
    if (m_all.size() == limit)
        m_all.pop_front();
    return m_all.emplace_back(std::make_shared<Simulation>(randomId()));
}

SimulationPtr Simulations::find(const std::string& id)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_all, id, &Simulation::id);
    if (found == m_all.end())
        throw ToolError("There is no session " + id + "; call create_simulation_session for a new one");
    std::rotate(found, found + 1, m_all.end());
    return m_all.back();
}

bool Simulations::destroy(const std::string& id)
{
    const std::scoped_lock lock(m_mutex);
    return std::erase_if(m_all, [&id](const SimulationPtr& simulation) { return simulation->id == id; }) > 0;
}

std::string randomId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

} // namespace ontoscope::mcp
