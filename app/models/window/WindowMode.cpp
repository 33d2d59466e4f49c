#include "app/models/window/WindowMode.h"

#include "app/models/Lab.h"

namespace springlab {

WindowMode::WindowMode(Lab& lab) : m_lab(lab)
{
    connect(lab.work(), &WorkModel::activeChanged, this, [this] {
        follow(Marks);
        follow(WorkTable);
    });
    connect(lab.solution(), &SolutionModel::activeChanged, this, [this] { follow(Working); });
    connect(lab.trials(), &TrialsModel::activeChanged, this, [this] { follow(Trials); });
    connect(lab.editor(), &LessonEditor::activeChanged, this, [this] { follow(Editor); });
    connect(lab.analysis(), &AnalysisModel::stepChanged, this, [this] { follow(Analysis); });
    connect(lab.builder(), &Builder::activeChanged, this, [this] { follow(Build); });
    connect(lab.lesson(), &LessonModel::panelWanted, this, &WindowMode::show);
}

bool WindowMode::isOpen(Tool tool) const
{
    return std::array{m_lab.analysis()->active(),    m_lab.work()->marking(),   m_lab.work()->active(),
                      m_lab.trials()->active(),      m_lab.editor()->active(),  m_lab.lesson()->active(),
                      m_lab.measurement()->active(), m_lab.builder()->active(), m_lab.solution()->active()}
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
    case Working:
        return m_lab.solution()->setActive(false);
    default:
        return m_lab.measurement()->close();
    }
}

void WindowMode::makeRoomFor(Tool tool)
{
    static const std::map<Tool, std::vector<Tool>> closes{
        {Working, {Analysis, WorkTable, Trials, Build}},
        {Analysis, {Working, WorkTable, Build}},
        {WorkTable, {Working, Analysis, Trials, Build}},
        {Marks, {Analysis, Trials, Editor, Build}},
        {Trials, {Working, WorkTable, Build}},
        {Editor, {Working, Analysis, WorkTable, Measurement, Build}},
        {Lesson, {Working, Analysis, Editor, Build}},
        {Measurement, {Editor, Lesson, Working, Analysis, Build}},
        {Build, {Working, Analysis, WorkTable, Marks, Trials, Lesson, Measurement}}};
    for (const Tool other : closes.at(tool)) {
        if (isOpen(other) || other == Editor) // it may be waiting behind the lesson that it plays
            close(other);
    }
}

void WindowMode::follow(Tool tool)
{
    // A bare stage has nothing to mark.
    if (!std::exchange(m_open.at(tool), isOpen(tool)) && isOpen(tool))
        makeRoomFor(tool == Marks && m_lab.run()->instant().bodies.empty() ? Build : tool);
    followPanel();
}

void WindowMode::followPanel()
{
    const Page page = isOpen(Working)     ? SolutionPage
                      : isOpen(Analysis)  ? ForcesPage
                      : isOpen(WorkTable) ? WorkPage
                                          : Closed;
    if (std::exchange(m_page, page) == page)
        return;
    m_lab.solution()->setWanted(page != Closed);
    if (page == Closed) // its controls have gone
        m_lab.view()->setSystem(0);
    if (page != ForcesPage)
        m_lab.view()->setApart(false);
    emit pageChanged();
}

void WindowMode::setPage(Page page)
{
    if (page == SolutionPage)
        m_lab.solution()->setActive(true);
    else if (page == ForcesPage)
        m_lab.analysis()->setActive(true);
    else if (page == WorkPage)
        m_lab.work()->setActive(true);
    else
        std::ranges::for_each(std::array{Working, Analysis, WorkTable},
                              std::bind_front(&WindowMode::close, this));
}

void WindowMode::show(const StepPanel& panel)
{
    setPage(static_cast<Page>(panel.page));
    if (m_page == Closed)
        return;
    m_lab.view()->setSystem(panel.system & ((1 << bodyCount(*m_lab.run()->instant().world)) - 1));
    m_lab.view()->setApart(panel.apart && m_page == ForcesPage);
    if (m_page == ForcesPage) {
        m_lab.analysis()->setVectorForm(panel.vectors);
        m_lab.analysis()->setStep(std::min(panel.part, m_lab.analysis()->stepsOfForm() - 1));
    } else if (m_page == WorkPage) {
        m_lab.work()->setPage(panel.part);
    } else {
        m_lab.solution()->setProperty("uncovered", panel.uncovered);
    }
}

void WindowMode::addAsStep()
{
    const bool forces = m_page == ForcesPage;
    const StepPanel panel{static_cast<StepPanel::Page>(m_page),
                          forces               ? m_lab.analysis()->step()
                          : m_page == WorkPage ? m_lab.work()->page()
                                               : 0,
                          forces && m_lab.analysis()->vectorForm(),
                          m_page == SolutionPage && m_lab.solution()->shown() > 0,
                          m_lab.view()->system(),
                          m_lab.view()->apart()};
    setPage(Closed);
    m_lab.editor()->addStepWith(panel);
}

void WindowMode::togglePanel()
{
    setPage(m_page != Closed ? Closed : m_lab.run()->apparatus() ? ForcesPage : SolutionPage);
}

} // namespace springlab
