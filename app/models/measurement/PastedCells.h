#pragma once

#include "app/models/Lab.h"

namespace springlab {

/// Opens the cells that a spreadsheet has put on the clipboard, as a file of measurements is opened.
class PastedCells : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static void openIn(springlab::Lab* lab);
};

} // namespace springlab
