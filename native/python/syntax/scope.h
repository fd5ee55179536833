#pragma once

#include "native/python/syntax/tree.h"

#include <QHash>

namespace gccai::python {

struct Module;

struct Variable {
    QString name;
    Scope* scope = nullptr;
    int bindingCount = 0;    ///< A global with none is a built-in, or comes from elsewhere.
    bool isCaptured = false; ///< Another frame uses it. Unless it is global, it needs a cell.
    bool isDeleted = false;  ///< By `del`, or as the end of an `except ... as` does.

    [[nodiscard]] bool isGlobal() const;
};

/// Classes and comprehensions run in the frame around them. Each run of one has fresh variables.
/// A class whose methods use `super` or `__class__` has a captured variable named `__class__`.
struct Scope {
    enum class Kind { Module, Function, Class, Comprehension };

    Kind kind = Kind::Module;
    Scope* parent = nullptr;
    Module* module = nullptr;
    Function* function = nullptr;
    QString qualifiedName;
    std::vector<Variable*> variables; ///< Parameters first.
    QHash<QString, Variable*> byName;

    // Only a module and a function have these.
    std::vector<Variable*> freeVariables; ///< The cells that it, or a function in it, is handed.
    bool isGenerator = false;

    /// The module or function that runs it, which may be itself.
    [[nodiscard]] Scope* frame() {
        return kind == Kind::Module || kind == Kind::Function ? this : parent->frame();
    }
};

inline bool Variable::isGlobal() const {
    return scope->kind == Scope::Kind::Module;
}

} // namespace gccai::python
