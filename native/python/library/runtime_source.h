#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

#include <vector>

namespace gccai::python {

/// The C of native/python/runtime, cut into its top-level pieces. It relies on clang-format's
/// layout.
class RuntimeSource {
public:
    struct Piece {
        QString name;     ///< Of a function, a variable or a macro. A type or a directive has none.
        QString comment;  ///< The lines directly above it.
        QString text;     ///< Empty for a comment that stands alone.
        QStringList uses; ///< Every identifier in it.
        std::vector<std::pair<QString, QString>>
            operations; ///< Of a Type: "->hash", and its function.
        bool isMacro = false;
    };

    struct File {
        QString path;
        std::vector<Piece> pieces;
    };

    /// That which this program carries.
    static const RuntimeSource& carried();

    [[nodiscard]] const std::vector<File>& files() const { return files_; }

    [[nodiscard]] bool defines(const QString& name) const { return piecesByName_.contains(name); }

    /// The lines of all that this C code reaches, in an order that compiles.
    [[nodiscard]] QStringList neededBy(const QString& code) const;

private:
    RuntimeSource();
    void add(const QString& path, QSet<QString>& seen);
    [[nodiscard]] QSet<QString> namesReachedFrom(const QString& code) const;

    std::vector<File> files_; ///< Each header before those that include it.
    QHash<QString, std::vector<const Piece*>> piecesByName_;
};

} // namespace gccai::python
