target_sources(springlab_physics PRIVATE Critical.cpp Incidents.cpp Landmarks.cpp Phases.cpp Traits.cpp)
