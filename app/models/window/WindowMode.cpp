#include "app/models/window/WindowMode.h"

#include "app/models/Lab.h"

namespace springlab {

WindowMode::WindowMode(Lab& lab) : m_lab(lab)
{
    connect(lab.work(), &WorkModel::activeChanged, this, [this] { follow(Marks); });
    connect(lab.trials(), &TrialsModel::activeChanged, this, [this] { follow(Trials); });
    connect(lab.editor(), &LessonEditor::activeChanged, this, [this] { follow(Editor); });
    connect(lab.analysis(), &AnalysisModel::stepChanged, this, [this] { follow(Analysis); });
    connect(lab.builder(), &Builder::activeChanged, this, [this] { follow(Build); });
}

bool WindowMode::isOpen(Tool tool) const
{
    return std::array{m_lab.analysis()->active(),    m_lab.work()->marking(),  m_lab.work()->active(),
                      m_lab.trials()->active(),      m_lab.editor()->active(), m_lab.lesson()->active(),
                      m_lab.measurement()->active(), m_lab.builder()->active()}
        .at(tool);
}

void WindowMode::close(Tool tool)
{
    switch (tool) {
    case Analysis:
        return m_lab.analysis()->setActive(false);
    case Marks:
        return m_lab.work()->setMarking(false);
    case WorkTable:
        return m_lab.work()->setActive(false);
    case Trials:
        return m_lab.trials()->setActive(false);
    case Editor:
        return m_lab.editor()->setActive(false);
    case Lesson:
        return m_lab.lesson()->close();
    case Build:
        return m_lab.builder()->setActive(false);
    default:
        return m_lab.measurement()->close();
    }
}

void WindowMode::makeRoomFor(Tool tool)
{
    static const std::map<Tool, std::vector<Tool>> closes{
        {Analysis, {Build}},
        {Marks, {Analysis, Trials, Editor, Build}},
        {Trials, {WorkTable, Build}},
        {Editor, {Analysis, WorkTable, Measurement, Build}},
        {Lesson, {Analysis, Editor, Build}},
        {Measurement, {Editor, Lesson, Analysis, Build}},
        {Build, {Analysis, WorkTable, Marks, Trials, Lesson, Measurement}}};
    for (const Tool other : closes.at(tool)) {
        if (isOpen(other) || other == Editor) // it may be waiting behind the lesson that it plays
            close(other);
    }
}

void WindowMode::follow(Tool tool)
{
    if (std::exchange(m_open.at(tool), isOpen(tool)) || !isOpen(tool))
        return;
    // A bare stage has nothing to mark.
    makeRoomFor(tool == Marks && m_lab.run()->instant().bodies.empty() ? Build : tool);
}

} // namespace springlab
