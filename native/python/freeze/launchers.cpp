#include "native/python/freeze/launchers.h"

#include "core/files/file_io.h"
#include "core/targets/targets.h"

namespace gccai::freeze {
namespace {

/// A C string with every byte escaped, so that no name can become code.
QString textMacro(const QString& name, const QString& text) {
    QString literal;
    for (const char byte : text.toUtf8()) {
        literal += QString("\\%1").arg(static_cast<uchar>(byte), 3, 8, QChar('0'));
    }
    return "-DLAUNCHER_" + name + "=\"" + literal + '"';
}

Outcome<> compileLauncher(const QString& output, const QString& target, QStringList macros,
                          const QString& scratch, const JobContext& job) {
    const QString name = isForWindows(target) ? "windows_launcher.c" : "posix_launcher.c";
    const Outcome<QByteArray> source = readFile(":/python/launcher/" + name);
    const Outcome<> saved =
        source ? writeCacheFile(scratch + '/' + name, *source) : source.problem();
    const Outcome<ProcessResult> result =
        saved ? job.run({.program = ownSelfcc(),
                         .arguments = macros << "--target" << target << "-g0" << name << "-o"
                                             << "launcher",
                         .directory = scratch})
              : saved.problem();
    if (!result) {
        return result.problem();
    }
    if (!result->succeeded()) {
        return failure("selfcc cannot compile the launcher: " + QString(result->errors).trimmed());
    }
    return BundleFile{.source = scratch + "/launcher", .isExecutable = true}.write(output);
}

} // namespace

Outcome<> writeLaunchers(const QString& root, const Layout& layout, const Runtime& runtime,
                         const QString& script, const QString& scratch, const JobContext& job) {
    const QString& target = runtime.target;
    const auto macrosFrom = [&](int depth, const QString& folder) {
        return QStringList{QString("-DLAUNCHER_DEPTH=%1").arg(depth),
                           textMacro("PYTHON", folder + runtime.executablePlace()),
                           textMacro("LIBRARIES", folder + runtime.sharedLibraryPlace())};
    };
    const QString folder = layout.privateFolder.section('/', -1) + '/';
    const QString program = folder + "program/" + script;
    const auto forWindows = [](QString path) { return path.replace('/', '\\'); };
    const QStringList macros =
        isForWindows(target)
            ? QStringList{textMacro("PYTHON", forWindows(folder + runtime.executablePlace())),
                          textMacro("PROGRAM", forWindows(program))}
            : macrosFrom(isForMacOs(target) ? 2 : 1, folder) << textMacro("PROGRAM", program);
    const Outcome<> written =
        compileLauncher(root + '/' + layout.launcher, target, macros, scratch, job);
    if (!written || isForWindows(target)) {
        return written;
    }
    return compileLauncher(root + '/' + layout.privateFolder + "/python/bin/python", target,
                           macrosFrom(3, {}), scratch, job);
}

} // namespace gccai::freeze
