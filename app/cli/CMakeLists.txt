# What the two programs' command lines share.
add_library(springlab_console STATIC Console.cpp Options.cpp)
target_link_libraries(springlab_console PUBLIC springlab_io)

add_executable(springlab-cli
    FitCommand.cpp
    PhasesCommand.cpp
    PresetsCommand.cpp
    ScenarioOptions.cpp
    SimulateCommand.cpp
    TrialsCommand.cpp WorldTrials.cpp
    main.cpp
)
target_link_libraries(springlab-cli PRIVATE springlab_console)
springlab_describe_program(springlab-cli "SpringLab command line" "弹簧摆实验室命令行")
target_compile_definitions(springlab-cli PRIVATE SPRINGLAB_VERSION="${PROJECT_VERSION}")
