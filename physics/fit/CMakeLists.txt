find_package(Eigen3 REQUIRED CONFIG)

target_sources(springlab_physics PRIVATE
    CurveModels.cpp
    Envelope.cpp
    FirstGuess.cpp
    FreePart.cpp
    Jolt.cpp
    LeastSquares.cpp
    Misfit.cpp
    OscillatorFit.cpp
    OtherDrag.cpp
    PairDoubt.cpp
    PendulumFit.cpp
    Periodogram.cpp
    Release.cpp
    StagedFit.cpp
    Strays.cpp
    SwingModel.cpp
    TimeSeries.cpp
    WaveReport.cpp
)
# An imported target is visible in this folder only, so its headers are passed by path.
get_target_property(eigen_headers Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(springlab_physics SYSTEM PRIVATE ${eigen_headers})
