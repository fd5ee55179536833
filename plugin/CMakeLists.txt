add_library(plugin_schema INTERFACE)
expose_folder(plugin_schema INTERFACE plugin/schema)

file(GLOB policy_sources CONFIGURE_DEPENDS policy/*.cpp)
add_library(plugin_policy STATIC ${policy_sources})
expose_folder(plugin_policy PUBLIC plugin/policy)
target_link_libraries(plugin_policy PUBLIC plugin_schema)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

# ai_native.so is built on demand, once for each compiler, from sources that the programs carry.
add_carried_files(plugin_sources /plugin ${sources})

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
