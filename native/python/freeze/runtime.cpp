#include "native/python/freeze/runtime.h"

#include "core/files/file_io.h"
#include "core/targets/targets.h"
#include "native/python/freeze/given_runtime.h"
#include "native/python/freeze/native_image.h"
#include "native/python/interpreter/interpreter.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai::freeze {
namespace {

Outcome<Runtime> runtimeOf(const PythonInterpreter& python) {
    if (!readNativeImage(python.baseExecutable).targets.contains(machineTriple())) {
        return failure(
            QString("%1 is not a program for %2.").arg(python.baseExecutable, machineTriple()));
    }
    // Some systems have "lib64", and the interpreter looks for its library under that name.
    const QString relativeLibrary = python.standardLibrary.section('/', -2);
    Runtime runtime{.target = machineTriple(),
                    .minor = python.minor,
                    .micro = python.micro,
                    .abiFlags = python.abiFlags,
                    .markers = python.markers,
                    .builtinModules = python.builtinModules,
                    .askedInterpreter = python.executable,
                    .prefix = python.basePrefix,
                    .executable = python.baseExecutable,
                    .libraryFolders = {python.basePrefix + "/lib"},
                    .libraryPlace = "python/" + relativeLibrary};
    QString extensions;
    for (const QString& folder : python.searchPath) {
        if (folder.endsWith("/lib-dynload")) {
            extensions = folder;
        } else if (folder != python.standardLibrary && QFileInfo(folder).isDir()) {
            runtime.siteFolders << folder;
        }
    }
    const Outcome<> listed = listRuntimeFiles(runtime, python.standardLibrary, extensions);
    return listed ? Outcome(runtime) : listed.problem();
}

} // namespace

QString Runtime::executablePlace() const {
    return isForWindows(target) ? "python/python.exe" : "python/bin/python" + shortVersion();
}

QString Runtime::extensionPlace() const {
    return isForWindows(target) ? "python/DLLs" : libraryPlace + "/lib-dynload";
}

QString Runtime::sharedLibraryPlace() const {
    return isForWindows(target) ? "python" : "python/lib";
}

bool Runtime::hasModule(const QString& name) const {
    for (const QString& folder : {libraryPlace, extensionPlace()}) {
        const QString stem = folder + '/' + name;
        for (auto file = files.lowerBound(stem); file != files.end() && file.key().startsWith(stem);
             ++file) {
            if (moduleOfFile(file.key().mid(folder.size() + 1)) == name) {
                return true;
            }
        }
    }
    return builtinModules.contains(name) || name == "__main__";
}

Outcome<> listRuntimeFiles(Runtime& runtime, const QString& standardLibrary,
                           const QString& extensions) {
    static const QRegularExpression notForBundles("^(test|(site|dist)-packages|lib-dynload|config-."
                                                  "*|sitecustomize\\.py|EXTERNALLY-MANAGED)$");
    const auto skips = [](const QString& path) { return path.contains(notForBundles); };
    Contents& files = runtime.files;
    files.insert(runtime.executablePlace(), {.source = runtime.executable, .isExecutable = true});
    // The interpreter knows its home by this folder, even if all of its modules are built in.
    files.insert(runtime.extensionPlace() + "/.keep", {});
    if (QFileInfo(standardLibrary + "/test").isDir()) {
        runtime.testFolder = standardLibrary + "/test";
    }
    for (const QFileInfo& licence : QDir(runtime.prefix).entryInfoList({"LICENSE*.txt"})) {
        files.insert("python/" + licence.fileName(), {.source = licence.filePath()});
    }
    const Outcome<> added = addTree(files, runtime.libraryPlace, standardLibrary, skips);
    return added && QFileInfo(extensions).isDir()
               ? addTree(files, runtime.extensionPlace(), extensions)
               : added;
}

Outcome<Runtime> findRuntime(const FreezeRequest& request, const QString& scratch,
                             JobContext& job) {
    const Outcome<QString> target = resolveTarget(request.target, usualWay, job);
    if (!target) {
        return target.problem();
    }
    if (!request.runtime.isEmpty()) {
        return readGivenRuntime(resolvePath(request.runtime),
                                request.target.isEmpty() ? QString() : *target, scratch, job);
    }
    if (*target != machineTriple()) {
        return failure(
            QString("A bundle for %1 needs a CPython for that target. Name its folder or "
                    "archive with --runtime.")
                .arg(*target));
    }
    const Outcome<PythonInterpreter> python = askInterpreter(request.python, job);
    return python ? runtimeOf(*python) : python.problem();
}

} // namespace gccai::freeze
