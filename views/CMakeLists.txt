add_header_set(views_headers
    HEADERS <QtWidgets> <any> <map> <set> <thread> <nlohmann/json_fwd.hpp>
    USES Qt6::Widgets Qt6::PrintSupport Qt6::Svg QCustomPlotQt6::QCustomPlotQt6
         nlohmann_json::nlohmann_json ${QSCINTILLA_LIBRARY})

add_folder(common HEADER_SET views_headers USES Qt6::Widgets core_git core_graph core_toolchain)
add_folder(shell HEADER_SET views_headers USES views_common core_inspect HIDES core_pack)
add_folder(runs HEADER_SET views_headers USES views_shell HIDES core_pack core_prune)
add_folder(inspect HEADER_SET views_headers USES views_shell core_stats)
add_folder(passes HEADER_SET views_headers USES views_shell core_bisect core_passes)
add_folder(lab HEADER_SET views_headers USES views_shell core_lab HIDES core_pack)
add_folder(tune HEADER_SET views_headers USES views_lab views_passes core_tune)
add_folder(learn HEADER_SET views_headers USES views_shell core_learn HIDES core_pack)
add_folder(repair HEADER_SET views_headers USES views_shell core_repair)
add_folder(native HEADER_SET views_headers USES views_lab native_python_jobs)
add_folder(bootstrap HEADER_SET views_headers USES views_shell bootstrap)
add_folder(lessons HEADER_SET views_headers USES views_common core_lessons)
add_folder(report HEADER_SET views_headers USES core_report
           HIDES views_bootstrap views_inspect views_learn views_tune)
