#pragma once

#include "app/io/JsonField.h"
#include "physics/Start.h"

// The keys that scenario version 2 added to a set-up.

namespace springlab {

QStringList partKeys();
/// Lays the parts among `fields` over the set-up. An inner key that is left out keeps its value, and `null`
/// takes a part away.
void readParts(const QMap<QString, JsonField>& fields, Setup& setup);
/// Whether `fields` give the anchor a velocity.
bool givesAnchorVelocity(const QMap<QString, JsonField>& fields);
/// The members that turn `base`'s parts into `setup`'s. The anchor's velocity is written if `anchorVelocity`
/// is true, left out if it is false, and otherwise written if it differs.
QStringList partMembers(const Setup& setup, const Setup& base, std::optional<bool> anchorVelocity = {});

/// A sentence that names the cause and the cure.
LiveText wordsFor(StartFault fault);

} // namespace springlab
