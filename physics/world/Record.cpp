#include "physics/world/Record.h"

namespace springlab::world {

Record::Record(const Model& model) : m_bodies(model.bodyCount())
{
    for (const Link& link : model.world.links)
        m_pulleys += static_cast<int>(link.over.size());
    m_width = 2 + 4 * m_bodies + m_pulleys;
}

std::size_t Record::Page::memory() const
{
    std::size_t bytes = sizeof(Page) + sizeof(double) * numbers.size();
    for (const auto& phase : phases)
        bytes += sizeof(phase) + sizeof(Bond) * (phase.second.bonds.size() + 1);
    return bytes;
}

void Record::add(const State& state)
{
    if (std::ssize(m_tail.numbers) == pageSize * m_width) {
        m_pagesMemory += m_pages.emplace_back(std::make_shared<const Page>(m_tail))->memory();
        m_tail.numbers.clear();
        m_tail.phases.clear();
    }
    if (m_tail.phases.empty() || m_tail.phases.back().second != state.modes)
        m_tail.phases.emplace_back(last() + 1, state.modes);
    const Motion& motion = state.motion;
    std::vector<double>& numbers = m_tail.numbers;
    numbers.insert(numbers.end(), {state.heat, state.work});
    for (int body = 0; body < m_bodies; ++body) {
        for (const Vec2 vector : {motion.position[body], motion.velocity[body]})
            numbers.insert(numbers.end(), {vector.x, vector.y});
    }
    numbers.insert(numbers.end(), motion.wraps.begin(), motion.wraps.begin() + m_pulleys);
}

bool Record::dropPageBefore(std::int64_t index)
{
    if (m_pages.empty() || m_first + pageSize > index)
        return false;
    m_pagesMemory -= m_pages.front()->memory();
    m_pages.pop_front();
    m_first += pageSize;
    return true;
}

void Record::keepUpTo(std::int64_t index)
{
    for (; !m_pages.empty() && m_first + pageSize * std::ssize(m_pages) > index; m_pages.pop_back()) {
        m_pagesMemory -= m_pages.back()->memory();
        m_tail = *m_pages.back();
    }
    m_tail.numbers.resize(m_tail.numbers.size() - std::max<std::int64_t>(last() - index, 0) * m_width);
    std::erase_if(m_tail.phases, [index](const auto& phase) { return phase.first > index; });
}

State Record::stateAt(std::int64_t index) const
{
    const std::int64_t number = (index - m_first) / pageSize;
    const Page& page = number < std::ssize(m_pages) ? *m_pages[number] : m_tail;
    const auto phase =
        std::ranges::upper_bound(page.phases, index, {}, &std::pair<std::int64_t, Modes>::first);
    auto next = page.numbers.begin() + (index - m_first) % pageSize * m_width;
    State state{{static_cast<double>(index) * tick}, next[0], next[1], std::prev(phase)->second};
    next += 2;
    for (int body = 0; body < m_bodies; ++body, next += 4) {
        state.motion.position[body] = {next[0], next[1]};
        state.motion.velocity[body] = {next[2], next[3]};
    }
    std::copy_n(next, m_pulleys, state.motion.wraps.begin());
    return state;
}

} // namespace springlab::world
