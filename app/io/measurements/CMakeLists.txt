target_sources(springlab_io PRIVATE
    Cells.cpp
    ChosenRecord.cpp
    ColumnChoice.cpp
    FitJson.cpp
    FitRemarks.cpp
    FitReport.cpp
    FittedScenario.cpp
    Headings.cpp
    MeasuredRuns.cpp
    MeasurementTable.cpp
    MeasurementText.cpp
    PairFit.cpp
    SerialLog.cpp
    SignalFit.cpp
    TableLayout.cpp
    Units.cpp
)
