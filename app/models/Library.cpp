#include "app/models/Library.h"

#include "app/io/Presets.h"
#include "app/io/Translations.h"
#include "app/io/lessons/Lesson.h"
#include "app/models/text/Words.h"

namespace springlab {

Library::Library(QObject* parent) : QObject(parent)
{
    connect(LanguageNews::instance(), &LanguageNews::changed, this, &Library::list);
    connect(this, &Library::kindChanged, this, &Library::list);
    list();
}

void Library::list()
{
    m_ids = m_titles = m_summaries = QStringList();
    const auto add = [this](const QString& id, const Wording& title, const Wording& summary) {
        m_ids << id;
        m_titles << title.in(installedLanguage());
        m_summaries << summary.in(installedLanguage());
    };
    if (m_lessons) {
        for (const LessonCover& cover : lessonCovers())
            add(cover.id, cover.title, cover.summary);
    } else {
        for (const QString& id : presetIds()) {
            const Scenario scenario = loadPreset(id);
            add(id, scenario.title, scenario.description);
        }
    }
    emit listed();
}

} // namespace springlab
