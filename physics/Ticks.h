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
    [[nodiscard]] const State& at(std::size_t place) const
    {
        place += m_dropped;
        const std::size_t page = place / pageSize;
        return page < m_pages.size() ? (*m_pages[page])[place % pageSize]
                                     : m_tail.at(place - m_pages.size() * pageSize);
    }
    [[nodiscard]] const State& back() const { return at(size() - 1); }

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
            m_tail = *m_pages[page];
            m_pages.resize(page);
        }
        m_tail.resize((count + m_dropped) % pageSize);
    }

private:
    using Page = std::vector<State>;
    static constexpr std::size_t pageSize = 1024;

    std::deque<std::shared_ptr<const Page>> m_pages;
    Page m_tail;
    std::size_t m_dropped = 0; // from the first page
};

} // namespace springlab
