#include "native/python/freeze/freeze_job.h"

#include "core/files/json_fields.h"
#include "core/files/wording.h"

namespace gccai {

auto jsonFields(FreezeRequest& request) {
    return std::tuple(field("program", request.program), field("output", request.output),
                      field("target", request.target), field("python", request.python),
                      field("runtime", request.runtime), field("wheels", request.wheels),
                      field("wheel_folders", request.wheelFolders),
                      field("distributions", request.distributions),
                      field("includes", request.includes), field("excludes", request.excludes),
                      field("data", request.data), field("libraries", request.libraries),
                      field("compact", request.compact), field("bytecode", request.bytecode));
}

auto jsonFields(FrozenDistribution& distribution) {
    return std::tuple(field("name", distribution.name), field("version", distribution.version),
                      field("origin", distribution.origin), field("reason", distribution.reason));
}

void to_json(Json& json, const FreezeRequest& request) {
    to_json<FreezeRequest>(json, request);
}

void from_json(const Json& json, FreezeRequest& request) {
    from_json<FreezeRequest>(json, request);
}

void to_json(Json& json, const FreezeResult& result) {
    json = {{"bundle", result.bundle},
            {"launcher", result.launcher},
            {"target", result.target},
            {"python", result.pythonVersion},
            {"distributions", result.distributions},
            {"libraries", result.libraries},
            {"files", result.files},
            {"bytes", result.bytes},
            {"sha256", result.digest},
            {"notes", result.notes}};
}

QString FreezeResult::summary() const {
    QString text = QString("Wrote %1 for %2, with CPython %3: %4, %5 MB.\n")
                       .arg(launcher, target, pythonVersion, counted(files, "file"),
                            QString::number(static_cast<double>(bytes) / 1e6, 'f', 1));
    for (const FrozenDistribution& each : distributions) {
        text +=
            QString("  %1 %2 (%3): %4\n").arg(each.name, each.version, each.origin, each.reason);
    }
    return text;
}

} // namespace gccai
