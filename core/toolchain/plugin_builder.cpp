#include "core/toolchain/plugin_builder.h"

#include "core/files/file_io.h"
#include "core/jobs/file_calls.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <thread>

namespace gccai {
namespace {

using PluginSources = QMap<QString, QByteArray>;

/// The carried sources by relative path, and `unit.cpp`, which includes them all: GCC's headers
/// take longer to parse than the plugin does to compile.
PluginSources carriedSources() {
    PluginSources sources;
    for (QDirIterator files(":/plugin", QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString resource = files.next();
        sources.insert(resource.mid(2), *readFile(resource));
    }
    QByteArray unit = "#include \"plugin/gcc_headers.h\"\n";
    for (const QString& name : sources.keys()) {
        if (name.endsWith(".cpp")) {
            unit += "#include \"" + name.toUtf8() + "\"\n";
        }
    }
    sources.insert("unit.cpp", unit);
    return sources;
}

QStringList buildArguments(const Compiler& compiler) {
    // With its own hidden copy of libstdc++, the plugin loads in far fewer instructions, and
    // cannot clash with the copy inside GCC. A relocated GCC keeps gmp.h under its own prefix.
    return {"-std=c++20",
            "-O2",
            "-shared",
            "-fPIC",
            "-fno-rtti",
            "-fno-exceptions",
            "-fvisibility=hidden",
            "-static-libstdc++",
            "-static-libgcc",
            "-Wl,--exclude-libs,ALL,--gc-sections",
            "-I.",
            "-isystem",
            compiler.pluginDirectory + "/include",
            "-idirafter",
            compiler.prefix() + "/include",
            "unit.cpp",
            "-o",
            "ai_native.so"};
}

QString cacheFolderFor(const Compiler& compiler, const PluginSources& sources) {
    QByteArray key = buildArguments(compiler).join('\n').toUtf8();
    // This header holds the version and the configure line, so it changes with every upgrade.
    if (const auto version = readFile(compiler.pluginDirectory + "/include/plugin-version.h")) {
        key += *version;
    }
    for (const QByteArray& source : sources) {
        key += source;
    }
    return QString("%1/plugins/gcc-%2-%3")
        .arg(userCacheDirectory(), compiler.version, sha256(key).left(16));
}

/// The lock lasts while `lockFile` is open.
Outcome<> waitForLock(QFile& lockFile, JobContext& job) {
    if (!lockFile.open(QIODevice::WriteOnly)) {
        return failure(QString("Cannot write the plugin cache %1: %2. Set XDG_CACHE_HOME to a "
                               "folder that can be written.")
                           .arg(lockFile.fileName(), lockFile.errorString()));
    }
    while (!tryToLockFile(lockFile)) {
        if (job.stopRequested()) {
            return cancellation();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return Done{};
}

Outcome<> buildPlugin(const Toolchain& toolchain, const PluginSources& sources, JobContext& job) {
    if (QStandardPaths::findExecutable(hostCxxCompiler()).isEmpty()) {
        return failure(QString("Building the plugin needs %1, which was not found. "
                               "On Debian: sudo apt install g++")
                           .arg(hostCxxCompiler()));
    }
    const QString activity = "Building the plugin for " + toolchain.compiler.describe();
    job.log(activity);
    job.report({.activity = activity});

    const QTemporaryDir scratch(QFileInfo(toolchain.plugin).path() + "/build-XXXXXX");
    if (!scratch.isValid()) {
        return failure("Cannot build the plugin: " + scratch.errorString());
    }
    for (const auto [name, text] : sources.asKeyValueRange()) {
        if (Outcome<> written = writeCacheFile(scratch.filePath(name), text); !written) {
            return written;
        }
    }
    const Outcome<ProcessResult> build = job.run({.program = hostCxxCompiler(),
                                                  .arguments = buildArguments(toolchain.compiler),
                                                  .directory = scratch.path()});
    if (!build) {
        return build.problem();
    }
    if (!build->succeeded()) {
        return failure(QString("The plugin does not build against %1. %2 %3:\n%4")
                           .arg(toolchain.compiler.describe(), hostCxxCompiler(),
                                build->describeEnding(), build->errors.left(4000)));
    }
    if (!QFile::rename(scratch.filePath("ai_native.so"), toolchain.plugin)) {
        return failure(QString("Cannot write %1: %2.").arg(toolchain.plugin, qt_error_string()));
    }
    return Done{};
}

} // namespace

Outcome<Toolchain> ensurePlugin(const Compiler& compiler, JobContext& job) {
    if (const Outcome<> supported = checkPluginSupport(compiler); !supported) {
        return supported.problem();
    }
    static const PluginSources sources = carriedSources();
    const QString folder = cacheFolderFor(compiler, sources);
    const Toolchain toolchain{.compiler = compiler, .plugin = folder + "/ai_native.so"};
    if (QFile::exists(toolchain.plugin)) {
        return toolchain;
    }
    QDir().mkpath(folder);
    QFile lockFile(folder + "/lock");
    if (const Outcome<> locked = waitForLock(lockFile, job); !locked) {
        return locked.problem();
    }
    if (!QFile::exists(toolchain.plugin)) {
        if (const Outcome<> built = buildPlugin(toolchain, sources, job); !built) {
            return built.problem();
        }
    }
    return toolchain;
}

Outcome<Toolchain> prepareToolchain(const QString& compilerName, JobContext& job) {
    const Outcome<Compiler> compiler = identifyCompiler(compilerName, job);
    return compiler ? ensurePlugin(*compiler, job) : compiler.problem();
}

QStringList pluginFlags(const Toolchain& toolchain, const TelemetryOptions& telemetry,
                        const PolicyOptions& policy) {
    QStringList flags{"-fplugin=" + toolchain.plugin};
    const auto addIf = [&flags](bool wanted, const QString& argument) {
        if (wanted) {
            flags.append("-fplugin-arg-ai_native-" + argument);
        }
    };
    addIf(!telemetry.output.isEmpty(), "output=" + telemetry.output);
    addIf(telemetry.cfg, "cfg=export");
    addIf(telemetry.ranges, "ranges=export");
    addIf(telemetry.outline, "outline=export");
    addIf(telemetry.inputs, "inputs=export");
    addIf(telemetry.gates, "gates=export");
    addIf(telemetry.passes, "passes=export");
    addIf(!telemetry.capture.isEmpty(), "capture=" + telemetry.capture);
    addIf(telemetry.stopsAfterCapture, "after-capture=stop");
    addIf(!policy.file.isEmpty(), "policy=" + policy.file);
    addIf(policy.allowUnsafePasses, "unsafe-passes=allow");
    return flags;
}

QString hostCxxCompiler() {
    return qEnvironmentVariable("GCC_AI_CXX", "g++");
}

} // namespace gccai
