#pragma once

#include "app/io/Problem.h"

#include <QCoreApplication>
#include <QStringList>

namespace springlab {

/// The one translation context of this folder.
class MeasurementWords {
    Q_DECLARE_TR_FUNCTIONS(MeasurementWords)
};

/// A `Problem` that names the file before the cause.
inline Problem problemIn(const QString& source, const LiveText& cause)
{
    return Problem([=] { return MeasurementWords::tr("%1: %2").arg(source, cause()); });
}

/// A refusal that a choice settles. The window has controls for it, and the command line names its options.
class Unsettled : public Problem {
public:
    Unsettled(const QString& source, const LiveText& cause, QStringList options)
        : Problem(problemIn(source, cause)), m_options(std::move(options))
    {
    }

    [[nodiscard]] const QStringList& options() const { return m_options; }

private:
    QStringList m_options;
};

/// The first few, so that a message stays short.
inline QString shortList(const QStringList& items)
{
    constexpr qsizetype mostItems = 8;
    return items.mid(0, mostItems).join(", ") + (items.size() > mostItems ? ", …" : "");
}

} // namespace springlab
