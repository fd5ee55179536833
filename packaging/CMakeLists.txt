# What is installed. The layout is the same under every prefix, so the tree can be moved: the
# programs find each other side by side, and the CMake module finds them by a relative path.
set(package gcc-ai-workbench)
set(programs gcc-ai gcc-ai-workbench selfcc)
install(TARGETS ${programs} DESTINATION bin)
install(DIRECTORY ../resources/examples DESTINATION share/gcc-ai)

# The build tree gets these at the same paths, so that it serves as a prefix too.
file(GLOB policies CONFIGURE_DEPENDS ../resources/policies/*.policy ../resources/policies/*.model)
foreach(policy IN LISTS policies)
    cmake_path(GET policy FILENAME name)
    configure_file("${policy}" "${PROJECT_BINARY_DIR}/share/gcc-ai/policies/${name}" COPYONLY)
endforeach()
install(FILES ${policies} DESTINATION share/gcc-ai/policies)

include(CMakePackageConfigHelpers)
set(module "${PROJECT_BINARY_DIR}/share/cmake/GccAi")
configure_file(cmake/GccAiConfig.cmake "${module}/GccAiConfig.cmake" COPYONLY)
write_basic_package_version_file("${module}/GccAiConfigVersion.cmake"
                                 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(DIRECTORY "${module}" DESTINATION share/cmake)

install(FILES desktop/${package}.desktop DESTINATION share/applications)
install(FILES desktop/${package}.xml DESTINATION share/mime/packages)
install(FILES desktop/local.gcc_ai.Workbench.metainfo.xml DESTINATION share/metainfo)
install(FILES ../resources/icons/workbench.svg DESTINATION share/icons/hicolor/scalable/apps
        RENAME ${package}.svg)

# Man pages and completion are written from what the programs say of themselves.
set(generated "${CMAKE_CURRENT_BINARY_DIR}/share")
file(GLOB generator CONFIGURE_DEPENDS manual/*.py manual/*.in)
add_custom_command(OUTPUT "${generated}/man/man1/gcc-ai.1"
    COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/manual/generate.py"
            "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" ${PROJECT_VERSION} "${generated}"
    DEPENDS ${programs} ${generator} COMMENT "Writing man pages and completion" VERBATIM)
add_custom_target(man_pages_and_completion ALL DEPENDS "${generated}/man/man1/gcc-ai.1")
if(TARGET gcc-ai-tests) # The sanitizers' builds have none.
    add_dependencies(gcc-ai-tests man_pages_and_completion)
endif()
install(DIRECTORY "${generated}/" DESTINATION share)

install(CODE "set(checkout [[${PROJECT_SOURCE_DIR}]])
              set(destination \"\${CMAKE_INSTALL_PREFIX}/share/doc/${package}\")")
install(SCRIPT manual/install-pages.cmake)

include(cpack/Packages.cmake)
