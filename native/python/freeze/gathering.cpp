#include "native/python/freeze/gathering.h"

#include "core/files/file_io.h"
#include "native/python/freeze/compaction.h"
#include "native/python/freeze/output_folder.h"
#include "native/python/freeze/shared_libraries.h"
#include "native/python/freeze/site_files.h"

#include <QDir>

namespace gccai::freeze {
namespace {

/// From the program's folder. A link inside it counts as inside, wherever it leads.
Outcome<QString> placeOfData(const QString& given, const QString& folder) {
    const QString path = QFileInfo::exists(given) ? QFileInfo(given).absoluteFilePath()
                                                  : QDir(folder).filePath(given);
    if (!QFileInfo::exists(path)) {
        return failure(QString("There is no file or folder %1 to carry as data.").arg(given));
    }
    for (const QString& spelling : {QDir::cleanPath(path), resolvePath(path)}) {
        if (isInside(spelling, folder)) {
            return spelling.mid(folder.size());
        }
    }
    return failure(QString("The data %1 is outside the program's folder, %2, so it has no place "
                           "in the bundle. Copy it there, or make a link to it.")
                       .arg(given, folder));
}

Outcome<> addProgram(Contents& contents, const FreezeRequest& request,
                     const ProgramImports& program) {
    QStringList paths;
    for (const QString& path : program.modules + program.packages) {
        paths << '/' + path;
    }
    for (const QString& given : request.data) {
        const Outcome<QString> path = placeOfData(given, program.folder);
        if (!path) {
            return path.problem();
        }
        paths << *path;
    }
    for (const QString& path : paths) {
        const QString source = program.folder + path;
        const auto skips = [&source](const QString& inner) {
            const QString entry = source + '/' + inner;
            return isHiddenPath(inner) || QFileInfo::exists(entry + "/pyvenv.cfg") ||
                   (QFileInfo(entry).isDir() && isBundle(entry));
        };
        if (const Outcome<> added = addTree(contents, "program" + path, source, skips); !added) {
            return added;
        }
    }
    return Done{};
}

/// A runtime from elsewhere must not bring this machine's files into the bundle.
Outcome<> checkLinksOf(const Runtime& runtime, const Contents& contents) {
    for (const BundleFile& file : contents) {
        if (!runtime.givenFolder.isEmpty() && isInside(file.source, runtime.givenFolder) &&
            !isInside(resolvePath(file.source), runtime.givenFolder)) {
            return failure(
                QString("The runtime is refused: its link %1 leads to %2, outside it.")
                    .arg(displayPath(file.source, runtime.givenFolder), resolvePath(file.source)));
        }
    }
    return Done{};
}

Outcome<> addRuntime(Contents& contents, const FreezePlan& plan) {
    const Runtime& runtime = plan.runtime;
    const Outcome<QByteArray> customisation = readFile(":/python/launcher/sitecustomize.py");
    if (!customisation) {
        return customisation.problem();
    }
    contents = runtime.files;
    contents.insert(runtime.libraryPlace + "/sitecustomize.py", {.bytes = *customisation});
    const bool usesTests = std::ranges::any_of(plan.program.wants, [](const Want& want) {
        return want.need != Want::Need::Guessed && isWithinModule(want.import.module, "test");
    });
    return usesTests && !runtime.testFolder.isEmpty()
               ? addTree(contents, runtime.libraryPlace + "/test", runtime.testFolder)
               : Done{};
}

} // namespace

Outcome<Gathered> gatherContents(const FreezeRequest& request, const FreezePlan& plan,
                                 const QString& scratch, JobContext& job) {
    Gathered gathered;
    Contents& contents = gathered.contents;
    SiteFiles site(plan.runtime, contents, gathered.notes);
    Outcome<> step = addRuntime(contents, plan);
    step = step ? addProgram(contents, request, plan.program) : step;
    step = step ? site.add(plan.selection, scratch, job) : step;
    if (step && request.compact) {
        job.report({.activity = "Leaving out tests and build files"});
        compact(contents, plan.runtime, plan.program.wants);
    }
    if (!step) {
        return step.problem();
    }
    job.report({.activity = "Finding shared libraries"});
    const Outcome<QStringList> libraries =
        addSharedLibraries(contents, plan.runtime, request.libraries, gathered.notes, job);
    step = libraries ? checkLinksOf(plan.runtime, contents) : libraries.problem();
    step = step ? site.rewriteRecords() : step;
    step = step ? checkNames(contents, plan.runtime.target) : step;
    if (!step) {
        return step.problem();
    }
    gathered.libraries = *libraries;
    return gathered;
}

} // namespace gccai::freeze
