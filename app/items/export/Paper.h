#pragma once

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

namespace springlab {

/// The A4 pages of a PDF, filled from the top down. They are laid out at 96 to the inch, and drawn `unit`
/// times finer; sizes of type and gaps are given as laid out, and all else as drawn.
class Paper {
    Q_DECLARE_TR_FUNCTIONS(Paper)
public:
    static constexpr int unit = 3;
    static constexpr double margin = 56 * unit;
    static constexpr double width = 682 * unit; // between the margins
    static constexpr double head = 44 * unit;
    static constexpr double foot = (1123 - 36) * unit;

    explicit Paper(const QString& title);

    [[nodiscard]] QPainter& painter() { return m_painter; }
    /// Of what is still free on the page.
    [[nodiscard]] double top() const { return m_top; }
    [[nodiscard]] int page() const { return m_page; }
    void moveTo(double top) { m_top = top; }
    void newPage();
    /// Begins a new page unless this one has room, or is still empty.
    void makeRoom(double height);

    struct Paragraph {
        QString html;
        double size = 14;
        double gapAfter = 6;
        QString label{}; // hangs before it
    };
    [[nodiscard]] static double heightOf(const Paragraph& paragraph, double columnWidth);
    /// It goes on to the next page if it must.
    void write(const Paragraph& paragraph, double columnWidth = width);
    /// Markup, with stacked fractions.
    void writeFormulas(const QString& markup, double size, double indent = 0, bool strong = false);
    void writeTitle(const QString& heading, const QString& title);
    void writeNameLine();
    void drawFrame(const QRectF& bounds);
    QByteArray finish();

private:
    QBuffer m_buffer;
    QPdfWriter m_writer{&m_buffer};
    QPainter m_painter;
    double m_top = head;
    int m_page = 1;
};

} // namespace springlab
