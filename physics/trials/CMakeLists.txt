target_sources(springlab_physics PRIVATE
    Forced.cpp Formulas.cpp FreeMotion.cpp Line.cpp Measure.cpp Probe.cpp Rest.cpp Variation.cpp
)
