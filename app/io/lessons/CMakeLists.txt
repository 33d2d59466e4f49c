target_sources(springlab_io PRIVATE
    BuiltInLessons.cpp
    Formula.cpp
    Lesson.cpp
    LessonReader.cpp
    LessonText.cpp
    LessonWriter.cpp
    Readings.cpp
    StepValues.cpp
    TypedMaths.cpp
)

# A generated source is known only in the folder that generates it, so it gets a target of its own here.
add_library(springlab_lesson_files STATIC)
file(GLOB lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/app/lessons/*.json")
springlab_embed(springlab_lesson_files lessons ${lessons})
target_link_libraries(springlab_io PRIVATE springlab_lesson_files)
