#include "app/models/text/TypedValue.h"

#include "app/io/JsonField.h"
#include "app/io/TypedNumber.h"
#include "app/models/scene/Settings.h"
#include "app/models/text/Numbers.h"

namespace springlab {

double TypedValue::read(const QString& typed, const QString& key, const Parameter& range, const QString& name)
{
    const QString unit = toQString(range.unit);
    QString number = typed.trimmed();
    if (!unit.isEmpty() && number.endsWith(unit))
        number.chop(unit.size());
    if (hasAmbiguousComma(number)) {
        throw Problem([typed, plain = number.normalized(QString::NormalizationForm_KC).trimmed()] {
            return tr("Does “%1” mean %2 or %3? Type it again without the comma.")
                .arg(typed, QString(plain).remove(u','), shortest(parseTypedNumber(plain).value_or(0)));
        });
    }
    if (const std::optional<double> value = parseTypedNumber(number); value && range.allows(*value))
        return *value;
    throw Problem([=] {
        const QString known = Settings::described(key).name; // it follows the language
        return tr("%1 must be a number from %2 to %3 %4, so “%5” was not used.")
            .arg(known.isEmpty() ? name : known, shortest(range.minimum), shortest(range.maximum), unit,
                 typed);
    });
}

} // namespace springlab
