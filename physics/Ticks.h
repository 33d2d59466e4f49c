#pragma once

#include "physics/Setup.h"

#include <deque>
#include <memory>
#include <vector>

namespace springlab {

/// A queue of states whose copies share their full pages. That makes it cheap to keep an hour's run for undo,
/// or to hand it to another thread.
class Ticks {
public:
    explicit Ticks(const State& first) : m_tail{first} {}

    [[nodiscard]] std::size_t size() const { return m_pages.size() * pageSize + m_tail.size() - m_dropped; }
    [[nodiscard]] State at(std::size_t place) const
    {
        place += m_dropped;
        const std::size_t page = place / pageSize;
        return page < m_pages.size() ? m_pages[page]->at(place % pageSize)
                                     : m_tail.at(place - m_pages.size() * pageSize);
    }
    [[nodiscard]] State back() const { return at(size() - 1); }

    void push(const State& state)
    {
        m_tail.push_back(state);
        if (m_tail.size() == pageSize) {
            m_pages.push_back(std::make_shared<const Page>(m_tail));
            m_tail.clear();
        }
    }

    void dropFirst()
    {
        if (++m_dropped == pageSize) {
            m_pages.pop_front();
            m_dropped = 0;
        }
    }

    void keepFirst(std::size_t count)
    {
        const std::size_t page = (count + m_dropped) / pageSize;
        if (page < m_pages.size()) {
            m_tail.clear();
            for (std::size_t place = 0; place < pageSize; ++place)
                m_tail.push_back(m_pages[page]->at(place));
            m_pages.resize(page);
        }
        m_tail.resize((count + m_dropped) % pageSize);
    }

private:
    /// While only the ball moves, a state is kept as its first five numbers.
    class Page {
    public:
        explicit Page(const std::vector<State>& states) : m_whole{states.front()}
        {
            m_brief.reserve(states.size());
            for (const State& state : states) {
                m_brief.push_back({state.position, state.velocity, state.heat});
                if (at(m_brief.size() - 1) != state) {
                    m_brief = std::vector<Brief>();
                    m_whole = states;
                    return;
                }
            }
        }

        [[nodiscard]] State at(std::size_t place) const
        {
            if (m_brief.empty())
                return m_whole[place];
            State state = m_whole.front();
            state.position = m_brief[place].position;
            state.velocity = m_brief[place].velocity;
            state.heat = m_brief[place].heat;
            return state;
        }

    private:
        struct Brief {
            Vec2 position;
            Vec2 velocity;
            double heat;
        };

        std::vector<Brief> m_brief;
        std::vector<State> m_whole;
    };

    static constexpr std::size_t pageSize = 1024;

    std::deque<std::shared_ptr<const Page>> m_pages;
    std::vector<State> m_tail;
    std::size_t m_dropped = 0; // from the first page
};

} // namespace springlab
