#pragma once

#include "app/io/lessons/LessonDraft.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace springlab {

class Lab;

/// The one owner of which tools may be open together. Each has a flag of its own, and opening one closes
/// those whose place it takes.
class WindowMode : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Lab")
    Q_PROPERTY(springlab::WindowMode::Page page READ page WRITE setPage NOTIFY pageChanged)
public:
    enum Tool { Analysis, Marks, WorkTable, Trials, Editor, Lesson, Measurement, Build, Working, ToolCount };
    /// Of the one panel in which a problem is solved.
    enum Page { Closed = -1, SolutionPage, ForcesPage, WorkPage };
    Q_ENUM(Page)

    explicit WindowMode(Lab& lab);

    /// Closes what would hide it.
    void makeRoomFor(Tool tool);
    [[nodiscard]] Page page() const { return m_page; }
    void setPage(Page page);
    /// It opens at the solution of a world, and at the forces on two balls.
    Q_INVOKABLE void togglePanel();
    /// Adds the scene to the lesson in the editor, with the panel as it is, and goes back to the editor.
    Q_INVOKABLE void addAsStep();

signals:
    void pageChanged();

private:
    [[nodiscard]] bool isOpen(Tool tool) const;
    void close(Tool tool);
    void follow(Tool tool);
    void followPanel();
    void show(const StepPanel& panel);

    Lab& m_lab;
    Page m_page = Closed;
    std::array<bool, ToolCount> m_open{};
};

} // namespace springlab
