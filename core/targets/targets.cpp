#include "core/targets/targets.h"

#include <QCoreApplication>

namespace gccai {

QStringList knownTargets() {
    return {"x86_64-linux-gnu", "aarch64-linux-gnu",   "x86_64-windows",
            "aarch64-windows",  "x86_64-apple-darwin", "arm64-apple-darwin"};
}

QStringList knownWays() {
    return {usualWay, "debug", "profile", "bare"};
}

QString machineTriple() {
    return QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64") + "-linux-gnu";
}

bool isForArm64(const QString& triple) {
    return !triple.startsWith("x86_64");
}

bool isForWindows(const QString& triple) {
    return triple.endsWith("windows");
}

bool isForMacOs(const QString& triple) {
    return triple.endsWith("darwin");
}

QString programSuffix(const QString& triple) {
    return isForWindows(triple) ? ".exe" : "";
}

QString ownSelfcc() {
    return QCoreApplication::applicationDirPath() + "/selfcc";
}

Outcome<QString> resolveTarget(const QString& triple, const QString& way, JobContext& job) {
    const QString wanted = triple.isEmpty() ? machineTriple() : triple;
    if (knownTargets().contains(wanted) && way == usualWay) {
        return wanted;
    }
    const Outcome<ProcessResult> answer = job.run(
        {.program = ownSelfcc(), .arguments = {"--target", wanted, "--way", way, "-dumpmachine"}});
    if (!answer) {
        return answer.problem();
    }
    if (!answer->succeeded()) {
        const QString reason = QString::fromUtf8(answer->errors).section("error: ", 1).trimmed();
        return failure(reason.left(1).toUpper() + reason.mid(1) + '.');
    }
    return QString::fromUtf8(answer->output).trimmed();
}

} // namespace gccai
