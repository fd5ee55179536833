file(GLOB_RECURSE examples CONFIGURE_DEPENDS examples/*.c examples/*.cpp examples/*.h)
add_carried_files(resources_examples / ${examples})
add_carried_files(resources_icons / "${CMAKE_CURRENT_SOURCE_DIR}/icons/workbench.svg")
