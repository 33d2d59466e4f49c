#pragma once

#include "app/models/text/Markup.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace springlab {

/// Tells the models that word their own text when the language has changed.
class LanguageNews : public QObject {
    Q_OBJECT
public:
    static LanguageNews* instance();
signals:
    void changed();
};

/// The names and the typesetting that QML shares with C++.
class Words : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QStringList springLaws READ springLaws NOTIFY changed)
    Q_PROPERTY(QStringList solvers READ solverNames NOTIFY changed)
    Q_PROPERTY(QStringList vectorNames READ vectorNames NOTIFY changed)
    Q_PROPERTY(QStringList vectorSymbols READ vectorSymbols NOTIFY changed)

public:
    explicit Words(QObject* parent = nullptr);

    [[nodiscard]] static QStringList springLaws();
    [[nodiscard]] static QStringList solverNames();
    [[nodiscard]] static QStringList vectorNames();
    [[nodiscard]] static QStringList vectorSymbols();
    /// Of a vector's hue.
    Q_INVOKABLE static QColor colorOf(int hue, bool dark);
    Q_INVOKABLE static QString html(const QString& markup) { return toHtml(markup); }
    Q_INVOKABLE static QString plain(const QString& markup) { return toPlainText(markup); }
    Q_INVOKABLE static QString asMarkup(const QString& plain) { return springlab::asMarkup(plain); }

signals:
    void changed();
};

} // namespace springlab
