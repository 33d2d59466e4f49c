target_sources(springlab_io PRIVATE EventReading.cpp TrialColumns.cpp TrialsCsv.cpp TrialsJson.cpp)
