# The .deb and the tarball, which `./dev package` makes.

# The packages of a group in debian-packages.txt, with commas between.
function(read_package_group group result)
    file(STRINGS debian-packages.txt lines REGEX "^${group} ")
    list(TRANSFORM lines REPLACE "^${group} +" "")
    string(REGEX REPLACE "[ ;]+" ", " packages "${lines}")
    set(${result} "${packages}" PARENT_SCOPE)
endfunction()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
# Naming the one component leaves alone the manifest of the user's own installation.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR}" ${PROJECT_NAME} Unspecified /)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/finish-tree.cmake")
set(CPACK_PACKAGE_NAME ${package})
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME ${package}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "GCC-AI Workbench <maintainers@gcc-ai.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "inspect and tune GCC's optimiser, and repair C and C++")
set(CPACK_PACKAGE_DESCRIPTION [[
GCC-AI Workbench runs a plugin in the system's GCC. It shows each function
pass by pass, measures whether a change to GCC's heuristics really helps,
and ranks repairs of broken programs by the checks that they pass.

The package holds the window, gcc-ai-workbench; the same jobs for scripts,
gcc-ai; a self-hosting C compiler, selfcc; and a CMake module.]])

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
read_package_group(depends CPACK_DEBIAN_PACKAGE_DEPENDS)
read_package_group(recommends CPACK_DEBIAN_PACKAGE_RECOMMENDS)
read_package_group(suggests CPACK_DEBIAN_PACKAGE_SUGGESTS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS debian-packages.txt)

set(CPACK_SOURCE_GENERATOR "") # git archive does that.
include(CPack)
