add_library(springlab_physics STATIC
    AccurateSolver.cpp
    AnchorTrap.cpp
    Axes.cpp
    Events.cpp
    Forecast.cpp
    Moment.cpp
    Ripples.cpp
    Run.cpp
    Sampler.cpp
    SeriesStep.cpp
    Solvers.cpp
    Stepper.cpp
)
target_include_directories(springlab_physics PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(springlab_physics PRIVATE Boost::headers)
if(NOT MSVC)
    target_compile_options(springlab_physics PRIVATE -fno-math-errno) # makes a square root one instruction
endif()

springlab_add_subfolders()
