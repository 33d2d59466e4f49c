set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX)
endif()
if(MINGW)
    add_compile_options(-Wa,-mbig-obj) # a unity batch has more sections than a plain object file holds
endif()
if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${SPRINGLAB_WERROR}>:/WX>)
else()
    # Fused multiply-adds would make a run's last bits depend on where the solver was inlined.
    add_compile_options(-Wall -Wextra -ffp-contract=off $<$<BOOL:${SPRINGLAB_WERROR}>:-Werror>)
endif()
