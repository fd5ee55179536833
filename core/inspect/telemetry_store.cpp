#include "core/inspect/telemetry_store.h"

#include "core/files/file_io.h"

#include <QFile>

namespace gccai {
namespace {

constexpr auto functionsPart = "functions";
constexpr auto detailsPart = "details";
constexpr int fastestCompression = 1;

} // namespace

Outcome<QString> TelemetryStore::add(const SplitTelemetry& telemetry) const {
    const QByteArray functions = qCompress(telemetry.functions, fastestCompression);
    const QByteArray details = qCompress(telemetry.details, fastestCompression);
    const QString id = sha256(functions + details).left(32);
    Outcome<> written = writeCacheFile(pathOf(id, detailsPart), details);
    if (written) {
        written = writeCacheFile(pathOf(id, functionsPart), functions);
    }
    return written ? Outcome<QString>(id) : written.problem();
}

Outcome<std::vector<FunctionRecord>> TelemetryStore::functions(const QString& id) const {
    const Outcome<QByteArray> lines = read(id, functionsPart);
    return lines ? readFunctions(*lines) : lines.problem();
}

Outcome<FunctionDetail> TelemetryStore::detail(const QString& id, const QString& symbol) const {
    const Outcome<QByteArray> lines = read(id, detailsPart);
    return lines ? readFunctionDetail(*lines, symbol) : lines.problem();
}

bool TelemetryStore::contains(const QString& id) const {
    return QFile::exists(pathOf(id, functionsPart)) && QFile::exists(pathOf(id, detailsPart));
}

QString TelemetryStore::pathOf(const QString& id, const char* part) const {
    return QString("%1/%2.%3.z").arg(directory_, id, part);
}

Outcome<QByteArray> TelemetryStore::read(const QString& id, const char* part) const {
    const Outcome<QByteArray> packed = readFile(pathOf(id, part));
    if (!packed) {
        return packed.problem();
    }
    QByteArray lines = qUncompress(*packed);
    if (lines.isEmpty() && *packed != qCompress(QByteArray())) {
        return failure(QString("%1 is damaged. Recompile the project.").arg(pathOf(id, part)));
    }
    return lines;
}

} // namespace gccai
