#pragma once

#include "app/io/JsonField.h"

#include <QPointF>

#include <optional>

namespace springlab {

struct InkStroke {
    static constexpr int colours = 4;

    QString surface; // docs/files-and-commands.md lists them, with the units of their points
    int colour = 0;
    QList<QPointF> points;

    friend bool operator==(const InkStroke&, const InkStroke&) = default;
};

/// The two instants that work, impulse and areas are taken between.
struct Marks {
    double first = 0;             // s
    std::optional<double> second; // s; left out, it goes with the playhead

    [[nodiscard]] double last() const { return second.value_or(first); }
    /// As far as a record that ends at `end` has them.
    [[nodiscard]] Marks within(double end) const
    {
        return {std::min(first, end), second > end ? std::nullopt : second};
    }
    friend bool operator==(const Marks&, const Marks&) = default;
};

/// What the teacher has drawn and marked on a scene. It changes nothing in the motion.
struct Notes {
    static constexpr qsizetype mostPoints = 30'000; // of a scene, and of a whole lesson: so the file fits

    QList<InkStroke> ink;
    Marks marks;

    [[nodiscard]] qsizetype pointCount() const;
    friend bool operator==(const Notes&, const Notes&) = default;
};

/// Lays "ink" and "marks", if they are among `fields`, over `notes`.
Notes readNotes(const QMap<QString, JsonField>& fields, Notes notes);

} // namespace springlab
