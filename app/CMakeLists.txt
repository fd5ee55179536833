add_header_set(cli_headers
    HEADERS <QDateTime> <QDir> <QMap> <any> <thread> <CLI/CLI.hpp> <nlohmann/json.hpp>
    USES Qt6::Core CLI11::CLI11 nlohmann_json::nlohmann_json)
add_folder(cli HEADER_SET cli_headers
           USES bootstrap core_bisect core_inspect core_learn core_lessons core_pack core_passes
                core_prune core_repair native_jobs native_python_jobs
           EXCEPT cli/main.cpp)
# CLI11 is all templates: one unit instantiates them once.
set_target_properties(app_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_executable(gcc-ai cli/main.cpp)
target_link_libraries(gcc-ai PRIVATE app_cli)

add_folder(gui HEADER_SET views_headers
           USES views_bootstrap views_inspect views_lab views_learn views_lessons views_native
                views_passes views_repair views_tune
           HIDES resources_icons views_report views_runs EXCEPT gui/main.cpp)
add_executable(gcc-ai-workbench gui/main.cpp)
target_link_libraries(gcc-ai-workbench PRIVATE app_gui)
