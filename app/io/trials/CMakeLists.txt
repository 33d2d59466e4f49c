target_sources(springlab_io PRIVATE TrialColumns.cpp TrialsCsv.cpp TrialsJson.cpp)
