# Run at install time: copies from `folders` each DLL that the installed files import, and fails on one that is
# neither there, nor installed already, nor Windows' own. Starting the app would not show that, since Wine and a
# developer's PC have DLLs that a school's lacks. `lister` is objdump's or dumpbin's command that lists imports.
cmake_policy(VERSION 3.21)

# What every edition of Windows 10 has. Visual C++'s runtime and Media Foundation are not among them.
set(windows_own
    advapi32 authz bcrypt bcryptprimitives cfgmgr32 comctl32 comdlg32 crypt32 d2d1 d3d9 d3d11 d3d12 d3dcompiler_47
    dbghelp dcomp dnsapi dwmapi dwrite dxgi gdi32 glu32 icuin icuuc imm32 iphlpapi kernel32 mpr msvcrt ncrypt
    netapi32 ntdll ole32 oleacc oleaut32 opengl32 powrprof propsys rpcrt4 secur32 setupapi shcore shell32 shlwapi
    ucrtbase uiautomationcore user32 userenv usp10 uxtheme version winhttp winmm ws2_32 wtsapi32)
list(TRANSFORM windows_own APPEND .dll)
list(APPEND windows_own winspool.drv)
# Those that packaging/licences has the text for.
set(licensed "^(qt6|libgcc_|libssp-|libstdc|libwinpthread-|libzip|zlib1\\.)")

# In lower case, as Windows compares them.
function(springlab_imports_of file result)
    set(ENV{LC_ALL} C) # or objdump translates its headings
    execute_process(COMMAND ${lister} "${file}" OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
    string(TOLOWER "${listing}" listing)
    string(REGEX MATCHALL "dll name: [^\r\n]+|\n    [^ \t\r\n]+\\.(dll|drv)" names "${listing}")
    list(TRANSFORM names REPLACE "^(dll name: |\n +)" "")
    if(NOT names AND file MATCHES "\\.exe$")
        message(FATAL_ERROR "${lister} lists no imports of ${file}, and every program has some.")
    endif()
    set(${result} "${names}" PARENT_SCOPE)
endfunction()

# The first file of that name in any letter case, or nothing.
function(springlab_find_dll name result)
    set(${result} "" PARENT_SCOPE)
    foreach(folder IN LISTS ARGN)
        file(GLOB paths "${folder}/*.[dD][lL][lL]")
        foreach(path IN LISTS paths)
            cmake_path(GET path FILENAME found)
            string(TOLOWER "${found}" found)
            if(found STREQUAL name)
                set(${result} "${path}" PARENT_SCOPE)
                return()
            endif()
        endforeach()
    endforeach()
endfunction()

set(home "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
file(GLOB_RECURSE pending "${home}/*.exe" "${home}/*.dll")
set(settled ${windows_own})
set(missing "")
while(pending)
    list(POP_FRONT pending importer)
    springlab_imports_of("${importer}" imports)
    list(FILTER imports EXCLUDE REGEX "^api-ms-win-")
    list(REMOVE_ITEM imports ${settled})
    list(APPEND settled ${imports})
    foreach(import IN LISTS imports)
        springlab_find_dll("${import}" source ${folders})
        springlab_find_dll("${import}" installed "${home}")
        if(source)
            cmake_path(GET source FILENAME name)
            file(INSTALL "${source}" DESTINATION "${CMAKE_INSTALL_PREFIX}" FOLLOW_SYMLINK_CHAIN)
            if(strip AND CMAKE_INSTALL_DO_STRIP)
                execute_process(COMMAND "${strip}" "${home}/${name}")
            endif()
            list(APPEND pending "${home}/${name}")
            if(NOT import MATCHES "${licensed}")
                message(WARNING "${name} is packed, but packaging/licences has no text for it.")
            endif()
        elseif(NOT installed)
            cmake_path(GET importer FILENAME name)
            string(APPEND missing "  ${name} imports ${import}\n")
        endif()
    endforeach()
endwhile()
if(missing)
    message(FATAL_ERROR "These DLLs are not on the list of Windows' own, and none of ${folders} holds them:\n"
                        "${missing}")
endif()
