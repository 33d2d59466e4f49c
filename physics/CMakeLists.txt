add_library(springlab_physics STATIC
    AccurateSolver.cpp
    AnchorTrap.cpp
    Apparatus.cpp
    Axes.cpp
    Cuts.cpp
    Equilibrium.cpp
    Events.cpp
    Forces.cpp
    Forecast.cpp
    GeneralStep.cpp
    Halt.cpp
    History.cpp
    Instants.cpp
    ModeChoice.cpp
    Moment.cpp
    PartParameters.cpp
    Reactions.cpp
    Restarts.cpp
    Ripples.cpp
    Run.cpp
    Sampler.cpp
    SeriesStep.cpp
    Solvers.cpp
    Start.cpp
    Stepper.cpp
    Transitions.cpp
)
target_include_directories(springlab_physics PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(springlab_physics PRIVATE Boost::headers)
if(NOT MSVC)
    target_compile_options(springlab_physics PRIVATE -fno-math-errno) # makes a square root one instruction
endif()

springlab_add_subfolders()
