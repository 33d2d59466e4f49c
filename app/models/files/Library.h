#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace springlab {

/// The built-in experiments, or the lessons, for a gallery.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool lessons MEMBER m_lessons NOTIFY kindChanged)
    Q_PROPERTY(QStringList ids MEMBER m_ids NOTIFY listed)
    Q_PROPERTY(QStringList titles MEMBER m_titles NOTIFY listed)
    Q_PROPERTY(QStringList topics MEMBER m_topics NOTIFY listed)
    Q_PROPERTY(QList<int> topicStarts MEMBER m_topicStarts NOTIFY listed)
    Q_PROPERTY(QStringList summaries MEMBER m_summaries NOTIFY listed)

public:
    explicit Library(QObject* parent = nullptr);

signals:
    void kindChanged();
    void listed();

private:
    void list();

    bool m_lessons = false;
    QStringList m_ids;
    QStringList m_titles;
    QStringList m_summaries;
    QStringList m_topics;
    QList<int> m_topicStarts; // the place of each topic's first, and then the count of all
};

} // namespace springlab
