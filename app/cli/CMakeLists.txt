add_executable(springlab-cli
    Console.cpp
    Options.cpp
    PresetsCommand.cpp
    SimulateCommand.cpp
    main.cpp
)
target_link_libraries(springlab-cli PRIVATE springlab_io)
target_compile_definitions(springlab-cli PRIVATE SPRINGLAB_VERSION="${PROJECT_VERSION}")
