# Runs cmake/CopyDlls.cmake in the folder `work`, with no compiler for Windows. Each stand-in binary holds what the
# tool named by `style` would print for it, so `cmake -E cat` lists its imports.
cmake_minimum_required(VERSION 3.21)

function(binary path)
    if(style STREQUAL objdump)
        list(TRANSFORM ARGN REPLACE ".+" "\n\tDLL Name: \\0\n\tvma:  Hint/Ord Member-Name Bound-To\n"
             OUTPUT_VARIABLE lines)
        set(heading "\n${path}:     file format pei-x86-64\n\nName \t\t\t\t0000000000028352 itself.dll\n")
    else()
        list(TRANSFORM ARGN REPLACE ".+" "    \\0\r\n" OUTPUT_VARIABLE lines)
        set(heading "Dump of file ${path}\r\n\r\n  Image has the following dependencies:\r\n\r\n")
    endif()
    file(WRITE "${work}/${path}" "${heading}" ${lines})
endfunction()

function(begin_case)
    file(REMOVE_RECURSE "${work}")
    binary(package/springlab.exe KERNEL32.dll api-ms-win-crt-heap-l1-1-0.dll Qt6Core.dll)
    binary(package/plugins/imageformats/qsvg.dll Qt6Svg.dll)
    binary(qt/Qt6Core.dll WINSPOOL.DRV libstdc++-6.dll)
    binary(qt/Qt6Svg.dll qt6core.dll zlib1.dll d3dcompiler_47.dll)
    binary(qt/Qt6Sql.dll absent.dll)
    binary(qt/d3dcompiler_47.dll)
    binary(sysroot/libstdc++-6.dll msvcrt.dll)
    binary(sysroot/zlib1.dll msvcrt.dll)
endfunction()

# What it writes to standard error must match `says`. Any further arguments replace the lister.
function(expect status says)
    set(lister "${CMAKE_COMMAND}" -E cat)
    if(ARGN)
        set(lister ${ARGN})
    endif()
    execute_process(
        COMMAND "${CMAKE_COMMAND}" "-DCMAKE_INSTALL_PREFIX=${work}/package" "-Dfolders=${work}/qt;${work}/sysroot"
                "-Dlister=${lister}" -P "${CMAKE_CURRENT_LIST_DIR}/../../cmake/CopyDlls.cmake"
        RESULT_VARIABLE result ERROR_VARIABLE errors OUTPUT_QUIET)
    string(REGEX REPLACE "[ \r\n]+" " " errors "${errors}")
    if(NOT result EQUAL status OR NOT errors MATCHES "${says}")
        message(SEND_ERROR "Expected status ${status} and '${says}', but got ${result} and '${errors}'.")
    endif()
endfunction()

# All that is imported is packed, however indirectly, and nothing else.
begin_case()
expect(0 "^$")
file(GLOB packed RELATIVE "${work}/package" "${work}/package/*.dll")
list(SORT packed)
if(NOT packed STREQUAL "Qt6Core.dll;Qt6Svg.dll;libstdc++-6.dll;zlib1.dll")
    message(SEND_ERROR "It packed ${packed}.")
endif()

# Wine has this one, and Windows does not.
begin_case()
file(REMOVE "${work}/sysroot/zlib1.dll")
expect(1 "Qt6Svg.dll imports zlib1.dll")

# Visual C++'s runtime is not Windows' own, and counts only beside the programs.
begin_case()
binary(package/springlab-cli.exe VCRUNTIME140.dll)
binary(package/plugins/vcruntime140.dll)
expect(1 "springlab-cli.exe imports vcruntime140.dll")
binary(package/vcruntime140.dll KERNEL32.dll)
expect(0 "^$")

begin_case()
binary(sysroot/zlib1.dll libzstd.dll)
binary(sysroot/libzstd.dll)
expect(0 "libzstd.dll is packed, but packaging/licences has no text")

# A lister that does not work must not pass for one that finds nothing amiss.
begin_case()
expect(1 "failed" "${CMAKE_COMMAND}" -E false)
expect(1 "lists no imports" "${CMAKE_COMMAND}" -E true)
