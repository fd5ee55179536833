#include "core/targets/target_runner.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/targets/targets.h"

#include <QDir>
#include <QStandardPaths>

namespace gccai {
namespace {

/// Wine's server and services start with its first program, and take seconds. They stay this long
/// after the last one.
constexpr auto wineLingers = "-p20";

Outcome<TargetRunner> ifInstalled(const TargetRunner& runner, const QString& triple,
                                  const QString& package) {
    if (QStandardPaths::findExecutable(runner.command.first()).isEmpty()) {
        return failure(QString("Running a program for %1 needs %2, from the package %3.")
                           .arg(triple, runner.command.first(), package));
    }
    return runner;
}

TargetRunner wine() {
    return {
        .manner = "under Wine",
        .command = {"wine"},
        .environment = {{"WINEPREFIX", userCacheDirectory() + "/wine"},
                        {"WINEDEBUG", "-all,err+virtual"},
                        {"WINEDLLOVERRIDES", "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d"},
                        {"DISPLAY", ""},
                        {"LC_ALL", "C.UTF-8"}},
        .usesWine = true};
}

Outcome<TargetRunner> bareRunner(const QString& triple) {
    if (!isForArm64(triple)) {
        return failure(
            "A bare program for x86-64 needs a boot loader. Only those for arm64 run here.");
    }
    return ifInstalled(
        {.manner = "on qemu's virt board",
         .command = {"qemu-system-aarch64", "-M", "virt", "-cpu", "cortex-a53", "-nic", "none",
                     "-display", "none", "-serial", "stdio", "-kernel"},
         .neverEnds = true},
        triple, "qemu-system-arm");
}

/// Started by a program of the user's, the services would hold that program's output open.
void startWine(const TargetRunner& runner, const JobContext& job) {
    static std::mutex mutex;
    static std::chrono::steady_clock::time_point surelyRunsUntil;
    const std::scoped_lock lock(mutex);
    if (std::chrono::steady_clock::now() > surelyRunsUntil) {
        QDir().mkpath(runner.environment["WINEPREFIX"]);
        std::ignore = job.run(
            {.program = "setsid",
             .arguments = {"--fork", "--wait", "sh", "-c",
                           "exec </dev/null >/dev/null 2>&1; wineserver \"$0\"; wine cmd /c exit",
                           wineLingers},
             .environment = runner.environment,
             .timeLimit = std::chrono::minutes(5)});
    }
    surelyRunsUntil = std::chrono::steady_clock::now() + std::chrono::seconds(10);
}

} // namespace

Outcome<TargetRunner> TargetRunner::find(const QString& triple, bool isBare) {
    if (isBare) {
        return bareRunner(triple);
    }
    const QString variable = "GCC_AI_RUN_" + triple.toUpper().replace('-', '_');
    const Outcome<QStringList> chosen = splitWords(qEnvironmentVariable(qUtf8Printable(variable)));
    if (!chosen) {
        return failure(variable + ": " + chosen.problem().message);
    }
    if (!chosen->isEmpty()) {
        return TargetRunner{.manner = "under " + QFileInfo(chosen->last()).fileName(),
                            .command = *chosen};
    }
    if (triple == machineTriple()) {
        return TargetRunner{.manner = "natively"};
    }
    if (triple.endsWith("linux-gnu")) {
        return ifInstalled(
            {.manner = "under qemu",
             .command = {"qemu-" + triple.section('-', 0, 0), "-L", "/usr/" + triple}},
            triple, "qemu-user");
    }
    if (isForWindows(triple) && isForArm64(triple) == isForArm64(machineTriple())) {
        return ifInstalled(wine(), triple, "wine");
    }
    return failure(QString("Nothing here runs a program for %1. If a command does, name it in %2.")
                       .arg(triple, variable));
}

Outcome<ProcessResult> TargetRunner::run(ProcessSpec spec, const JobContext& job) const {
    if (usesWine) {
        startWine(*this, job);
    }
    spec.arguments = command + QStringList{spec.program} + spec.arguments;
    spec.program = spec.arguments.takeFirst();
    spec.environment.insert(environment);
    Outcome<ProcessResult> result = job.run(spec);
    // Now and then Linux puts a library where Wine needs a fixed address. The program has not
    // begun.
    if (usesWine && result && result->code == 1 &&
        result->errors.contains("failed to map the shared user data")) {
        return job.run(spec);
    }
    return result;
}

} // namespace gccai
