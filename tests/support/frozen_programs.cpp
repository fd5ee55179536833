#include "tests/support/frozen_programs.h"

#include "core/targets/targets.h"

#include <QDir>

namespace gccai::test {
namespace {

void runOrStop(const ProcessSpec& spec) {
    if (const ProcessResult result = require(JobContext().run(spec)); !result.succeeded()) {
        qFatal("%s", result.errors.constData());
    }
}

} // namespace

QString freezeFixture(const QString& name) {
    return GCC_AI_SOURCE_DIR "/tests/programs/freeze/" + name;
}

FreezeRequest requestFor(const Sandbox& sandbox, const QByteArray& source) {
    return {.program = sandbox.write("app.py", source),
            .output = sandbox.path("dist"),
            .python = systemPython,
            .bytecode = false};
}

FreezeRequest pretendRequestFor(const Sandbox& sandbox, const QByteArray& source,
                                const QString& target) {
    const bool isWindows = isForWindows(target);
    const QString library = isWindows ? "runtime/Lib/" : "runtime/lib/python3.11/";
    for (const char* module : {"encodings/__init__.py", "os.py", "importlib/__init__.py"}) {
        sandbox.write(library + module, "");
    }
    if (isWindows) {
        sandbox.write("runtime/python311.dll", "");
    }
    const QString python =
        sandbox.write(isWindows ? "runtime/python.exe" : "runtime/bin/python3.11", "");
    runOrStop({.program = ownSelfcc(),
               .arguments = {"--target", target, freezeFixture("pretend_python.c"), "-o", python}});
    FreezeRequest request = requestFor(sandbox, source);
    request.runtime = sandbox.path("runtime");
    return request;
}

Outcome<FreezeResult> freezeNow(const FreezeRequest& request) {
    JobContext job;
    return runFreeze(request, job);
}

QString distributionsOf(const Outcome<FreezeResult>& result) {
    if (!result) {
        return result.problem().message;
    }
    QStringList names;
    for (const FrozenDistribution& distribution : result->distributions) {
        names << distribution.name + ' ' + distribution.version;
    }
    return names.join(", ");
}

QString writeArchive(const Sandbox& sandbox, const QString& name, const Json& entries) {
    runOrStop({.program = systemPython,
               .arguments = {"-IS", freezeFixture("make_archive.py"), sandbox.write(name, "")},
               .input = toJsonLine(entries)});
    return sandbox.path(name);
}

QString writeWheel(const Sandbox& sandbox, const QString& name, const QString& headers,
                   Json entries) {
    const QStringList parts = QFileInfo(name).completeBaseName().split('-');
    const QString folder = parts[0] + '-' + parts[1] + ".dist-info/";
    if (entries.empty()) {
        entries.push_back({{"name", parts[0] + ".py"}, {"text", "version = '" + parts[1] + "'\n"}});
    }
    entries.push_back({{"name", folder + "METADATA"},
                       {"text", QString("Metadata-Version: 2.1\nName: %1\nVersion: %2\n%3\n")
                                    .arg(parts[0], parts[1], headers)}});
    entries.push_back({{"name", folder + "WHEEL"},
                       {"text", QString("Wheel-Version: 1.0\nTag: " + parts.mid(2).join('-'))}});
    return writeArchive(sandbox, name, entries);
}

ProcessResult runWithoutPython(const QString& bundle, const QString& launcher,
                               const QStringList& arguments) {
    QStringList words{"--unshare-all", "--ro-bind", bundle, "/opt/moved", "--dev", "/dev"};
    const QString folder = "/lib/" + machineTriple() + '/';
    for (const QString& library :
         {QString("/lib64/ld-linux-x86-64.so.2"), QString("/lib/ld-linux-aarch64.so.1"),
          folder + "libc.so.6", folder + "libm.so.6", folder + "libdl.so.2", folder + "librt.so.1",
          folder + "libpthread.so.0", folder + "libutil.so.1"}) {
        words << "--ro-bind-try" << library << library;
    }
    words << "--ro-bind"
          << "/usr/share/zoneinfo"
          << "/usr/share/zoneinfo";
    words << "/opt/moved/" + launcher << arguments;
    return require(JobContext().run({.program = "bwrap", .arguments = words}));
}

QString checkApplication(const Sandbox& sandbox, const QString& application) {
    const ProcessResult result =
        sandbox.run(systemPython, {"-IS", freezeFixture("check_application.py"), application});
    return QString::fromUtf8(result.output + result.errors).trimmed();
}

} // namespace gccai::test
