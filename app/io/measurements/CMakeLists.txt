target_sources(springlab_io PRIVATE
    CellValue.cpp
    Cells.cpp
    ChosenRecord.cpp
    ColumnChoice.cpp
    ColumnReader.cpp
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
    SheetTables.cpp
    SignalFit.cpp
    TableLayout.cpp
    Units.cpp
    UsableRows.cpp
    Workbook.cpp
)

# Not find_package: Debian's libzip names programs that its -dev package does not bring.
find_path(SPRINGLAB_LIBZIP_HEADERS zip.h REQUIRED)
find_library(SPRINGLAB_LIBZIP zip REQUIRED)
target_include_directories(springlab_io SYSTEM PRIVATE "${SPRINGLAB_LIBZIP_HEADERS}")
target_link_libraries(springlab_io PRIVATE "${SPRINGLAB_LIBZIP}")
