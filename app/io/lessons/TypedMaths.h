#pragma once

#include <QString>

// What the editor's buttons put into a teacher's text: v₍0₎, x⁽2⁾, ‹a¦b› and √‹a›. No keyboard has those
// brackets, so whatever is typed stays text.

namespace springlab {

/// As markup. A bracket with no partner is a character like any other.
QString markupOfTypedMaths(const QString& typed);
bool hasTypedMaths(const QString& typed);

} // namespace springlab
