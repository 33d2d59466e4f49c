target_sources(springlab_io PRIVATE PhaseWords.cpp)
