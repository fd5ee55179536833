add_library(plugin_schema INTERFACE)
expose_folder(plugin_schema INTERFACE plugin/schema)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h schema/*.h)

# ai_native.so is built on demand, once for each compiler, from sources that the programs carry.
add_library(plugin_sources STATIC)
target_link_libraries(plugin_sources PRIVATE Qt6::Core)
qt_add_resources(plugin_sources plugin_sources
    PREFIX /plugin BASE "${CMAKE_CURRENT_SOURCE_DIR}" FILES ${sources} OPTIONS --no-compress)

# This target only holds those sources to our warnings and our linter.
execute_process(COMMAND gcc -print-file-name=plugin
    OUTPUT_VARIABLE gcc_plugin_directory OUTPUT_STRIP_TRAILING_WHITESPACE)
if(EXISTS "${gcc_plugin_directory}/include/gcc-plugin.h")
    add_library(plugin_check OBJECT ${sources})
    expose_folder(plugin_check PRIVATE plugin)
    target_include_directories(plugin_check SYSTEM PRIVATE "${gcc_plugin_directory}/include")
    target_compile_options(plugin_check PRIVATE -fno-rtti -fno-exceptions)
    set_target_properties(plugin_check PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()
