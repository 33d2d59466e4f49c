#pragma once

#include "physics/world/Model.h"

#include <deque>
#include <memory>

namespace springlab::world {

/// The states of one model, a tick apart. It keeps only the numbers that are in use, and each set of modes
/// once a page. Copies share their full pages.
class Record {
public:
    explicit Record(const Model& model);

    void add(const State& state);
    /// Returns false if there is no full page that ends before `index`.
    bool dropPageBefore(std::int64_t index);
    void keepUpTo(std::int64_t index);
    /// Ticks count from the model's start, and keep their meaning as old ones are dropped.
    [[nodiscard]] std::int64_t first() const { return m_first; }
    [[nodiscard]] std::int64_t last() const
    {
        return m_first + pageSize * std::ssize(m_pages) + std::ssize(m_tail.numbers) / m_width - 1;
    }
    [[nodiscard]] State stateAt(std::int64_t index) const;
    [[nodiscard]] std::size_t memory() const { return m_pagesMemory + m_tail.memory(); }

private:
    static constexpr std::int64_t pageSize = 128;

    struct Page {
        std::vector<double> numbers;
        std::vector<std::pair<std::int64_t, Modes>> phases; // each from that tick on

        [[nodiscard]] std::size_t memory() const;
    };

    int m_bodies;
    int m_pulleys = 0;
    int m_width;
    std::int64_t m_first = 0;
    std::deque<std::shared_ptr<const Page>> m_pages;
    Page m_tail;
    std::size_t m_pagesMemory = 0;
};

} // namespace springlab::world
