#include "core/staging/staged_unit.h"

#include "core/files/file_io.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai {
namespace {

/// Each include folder gets its staged twin just before it, so the order of the search is kept.
QStringList withStagedIncludes(const QStringList& flags, const QString& directory,
                               const QString& folder) {
    static const QRegularExpression namesPath("^(-I|-iquote|-idirafter|-include|-imacros)(.*)$");
    QStringList result;
    for (qsizetype index = 0; index < flags.size(); ++index) {
        const QRegularExpressionMatch match = namesPath.match(flags[index]);
        if (!match.hasMatch()) {
            result << flags[index];
            continue;
        }
        const QString option = match.captured(1);
        const QString path = match.captured(2).isEmpty() ? flags.value(++index) : match.captured(2);
        const QFileInfo twin(folder + QDir::cleanPath(QDir(directory).absoluteFilePath(path)));
        if (twin.exists()) {
            result << option << twin.filePath();
        }
        if (!twin.isFile()) {
            result << option << path;
        }
    }
    return result;
}

} // namespace

QString inputPathOf(const Unit& unit) {
    return QDir::cleanPath(QDir(unit.directory).absoluteFilePath(unit.input));
}

Outcome<Unit> stageUnit(const Unit& unit, const Texts& files, const QString& folder) {
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (const Outcome<> written = writeCacheFile(folder + file.key(), *file); !written) {
            return written.problem();
        }
    }
    Unit staged = unit;
    staged.input = folder + inputPathOf(unit);
    if (files.size() > 1) {
        staged.projectFlags = withStagedIncludes(unit.projectFlags, unit.directory, folder);
        staged.userFlags = withStagedIncludes(unit.userFlags, unit.directory, folder);
    }
    staged.projectFlags =
        QStringList{"-iquote", QFileInfo(inputPathOf(unit)).path()} + staged.projectFlags;
    staged.userFlags << "-ffile-prefix-map=" + folder + '=';
    return staged;
}

void unstage(Diagnostics& diagnostics, const QString& folder) {
    const auto restore = [&folder](QString& file) {
        if (file.startsWith(folder + '/')) {
            file = resolvePath(file.mid(folder.size()));
        }
    };
    for (Diagnostic& diagnostic : diagnostics) {
        restore(diagnostic.file);
        diagnostic.message.remove(folder);
        for (FixIt& fixIt : diagnostic.fixIts) {
            restore(fixIt.file);
        }
        for (PathStep& step : diagnostic.path) {
            restore(step.file);
        }
    }
}

} // namespace gccai
