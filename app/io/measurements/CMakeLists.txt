target_sources(springlab_io PRIVATE
    Cells.cpp
    ChosenRecord.cpp
    ColumnChoice.cpp
    FitJson.cpp
    FitReport.cpp
    FittedScenario.cpp
    Headings.cpp
    MeasurementTable.cpp
    MeasurementText.cpp
    TableLayout.cpp
    Units.cpp
)
