target_sources(springlab_io PRIVATE WorldCsv.cpp WorldFile.cpp WorldJson.cpp WorldPaths.cpp WorldWords.cpp WorldWriter.cpp)
