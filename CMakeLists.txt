cmake_minimum_required(VERSION 3.25)
project(GccAiWorkbench VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# Designated initialisers leave members out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=local -Wno-missing-field-initializers)
add_compile_definitions(GCC_AI_VERSION="${PROJECT_VERSION}")

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets PrintSupport Svg Test)
find_package(QCustomPlotQt6 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libgit2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(libelf REQUIRED IMPORTED_TARGET libelf)
pkg_check_modules(capstone REQUIRED IMPORTED_TARGET capstone)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

include(packaging/FolderTargets.cmake)
enable_testing()

add_subdirectory(plugin)
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(native)
add_folder(bootstrap HEADER_SET core_headers USES core_files
           HIDES core_git native_sources resources_bootstrap PkgConfig::libelf PkgConfig::capstone)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(tests)
