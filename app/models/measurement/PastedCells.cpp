#include "app/models/measurement/PastedCells.h"

#include <QClipboard>
#include <QGuiApplication>

namespace springlab {

void PastedCells::openIn(Lab* lab)
{
    const QString cells = QGuiApplication::clipboard()->text();
    if (cells.trimmed().isEmpty()) {
        lab->notice()->warn([] {
            return tr(
                "There are no cells to paste. In Excel or WPS, select the times and the measurements with "
                "their headings, and copy them.");
        });
        return;
    }
    lab->playback()->pause();
    lab->task()->run([lab, cells,
                      source = tr("Pasted cells")](const KeepGoing& keepGoing) -> std::function<void()> {
        return [lab, reading = ColumnsModel::Reading(parseMeasurements(cells.toUtf8(), source, keepGoing))] {
            lab->openMeasurements(reading);
        };
    });
}

} // namespace springlab
