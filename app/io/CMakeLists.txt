add_library(springlab_io STATIC
    Files.cpp
    HaltWords.cpp
    JsonField.cpp
    JsonText.cpp
    Notes.cpp
    PartsJson.cpp
    Places.cpp
    ScenarioRuns.cpp
    Presets.cpp
    RescueFolder.cpp
    RunCsv.cpp
    ScenarioReader.cpp
    ScenarioWriter.cpp
    TextDecoding.cpp
    Translations.cpp
    TypedNumber.cpp
)
set_source_files_properties(Files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # it has windows.h
target_link_libraries(springlab_io PUBLIC springlab_physics Qt6::Core PRIVATE springlab_translations)

file(GLOB presets CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/app/presets/*.json")
springlab_embed(springlab_io presets ${presets} "${PROJECT_SOURCE_DIR}/app/presets/order.txt")

springlab_add_subfolders()
