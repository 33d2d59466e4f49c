#pragma once

#include <QObject>

namespace springlab {

class Lab;

/// The one owner of which tools may be open together. Each has a flag of its own, and opening one closes
/// those whose place it takes.
class WindowMode : public QObject {
    Q_OBJECT
public:
    enum Tool { Analysis, Marks, WorkTable, Trials, Editor, Lesson, Measurement, Build, ToolCount };

    explicit WindowMode(Lab& lab);

    /// Closes what would hide it.
    void makeRoomFor(Tool tool);

private:
    [[nodiscard]] bool isOpen(Tool tool) const;
    void close(Tool tool);
    void follow(Tool tool);

    Lab& m_lab;
    std::array<bool, ToolCount> m_open{};
};

} // namespace springlab
