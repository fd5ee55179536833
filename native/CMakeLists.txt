set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(joins_cxx_files ${CMAKE_UNITY_BUILD})
set(CMAKE_UNITY_BUILD OFF) # Files use the same names for their static functions.

file(GLOB compiler_files CONFIGURE_DEPENDS selfcc/*/*.c selfcc/*/*.h)
file(GLOB_RECURSE runtime_files CONFIGURE_DEPENDS runtime/*.c runtime/*.h runtime/*.exports)

add_custom_command(OUTPUT runtime_pack.c
    COMMAND ${CMAKE_COMMAND} -DRUNTIME=${CMAKE_CURRENT_SOURCE_DIR}/runtime -DOUTPUT=runtime_pack.c
            -P ${CMAKE_CURRENT_SOURCE_DIR}/pack-runtime.cmake
    DEPENDS ${runtime_files} pack-runtime.cmake VERBATIM)
set_source_files_properties(runtime_pack.c runtime_pack_objects.c
                            PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

# A first copy of the compiler compiles the runtime for the real one to carry. It runs for only a
# second, so it is built for a quick build. The linter sees its files in the real one.
set(first_files ${compiler_files})
list(FILTER first_files EXCLUDE REGEX "/driver/main\\.c$")
add_library(first_selfcc OBJECT ${first_files} runtime_pack.c)
target_compile_options(first_selfcc PRIVATE -O0)
set_target_properties(first_selfcc PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_executable(compile-runtime compile_runtime.c)
target_link_libraries(compile-runtime PRIVATE first_selfcc)
set_target_properties(compile-runtime PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT runtime_pack_objects.c COMMAND compile-runtime runtime_pack_objects.c
                   DEPENDS compile-runtime VERBATIM)

set(real_files ${compiler_files})
list(FILTER real_files EXCLUDE REGEX "/driver/no_carried_objects\\.c$")
add_executable(selfcc ${real_files} runtime_pack.c runtime_pack_objects.c)
target_include_directories(selfcc PRIVATE .)
# Its many small files call each other in every inner loop.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
    target_compile_options(selfcc PRIVATE $<$<CONFIG:Release>:-flto=auto>)
    target_link_options(selfcc PRIVATE $<$<CONFIG:Release>:-flto=auto>)
endif()

# The bootstrap starts from these copies, so it needs no checkout.
add_carried_files(native_sources /native ${compiler_files} ${runtime_files})

# Only selfcc compiles the runtime. This target holds it to our warnings and our linter.
add_library(runtime_check OBJECT ${runtime_files})
target_include_directories(runtime_check PRIVATE runtime/compiler runtime/include runtime/libc
                           runtime/windows/include runtime/bare/include)
target_compile_options(runtime_check PRIVATE -D_DEFAULT_SOURCE -O0 -ffreestanding -nostdinc)

set(CMAKE_UNITY_BUILD ${joins_cxx_files})
add_folder(jobs HEADER_SET core_headers USES core_ir core_lab core_project core_targets HIDES core_git)
add_subdirectory(python)
