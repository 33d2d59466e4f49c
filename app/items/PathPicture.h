#pragma once

#include "app/items/InkedItem.h"

namespace springlab {

/// A small picture of the path that a built-in experiment takes.
class PathPicture : public springlab::InkedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString preset MEMBER m_preset NOTIFY presetChanged REQUIRED)

public:
    explicit PathPicture(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void presetChanged();

private:
    QString m_preset;
};

} // namespace springlab
