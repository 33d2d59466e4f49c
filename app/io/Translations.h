#pragma once

#include <QLocale>
#include <QStringList>

namespace springlab {

/// The codes of the languages on offer: "en", then one for each catalogue.
QStringList languageCodes();
/// The language on offer that suits a locale best.
QString languageFor(const QLocale& locale);
/// The language that the Windows installer was run in, or nothing if it did not fill this folder.
QString languageOfInstaller(const QString& programFolder);
/// The code that a user means by "zh_CN", "zh-cn" or "zh". Throws a `Problem` that lists the codes.
QString languageNamed(const QString& name);
/// Switches every later `tr()`, Qt's own dialogs included. Needs an application object.
void installLanguage(const QString& code);
QString installedLanguage();

} // namespace springlab
