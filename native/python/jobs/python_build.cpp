#include "native/python/jobs/python_build.h"

#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "core/project/python_files.h"
#include "core/project/unit.h"
#include "native/jobs/native_job.h"
#include "native/jobs/selfcc_report.h"
#include "native/python/jobs/container.h"

#include <QDir>

namespace gccai {
namespace {

/// Leaves the executable in the folder as "program". selfcc sees the same relative names every
/// time, and writes no lines: they would lead a debugger to a file that is gone.
Outcome<QByteArray> compileIn(const ScratchFolder& folder, const QByteArray& code,
                              const QStringList& options, JobContext& job) {
    constexpr qsizetype mostMessageBytes = 2000;
    job.report({.activity = "Compiling the C"});
    const Outcome<> written = folder.write("program.c", code);
    const Outcome<ProcessResult> result =
        written
            ? job.run({.program = ownSelfcc(),
                       .arguments =
                           QStringList{"-O2", "-g0", "-w", "program.c", "-o", "program"} + options,
                       .directory = folder.path()})
            : written.problem();
    if (!result) {
        return result.problem();
    }
    if (!result->succeeded()) {
        return failure(QString("selfcc %1 on the generated C.\n%2")
                           .arg(result->describeEnding(), result->errors.left(mostMessageBytes))
                           .trimmed());
    }
    return readFile(folder.filePath("program"));
}

QStringList pathsOf(const PythonCode& code, QString PythonSource::*kind) {
    QStringList paths;
    for (const PythonSource& source : code.sources) {
        paths << source.*kind;
    }
    paths.removeAll(QString());
    return paths;
}

Outcome<QByteArray> bytesOf(const PythonCode& code, OutputForm form, JobContext& job) {
    if (form == OutputForm::C) {
        return code.translation.code;
    }
    if (form == OutputForm::Container) {
        return packContainer({.generator = "gcc-ai " GCC_AI_VERSION,
                              .sources = pathsOf(code, &PythonSource::relativePath),
                              .code = code.translation.code});
    }
    return compileGeneratedC(code.translation.code, code.target, code.selfccOptions, job);
}

} // namespace

Outcome<QByteArray> compileGeneratedC(const QByteArray& code, const QString& target,
                                      const QStringList& options, JobContext& job) {
    return compileIn(ScratchFolder(), code, QStringList{"--target", target} + options, job);
}

Outcome<NativeBuild> reportOnGeneratedC(const PythonCode& code, const QString& symbol,
                                        JobContext& job) {
    const ScratchFolder folder;
    const Outcome<QByteArray> image =
        compileIn(folder, code.translation.code,
                  QStringList{"--target", code.target, "--report", "report", "--function", symbol} +
                      code.selfccOptions,
                  job);
    const Outcome<QByteArray> report = image ? readFile(folder.filePath("report")) : image;
    Outcome<NativeBuild> build = report ? readSelfccReport(*report) : report.problem();
    if (build) {
        build->source = code.translation.code;
        build->image = *image;
    }
    return build;
}

OutputForm formOf(Route route, const QString& output) {
    if (route != Route::PortableC) {
        return OutputForm::Executable;
    }
    return output.endsWith(containerSuffix, Qt::CaseInsensitive) ? OutputForm::Container
                                                                 : OutputForm::C;
}

Outcome<> checkOutput(const QString& output, OutputForm form, const QStringList& inputs) {
    const QString resolved = resolvePath(output);
    const auto isThatFile = [&resolved](const QString& input) {
        return resolvePath(input) == resolved;
    };
    if (std::ranges::any_of(inputs, isThatFile)) {
        return failure(output + " is one of the program's own files, and is not replaced.");
    }
    if (output.isEmpty() || (QFileInfo::exists(output) && !QFileInfo(output).isFile())) {
        return failure(QString("Cannot write '%1': it is not a regular file.").arg(output));
    }
    for (const QString& name : {output, resolved}) {
        if (isPythonFile(name) || (form != OutputForm::C && isSourceOrHeader(name))) {
            return failure(name + " has the name of a source, and is not replaced.");
        }
    }
    if (form != OutputForm::Container && output.endsWith(containerSuffix, Qt::CaseInsensitive)) {
        return failure(output + " has the name of a container, which only emit-c writes.");
    }
    return Done{};
}

Outcome<WrittenFile> writeOutput(const QString& output, OutputForm form, const QByteArray& bytes) {
    const Outcome<> written = form == OutputForm::Executable ? saveProgram({.image = bytes}, output)
                                                             : writeFile(output, bytes);
    if (!written) {
        return written.problem();
    }
    return WrittenFile{.path = output, .bytes = bytes.size(), .sha256 = sha256(bytes)};
}

Outcome<WrittenFile> buildPython(const PythonCode& code, const QString& output, OutputForm form,
                                 JobContext& job) {
    const Outcome<> allowed = checkOutput(output, form, pathsOf(code, &PythonSource::path));
    const Outcome<QByteArray> bytes = allowed ? bytesOf(code, form, job) : allowed.problem();
    return bytes ? writeOutput(output, form, *bytes) : bytes.problem();
}

Outcome<WrittenFile> keepCode(const PythonCode& code, const Workspace& workspace, JobContext& job) {
    if (const Outcome<> made = workspace.create(); !made) {
        return made.problem();
    }
    const QString path = workspace.directory() + "/python/" +
                         QFileInfo(code.sources.front().path).completeBaseName() + ".c";
    QDir().mkpath(QFileInfo(path).path());
    return buildPython(code, path, OutputForm::C, job);
}

QString usualOutput(const PythonRequest& request) {
    const QFileInfo program(request.program);
    const QString stem = program.path() + '/' + program.completeBaseName();
    if (request.route == Route::Freeze) {
        return stem + (isForMacOs(request.target) ? ".app" : "-bundle");
    }
    return stem + (request.route == Route::PortableC ? ".c" : programSuffix(request.target));
}

} // namespace gccai
