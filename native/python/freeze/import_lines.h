#pragma once

// A quick look at which modules a file imports, for code that we do not parse: a library's, or
// that of a newer Python. It also finds lines that only look like imports, as in a docstring.

#include <QList>
#include <QString>

namespace gccai::freeze {

struct ImportLine {
    QString module; ///< Absolute.
    QString member; ///< What `from` takes, which may be a module too.
    int line = 0;

    [[nodiscard]] QString deepestName() const {
        return member.isEmpty() || member == "*" ? module : module + '.' + member;
    }
};

/// `path` is the file's, from the folder in which its top-level package is.
QList<ImportLine> importLinesOf(const QByteArray& source, const QString& path);

/// Makes absolute a name that starts with dots.
QString absoluteModule(const QString& name, const QString& importerPath);

} // namespace gccai::freeze
