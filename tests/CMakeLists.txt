# Tests spend their time in GCC, so they are compiled for a quick build instead.
add_compile_options(-O0)
add_compile_definitions(GCC_AI_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                        GCC_AI_BUILD_DIR="${PROJECT_BINARY_DIR}")
if(GCC_AI_SANITIZER)
    add_subdirectory(sanitizers)
    return()
endif()
add_header_set(tests_headers
    HEADERS <QtTest> <QtWidgets> <any> <random> <thread> <nlohmann/json.hpp>
    USES Qt6::Test Qt6::Network Qt6::Widgets QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport
         nlohmann_json::nlohmann_json)
add_folder(support HEADER_SET tests_headers USES app_gui tests_headers
           native_python_capi native_python_freeze native_python_interpreter)

add_executable(gcc-ai-tests main.cpp)
add_dependencies(gcc-ai-tests gcc-ai gcc-ai-workbench selfcc)
foreach(folder app core native outside plugin views)
    add_folder(${folder} HEADER_SET tests_headers USES tests_support)
    target_link_libraries(gcc-ai-tests PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,tests_${folder}>")
endforeach()

# core/graph_test.cpp is the test core/graph. Each test of the window has a display of its own.
file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
     app/*_test.cpp core/*_test.cpp native/*_test.cpp plugin/*_test.cpp views/*_test.cpp)
foreach(file ${files})
    string(REPLACE "_test.cpp" "" name "${file}")
    if(name MATCHES "^views/")
        add_test(NAME ${name} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/with-display"
                                      $<TARGET_FILE:gcc-ai-tests> ${name})
    else()
        add_test(NAME ${name} COMMAND gcc-ai-tests ${name})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
    if(name MATCHES "^plugin/|^core/(inspect|diagnostic|search)")
        set_tests_properties(${name} PROPERTIES LABELS compiler)
    endif()
endforeach()

add_folder(benchmarks HEADER_SET tests_headers USES tests_support EXCEPT benchmarks/main.cpp)
add_executable(gcc-ai-benchmarks benchmarks/main.cpp)
target_link_libraries(gcc-ai-benchmarks PRIVATE tests_benchmarks)

# The tests compile these with selfcc. This target holds them to our warnings and our linter.
file(GLOB_RECURSE c_files CONFIGURE_DEPENDS fuzz/*.c programs/selfcc/*.c ../resources/bootstrap/checks/*.c)
add_library(c_programs_check OBJECT ${c_files})
target_compile_options(c_programs_check PRIVATE -Wno-pedantic -fno-builtin)
set_target_properties(c_programs_check PROPERTIES UNITY_BUILD OFF)
