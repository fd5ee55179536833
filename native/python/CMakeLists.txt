add_folder(syntax HEADER_SET core_headers USES core_jobs)

file(GLOB python_runtime_files CONFIGURE_DEPENDS runtime/*/*.c runtime/*/*.h)
add_carried_files(python_runtime /python ${python_runtime_files})
add_folder(library HEADER_SET core_headers USES native_python_syntax HIDES python_runtime)
add_folder(inference HEADER_SET core_headers USES native_python_library)
add_folder(typed HEADER_SET core_headers USES native_python_syntax HIDES native_python_inference)

# Only compiled programs hold that runtime. This target holds it to our warnings and our linter.
add_library(python_runtime_check OBJECT ${python_runtime_files})
# Its static inline functions are for those programs to call.
target_compile_options(python_runtime_check PRIVATE -D_POSIX_C_SOURCE=200809L -O0
                       -Wno-unused-function)
set_target_properties(python_runtime_check PROPERTIES UNITY_BUILD OFF)

add_carried_files(python_interpreter_scripts /python interpreter/describe.py)
add_folder(interpreter HEADER_SET core_headers USES core_files HIDES python_interpreter_scripts)

file(GLOB freeze_files CONFIGURE_DEPENDS freeze/*.py launcher/*.c launcher/*.py)
add_carried_files(python_freeze_files /python ${freeze_files})
add_folder(freeze HEADER_SET core_headers USES core_targets native_python_syntax
           HIDES core_archive native_python_interpreter python_freeze_files PkgConfig::libelf)

# Only selfcc compiles the launchers. This target holds them to our warnings and our linter.
add_library(launcher_check OBJECT launcher/posix_launcher.c launcher/windows_launcher.c)
target_include_directories(launcher_check PRIVATE ../runtime/compiler ../runtime/include
                           ../runtime/windows/include)
target_compile_options(launcher_check PRIVATE -D_DEFAULT_SOURCE -O0 -ffreestanding -nostdinc)
target_compile_definitions(launcher_check PRIVATE LAUNCHER_DEPTH=1 LAUNCHER_PYTHON="python"
                           LAUNCHER_LIBRARIES="lib" LAUNCHER_PROGRAM="main.py")
set_target_properties(launcher_check PROPERTIES UNITY_BUILD OFF)

file(GLOB capi_runtime_files CONFIGURE_DEPENDS capi_runtime/*.c capi_runtime/*.h)
add_carried_files(python_capi_runtime /python ${capi_runtime_files})
add_folder(capi HEADER_SET core_headers USES native_python_syntax native_python_interpreter
           HIDES python_capi_runtime)

# Only selfcc compiles that runtime. This target holds it to our warnings and our linter.
add_library(capi_runtime_check OBJECT ${capi_runtime_files})
target_compile_options(capi_runtime_check PRIVATE -D_GNU_SOURCE -O0)
set_target_properties(capi_runtime_check PROPERTIES UNITY_BUILD OFF)

add_carried_files(python_jobs_scripts /python jobs/find_missing.py)
add_folder(jobs HEADER_SET core_headers USES native_jobs native_python_freeze native_python_syntax
           HIDES native_python_capi native_python_typed python_jobs_scripts)

# Many small files with the same headers: one unit for each folder builds in a third of the time.
set_target_properties(native_python_syntax native_python_inference native_python_typed
                      PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
