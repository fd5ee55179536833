# With the presets `address` and `thread`, this stands in for all the tests: the same runner, with
# only what that sanitizer checks. Build just this target.
add_executable(gcc-ai-sanitized ../main.cpp ../support/sandbox.cpp ../support/test_registry.cpp)
set_target_properties(gcc-ai-sanitized PROPERTIES AUTOMOC ON)
expose_folder(gcc-ai-sanitized PRIVATE tests/support)
target_link_libraries(gcc-ai-sanitized PRIVATE core_files Qt6::Test Qt6::Widgets)

if(GCC_AI_SANITIZER STREQUAL address)
    file(GLOB walk_files CONFIGURE_DEPENDS ../support/walk*.cpp ../support/walk*.h)
    target_sources(gcc-ai-sanitized PRIVATE ${walk_files} ../support/window_controls.cpp
                   ../support/window_driver.cpp ../views/random_walk_test.cpp)
    target_link_libraries(gcc-ai-sanitized PRIVATE app_gui)
else()
    target_sources(gcc-ai-sanitized PRIVATE ../core/jobs_test.cpp ../core/jobs_stress_test.cpp
                   planted_race_test.cpp queue_lock.cpp)
    target_link_options(gcc-ai-sanitized PRIVATE
        LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
endif()
