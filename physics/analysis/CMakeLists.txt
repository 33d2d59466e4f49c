find_package(Eigen3 REQUIRED CONFIG)

target_sources(springlab_physics PRIVATE
    Account.cpp Accountant.cpp ApparatusTheory.cpp Bookkeeper.cpp
    Oscillation.cpp Poincare.cpp Record.cpp Spectrum.cpp Theory.cpp)
# An imported target is visible in this folder only, so its headers are passed by path.
get_target_property(eigen_headers Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(springlab_physics SYSTEM PRIVATE ${eigen_headers})
