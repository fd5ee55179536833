#pragma once

#include "native/python/syntax/diagnostic.h"

#include <QByteArray>

#include <vector>

namespace gccai::python {

/// A line of Python.
struct Origin {
    int module = 0; ///< An index into Program::modules.
    int line = 0;   ///< 0 for C that comes from none.
};

struct InferredType {
    Origin origin;  ///< Where the name is first bound.
    QString scope;  ///< As "Body.move", or "<module>".
    QString name;   ///< Of a variable or an attribute; "return" for a function's result.
    QString type;   ///< As "list[float]".
    QString heldAs; ///< In C: "double", "bool" or "Value".
};

/// What a back end makes of a program.
struct Translation {
    std::vector<Diagnostic> refusals; ///< In the order of the source. With any, the rest is empty.
    std::vector<Diagnostic> cautions; ///< Where the result may differ from CPython's.
    QByteArray code;                  ///< One C file that holds all it needs, its runtime too.
    std::vector<Origin> origins;      ///< One for each line of `code`.
    std::vector<InferredType> types;

    struct CFunction {
        QString name; ///< In Python, as "Body.move" or "<module>".
        QString symbol;
        Origin origin;
    };

    std::vector<CFunction> functions;
};

} // namespace gccai::python
