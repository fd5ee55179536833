#pragma once

#include "native/python/syntax/scope.h"

#include <deque>

namespace gccai::python {

inline constexpr qsizetype largestSource = 8 << 20;
inline constexpr int deepestNesting = 200; ///< Of brackets, and of blocks. An `elif` is none.
inline constexpr int deepestTree = 900;    ///< Of an expression, and of a chain of `elif`.

/// One file, parsed, with every name resolved.
struct Module {
    QString name;         ///< Dotted. The program's own is `__main__`.
    QString path;         ///< As messages give it. A package with no __init__.py has none.
    QString relativePath; ///< From the main program's folder, with `/`.
    bool isPackage = false;
    QStringList lines;
    Function top;
    bool defersAnnotations = false; ///< `from __future__ import annotations`

    /// What only CPython's own compiler can make sense of, such as `\N{...}`.
    std::vector<Diagnostic> limitations;

    // They own what the tree points to.
    std::deque<Expression> expressions;
    std::deque<Statement> statements;
    std::deque<Function> functions;
    std::deque<Scope> scopes;
    std::deque<Variable> variables;

    [[nodiscard]] Diagnostic diagnostic(Position at, const QString& message) const {
        return {.path = path, .at = at, .message = message, .lineText = lines.value(at.line - 1)};
    }

    /// Its global of that name, which is made if there is none.
    Variable* global(const QString& globalName);
};

/// Fills in a module that has its name and path. The result is its first mistake, if it has one.
std::optional<Diagnostic> readModule(const QByteArray& bytes, Module& module);

/// A private name takes its class's: `__x` in `A` is `_A__x`. Any other stays as it is.
QString mangledInClass(const QString& className, const QString& name);

} // namespace gccai::python
