target_sources(springlab_io PRIVATE FigureJson.cpp NamedWorld.cpp WorldCsv.cpp WorldFile.cpp WorldJson.cpp WorldPaths.cpp WorldWords.cpp WorldWriter.cpp)
