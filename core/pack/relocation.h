#pragma once

#include "core/files/json_fwd.h"
#include "core/jobs/outcome.h"

#include <QByteArray>

#include <vector>

namespace gccai::pack {

/// Rewrites the absolute paths in a record for a project that lies somewhere else now. A path is
/// found by itself, in a flag such as `-I/path`, in a message or in a shell line.
class Relocation {
public:
    struct Move {
        QString from;
        QString to;
        bool takesContents = true; ///< Otherwise, paths below `from` stay as they are.
    };

    explicit Relocation(std::vector<Move> moves);

    [[nodiscard]] QString inText(const QString& text) const;

    /// Quotes each new path as its place in the line requires.
    [[nodiscard]] QString inShellLine(const QString& line) const;

    /// A line that is not JSON, or that names nothing that moved, keeps its bytes.
    [[nodiscard]] Outcome<QByteArray> inJsonLines(const QByteArray& lines) const;

private:
    [[nodiscard]] const Move* moveAt(const QString& text, qsizetype place) const;
    bool relocate(Json& json, const std::string& key) const;

    std::vector<Move> moves_; ///< The longest first.
};

} // namespace gccai::pack
