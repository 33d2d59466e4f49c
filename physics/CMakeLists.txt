add_library(springlab_physics STATIC
    AccurateSolver.cpp
    AnchorTrap.cpp
    Axes.cpp
    Energy.cpp
    Events.cpp
    Forecast.cpp
    Moment.cpp
    Run.cpp
    Sampler.cpp
    SeriesStep.cpp
    Solvers.cpp
    Stepper.cpp
)
target_include_directories(springlab_physics PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(springlab_physics PRIVATE Boost::headers)

springlab_add_subfolders()
