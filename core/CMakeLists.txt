add_header_set(core_headers
    HEADERS <QDateTime> <QDir> <QFile> <QHash> <QMap> <QObject> <QRegularExpression> <QSet>
            <algorithm> <any> <condition_variable> <functional> <thread> <nlohmann/json.hpp>
    USES Qt6::Core nlohmann_json::nlohmann_json)

function(add_core_folder name)
    add_folder(${name} HEADER_SET core_headers ${ARGN})
endfunction()

add_core_folder(jobs USES Qt6::Core)
add_core_folder(files USES core_jobs nlohmann_json::nlohmann_json)
add_core_folder(git USES core_jobs HIDES PkgConfig::libgit2)
add_core_folder(workspace USES core_files core_git)
add_core_folder(toolchain USES core_files HIDES plugin_sources)
add_core_folder(project USES core_toolchain core_workspace HIDES resources_examples)
add_core_folder(ir USES core_files plugin_policy)
add_core_folder(graph USES core_ir)
add_core_folder(stats)
add_core_folder(inspect USES core_ir core_project)
add_core_folder(elf USES core_files HIDES plugin_policy PkgConfig::libelf PkgConfig::capstone)
add_core_folder(measure USES core_files)
add_core_folder(variants USES core_ir core_measure core_project)
add_core_folder(policy USES core_variants)
add_core_folder(differential USES core_measure core_workspace)
add_core_folder(lab USES core_differential core_elf core_policy core_stats)
