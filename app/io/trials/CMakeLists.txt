target_sources(springlab_io PRIVATE EventReading.cpp LabJson.cpp TrialColumns.cpp TrialsCsv.cpp TrialsJson.cpp)
