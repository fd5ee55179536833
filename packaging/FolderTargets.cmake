# Each folder is one target, named after its path: core/jobs is core_jobs.

# All that the linter needs built.
add_custom_target(generated_sources)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# Makes "core/jobs/outcome.h" resolve for this target and for those that link it, and for no
# others: its include root holds one link, to its own folder. A wrong-way include does not build.
function(expose_folder target scope folder)
    set(root "${PROJECT_BINARY_DIR}/include/${target}")
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY "${root}/${parent}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${root}/${folder}" SYMBOLIC)
    target_include_directories(${target} ${scope} "${root}")
endfunction()

function(add_empty_library name)
    file(CONFIGURE OUTPUT "${name}.cpp" CONTENT "")
    add_library(${name} STATIC "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
endfunction()

# add_carried_files(NAME PREFIX <file>...)
# A library that carries files of this folder as Qt resources.
function(add_carried_files name prefix)
    add_empty_library(${name})
    target_link_libraries(${name} PRIVATE Qt6::Core)
    qt_add_resources(${name} ${name} PREFIX ${prefix} BASE "${CMAKE_CURRENT_SOURCE_DIR}"
                     FILES ${ARGN} OPTIONS --no-compress)
endfunction()

# add_header_set(NAME HEADERS <header>... USES <target>...)
# A precompiled header that several folders share.
function(add_header_set name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;USES")
    add_empty_library(${name})
    target_link_libraries(${name} PUBLIC ${arg_USES})
    target_precompile_headers(${name} PRIVATE ${arg_HEADERS})
endfunction()

# add_folder(FOLDER HEADER_SET <set> [USES <target>...] [HIDES <target>...] [EXCEPT <file>...])
# A static library of the folder's sources. Its headers may include what it USES; only its
# sources may include what it HIDES.
function(add_folder name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER_SET" "USES;HIDES;EXCEPT")
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
    string(REPLACE "/" "_" target "${folder}")
    file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
         "${name}/*.cpp" "${name}/*.h")
    list(REMOVE_ITEM sources ${arg_EXCEPT})

    add_library(${target} STATIC ${sources})
    expose_folder(${target} PUBLIC "${folder}")
    target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE ${arg_HIDES} ${arg_HEADER_SET})
    target_precompile_headers(${target} REUSE_FROM ${arg_HEADER_SET})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    add_dependencies(generated_sources ${target}_autogen)
endfunction()
