#pragma once

#include "app/io/Problem.h"
#include "app/io/lessons/LessonDraft.h"

namespace springlab {

inline constexpr QStringView lessonFormat = u"springlab-lesson";
inline constexpr int lessonVersion = 3; // a file is written as the oldest version that holds it

/// By how it begins.
bool isLessonFile(const QString& path);
/// Lessons and scenarios share their suffixes. A lesson says what it is, or else has steps.
bool isLessonJson(const QJsonObject& object);

// The readers simulate nothing, and let an unfinished lesson through. They throw a `Problem` that names the
// source, the step, the key and what is allowed.

LessonDraft parseLessonDraft(const QByteArray& bytes, const QString& source);
LessonDraft lessonDraftFromJson(const QJsonObject& object, const QString& source);
/// Only the title and the summary.
LessonDraft lessonWordsFromJson(const QJsonObject& object, const QString& source);

/// Each step holds the whole of its scene, as a scenario file would. It may pass `LessonLimits::bytes`.
QByteArray lessonBytes(const LessonDraft& draft);

/// Does some work on one step, counted from 0, and puts the source and the step before any `Problem`.
/// The work is given a source to hand to readers that name one themselves.
void withinStep(const QString& source, std::size_t step,
                const std::function<void(const QString& place)>& work);

} // namespace springlab
