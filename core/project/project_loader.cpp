#include "core/project/project_loader.h"

#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "core/project/compile_database.h"
#include "core/project/compiler_flags.h"
#include "core/project/python_files.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

namespace gccai {
namespace {

constexpr int folderEntryLimit = 1'000'000;
constexpr auto wherePythonBelongs = "Python files belong to Native mode, and to gcc-ai py.";

/// Hidden folders, linked folders and CMake's build trees hold no sources of the user's.
Outcome<QStringList> findSources(const QString& root) {
    QStringList sources;
    QStringList folders{root};
    qsizetype entriesSeen = 0;
    while (!folders.isEmpty()) {
        const QFileInfoList entries =
            QDir(folders.takeLast()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
        entriesSeen += entries.size();
        if (entriesSeen > folderEntryLimit || sources.size() > unitLimit) {
            return failure(
                QString("%1 holds more than the limit of %2, or of %3 in all.")
                    .arg(root, counted(unitLimit, "source"), counted(folderEntryLimit, "file")));
        }
        for (const QFileInfo& entry : entries) {
            if (entry.isFile() && isSourceFile(entry.fileName())) {
                sources.append(entry.filePath());
            } else if (entry.isDir() && !entry.isSymLink() && entry.fileName() != "CMakeFiles" &&
                       !QFile::exists(entry.filePath() + "/CMakeCache.txt")) {
                folders.append(entry.filePath());
            }
        }
    }
    sources.sort();
    return sources;
}

Project projectOf(const QStringList& sources, const QString& directory, const QStringList& flags) {
    Project project;
    for (const QString& source : sources) {
        project.units.push_back({.source = resolvePath(source),
                                 .input = source,
                                 .directory = directory,
                                 .projectFlags = flags});
    }
    return project;
}

Outcome<Project> readFolder(const QString& folder, const QString& directory) {
    const Outcome<QStringList> sources = findSources(folder);
    if (!sources) {
        return sources.problem();
    }
    QStringList flags{"-iquote", folder};
    if (QFileInfo(folder + "/include").isDir()) {
        flags << "-I" << folder + "/include";
    }
    return projectOf(*sources, directory, flags);
}

Outcome<Project> readSources(const QStringList& sources, const QString& directory,
                             const QString& language) {
    for (const QString& source : sources) {
        if (!QFileInfo(source).isFile()) {
            return failure(QString("%1 is not a file.").arg(source));
        }
        if (language.isEmpty() && isPythonFile(source)) {
            return failure(QString("GCC does not compile %1. %2").arg(source, wherePythonBelongs));
        }
        if (language.isEmpty() && !isSourceFile(source)) {
            return failure(QString("%1 is not named as C or C++ source. To compile it all the "
                                   "same, add the flag -x c or -x c++.")
                               .arg(source));
        }
    }
    return projectOf(sources, directory, {});
}

Outcome<Project> readUnits(const Program& program, const QString& directory,
                           const QString& language) {
    if (program.project.isEmpty()) {
        return readSources(program.sources, directory, language);
    }
    if (const QString database = findCompileDatabase(program.project); !database.isEmpty()) {
        return readCompileDatabase(database);
    }
    return QFileInfo(program.project).isDir() ? readFolder(program.project, directory)
                                              : readSources({program.project}, directory, language);
}

QString commonFolder(const std::vector<Unit>& units) {
    QString folder = QFileInfo(units.front().source).path();
    for (const Unit& unit : units) {
        while (folder != "/" && !unit.source.startsWith(folder + '/')) {
            folder = QFileInfo(folder).path();
        }
    }
    return folder;
}

/// A compile that is listed twice counts once; another compile of the same file gets a number.
void labelUnits(Project& project) {
    QHash<QString, QList<Unit>> compilesOf;
    std::vector<Unit> distinct;
    for (const Unit& unit : project.units) {
        QList<Unit>& compiles = compilesOf[unit.source];
        if (compiles.contains(unit)) {
            continue;
        }
        compiles.append(unit);
        distinct.push_back(unit);
        distinct.back().label = displayPath(unit.source, project.root) +
                                (compiles.size() > 1 ? QString(" (%1)").arg(compiles.size()) : "");
    }
    project.units = std::move(distinct);
}

Outcome<SortedFlags> readUserFlags(const QStringList& flags, const QString& directory) {
    const Outcome<QStringList> words = expandResponseFiles(flags, directory);
    if (!words) {
        return words.problem();
    }
    SortedFlags sorted = sortFlags(*words);
    static const QRegularExpression linkInput(R"(\.(o|a|so)(\.[\d.]+)?$)");
    for (const QString& input : sorted.inputs) {
        if (!input.contains(linkInput)) {
            return failure(QString("%1 is among GCC's flags, and is not one. Name sources with "
                                   "--source or --project.")
                               .arg(input));
        }
    }
    if (!sorted.foreign.isEmpty()) {
        return failure(QString("%1 is a flag for Clang or for C++ modules, which cannot be used.")
                           .arg(sorted.foreign.first()));
    }
    return sorted;
}

} // namespace

QString findCompileDatabase(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        return path.endsWith(".json", Qt::CaseInsensitive) ? path : QString();
    }
    for (const char* place : {"/compile_commands.json", "/build/compile_commands.json"}) {
        if (QFileInfo(path + place).isFile()) {
            return resolvePath(path + place);
        }
    }
    return {};
}

Outcome<Project> loadProject(const Program& program) {
    const QFileInfo anchor(program.anchor());
    if (!anchor.exists()) {
        return failure(QString("%1 does not exist.").arg(program.anchor()));
    }
    const QString home = program.home();
    const QString directory = program.workingDirectory();
    const Outcome<SortedFlags> flags = readUserFlags(program.flags, directory);
    if (!flags) {
        return flags.problem();
    }
    Outcome<Project> project = readUnits(program, directory, flags->language);
    if (!project) {
        return project;
    }
    if (project->units.empty()) {
        QStringList reasons = project->notes.mid(0, 5);
        if (!findPythonFiles(program.anchor()).paths.isEmpty()) {
            reasons << wherePythonBelongs;
        }
        return failure(
            (QStringList{program.anchor() + " has no C or C++ source."} + reasons).join(' '));
    }
    for (Unit& unit : project->units) {
        unit.userFlags = flags->kept;
        unit.language = flags->language.isEmpty() ? unit.language : flags->language;
    }
    for (const QString& word : flags->keptAndInputs) {
        project->linkFlags.append(flags->inputs.contains(word) ? resolvePath(word, directory)
                                                               : word);
    }
    project->root = commonFolder(project->units);
    if (anchor.isDir() && project->root.startsWith(home + '/')) {
        project->root = home;
    }
    labelUnits(*project);
    return project;
}

} // namespace gccai
