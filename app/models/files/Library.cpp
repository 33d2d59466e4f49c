#include "app/models/files/Library.h"

#include "app/io/Presets.h"
#include "app/io/Translations.h"
#include "app/io/lessons/Lesson.h"
#include "app/models/text/Words.h"

#include <QHash>

namespace springlab {

Library::Library(QObject* parent) : QObject(parent)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &Library::list);
    connect(this, &Library::kindChanged, this, &Library::list);
    list();
}

void Library::list()
{
    m_ids = m_titles = m_summaries = m_topics = QStringList();
    m_topicStarts.clear();
    const auto add = [this](const QString& id, const Wording& title, const Wording& summary) {
        m_ids << id;
        m_titles << title.in(installedLanguage());
        m_summaries << summary.in(installedLanguage());
    };
    const auto beginTopic = [this](const QString& topic) {
        if (!m_topics.isEmpty() && m_topics.last() == topic)
            return;
        m_topics << topic;
        m_topicStarts << static_cast<int>(m_ids.size());
    };
    const QHash<QString, QString> topics{{"pendulums", tr("Pendulums")},
                                         {"newton", tr("Newton’s laws")},
                                         {"curves", tr("Projectiles and circles")},
                                         {"energy", tr("Work and energy")},
                                         {"momentum", tr("Momentum")},
                                         {"oscillation", tr("Oscillation")},
                                         {"lab", tr("In the lab")},
                                         {"further", tr("Beyond the textbook")}};
    if (m_lessons) {
        for (const LessonCover& cover : lessonCovers()) {
            beginTopic(cover.inSyllabus ? tr("In the syllabus") : topics.value("further"));
            add(cover.id, cover.title, cover.summary);
        }
    } else {
        for (const QString& id : presetIds()) {
            const Scenario scenario = loadPreset(id);
            beginTopic(topics.value(presetTopic(id)));
            add(id, scenario.title, scenario.description);
        }
    }
    m_topicStarts << static_cast<int>(m_ids.size());
    emit listed();
}

} // namespace springlab
