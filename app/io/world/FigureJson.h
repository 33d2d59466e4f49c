#pragma once

#include "app/io/JsonField.h"
#include "physics/world/Figure.h"

#include <QJsonObject>

namespace springlab {

/// A given whose part is not in the world is kept and not drawn, since an edit may have taken the part away.
world::Figure readFigure(const JsonField& object);
QJsonObject figureToJson(const world::Figure& figure);

} // namespace springlab
