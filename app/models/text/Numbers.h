#pragma once

#include <QString>

// Numbers as a textbook sets them: a true minus, powers of ten, and never "−0.00".

namespace springlab {

QString withDecimals(double value, int decimals);
QString withFigures(double value, int figures = 3);
/// As someone would type it: up to six figures, with no trailing zeros.
QString shortest(double value);
/// The decimals that give `peak` this many figures.
int decimalsFor(double peak, int figures);
/// With the decimals that suit `peak`, so that a changing value keeps its width.
QString atScale(double value, double peak, int figures = 3);
/// "=" if `printed` is all of `value`, and "≈" if it is a rounding.
QString equalsSign(double value, QString printed);
/// Whether its sine and cosine are 0.6 and 0.8, in either order and of either sign.
bool isOfSchoolTriangle(double angle);
/// An angle given in radians, as "26.57°" or "30°". Those of the 3-4-5 triangle are "37°" and "53°".
QString degreesText(double angle);
/// The same for an acute angle that is worked with, so that 37° and 53° come with their sine and cosine.
QString statedAngle(double angle);
QString powerOfTen(int exponent);

/// The smallest of 1, 2, 5, 10, 20… (or their tenths) that is at least `value`.
double roundStepAbove(double value);
double roundStepBelow(double value);
double roundToFigures(double value, int figures);

} // namespace springlab
