#pragma once

#include <QString>

namespace gccai::python {

struct Position {
    int line = 0;   ///< From 1.
    int column = 0; ///< From 1, in code points.

    bool operator==(const Position&) const = default;
};

/// Something to say about a place in a Python file.
struct Diagnostic {
    QString path;
    Position at;
    QString message;
    QString lineText;

    /// "FILE:LINE:COLUMN: KIND: MESSAGE", then the line, and a caret under the place.
    [[nodiscard]] QString spelled(const QString& kind = "error") const;
};

/// Thrown inside the front end, which stops at the first mistake.
struct SyntaxError {
    Position at;
    QString message;
};

} // namespace gccai::python
