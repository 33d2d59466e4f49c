#include "app/models/text/TypedValue.h"

#include "app/io/JsonField.h"
#include "app/io/TypedNumber.h"
#include "app/models/text/Names.h"
#include "app/models/text/Numbers.h"

namespace springlab {

double TypedValue::read(const QString& typed, const QString& key, const Parameter& range)
{
    const QString unit = toQString(range.unit);
    QString number = typed.trimmed();
    if (number.endsWith(unit))
        number.chop(unit.size());
    if (const std::optional<double> value = parseTypedNumber(number); value && range.allows(*value))
        return *value;
    throw Problem([=] {
        return tr("%1 must be a number from %2 to %3 %4, so “%5” was not used.")
            .arg(Names::ofParameter(key), shortest(range.minimum), shortest(range.maximum), unit, typed);
    });
}

} // namespace springlab
