#include "core/project/python_files.h"

#include "core/project/project_loader.h"

#include <QDir>
#include <QDirIterator>

namespace gccai {
namespace {

constexpr int mostEntriesSearchedForPython = 5000;

/// What it holds was installed or generated, and is not the user's.
bool isEnvironment(const QFileInfo& folder) {
    static const QStringList names{"__pycache__", "site-packages", "node_modules"};
    return names.contains(folder.fileName()) || folder.suffix() == "app" ||
           QFile::exists(folder.filePath() + "/_bundle") ||
           QFile::exists(folder.filePath() + "/pyvenv.cfg") ||
           QFile::exists(folder.filePath() + "/conda-meta");
}

} // namespace

bool isPythonFile(const QString& path) {
    return path.endsWith(".py", Qt::CaseInsensitive) || path.endsWith(".pyw", Qt::CaseInsensitive);
}

QString PythonFiles::mainFile() const {
    const auto rank = [](const QString& path) {
        const QString name = QFileInfo(path).fileName();
        return std::tuple(path.count('/'), name != "__main__.py" && name != "main.py",
                          name.startsWith('_') || name == "setup.py");
    };
    return *std::ranges::min_element(paths, {}, rank);
}

PythonFiles findPythonFiles(const QString& path) {
    if (!QFileInfo(path).isDir()) {
        const bool isPython = isPythonFile(path) && QFileInfo(path).isFile();
        return isPython ? PythonFiles{.paths = {path}, .isAll = true} : PythonFiles();
    }
    PythonFiles found;
    bool mayHaveC = !findCompileDatabase(path).isEmpty();
    QStringList folders{path};
    int entriesSeen = 0;
    while (!folders.isEmpty() && entriesSeen < mostEntriesSearchedForPython) {
        QDirIterator entries(folders.takeFirst(), QDir::AllEntries | QDir::NoDotAndDotDot);
        while (entries.hasNext() && ++entriesSeen < mostEntriesSearchedForPython) {
            const QFileInfo entry = entries.nextFileInfo();
            mayHaveC |= entry.isFile() && isSourceFile(entry.fileName());
            if (entry.isFile() && isPythonFile(entry.fileName())) {
                found.paths << entry.filePath();
            } else if (entry.isDir() && !entry.isSymLink() && !isEnvironment(entry)) {
                folders << entry.filePath();
            }
        }
    }
    std::ranges::sort(found.paths, {},
                      [](const QString& file) { return std::pair(file.count('/'), file); });
    found.isAll = !found.paths.isEmpty() && !mayHaveC && entriesSeen < mostEntriesSearchedForPython;
    return found;
}

} // namespace gccai
