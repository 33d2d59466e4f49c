#pragma once

#include "app/models/Lab.h"

#include <QCoreApplication>
#include <QLocale>

namespace springlab {

/// Opens and saves a lab's files. A failure throws a `Problem`, and leaves the run and any old file as they
/// were.
class Documents {
    Q_DECLARE_TR_FUNCTIONS(Documents)
public:
    explicit Documents(Lab& lab) : m_lab(lab) {}

    /// A scenario, or a file of measurements.
    void open(const QString& path);
    void saveScenario(const QString& path);
    /// The recorded run, as the spreadsheets of `locale` like it.
    void saveCsv(const QString& path, const QLocale& locale);
    void saveBytes(const QString& path, const QByteArray& bytes);

private:
    void saySaved(const QString& path);

    Lab& m_lab;
};

} // namespace springlab
