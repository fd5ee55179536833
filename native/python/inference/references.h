#pragma once

#include "native/python/library/library.h"
#include "native/python/syntax/program.h"

#include <unordered_map>
#include <unordered_set>

namespace gccai::python {

/// What a name, or a module's attribute, stands for before the program runs.
struct Reference {
    enum class Kind {
        Nothing,  ///< It is computed as the program runs.
        Variable, ///< `variable`
        Module,   ///< `name`. A module is no value: it only leads to its attributes.
        Builtin,  ///< `builtin` or `type`
        Text,     ///< `name`, as for `__name__`
        Typing, ///< `name`, of the module `typing`; or empty, for an alias. It is no value either.
        Missing ///< `name`: CPython may have it, and we do not.
    };

    Kind kind = Kind::Nothing;
    QString name;
    Variable* variable = nullptr;
    const Builtin* builtin = nullptr;
    const BuiltinClass* type = nullptr;
};

bool isBuiltInModule(const QString& name);

/// The first statement's string; null if it is none.
QString docOf(const Function& function);

class References {
public:
    explicit References(Program& program);

    [[nodiscard]] Reference of(const Expression& expression) const;
    [[nodiscard]] Reference of(Variable& variable) const;
    [[nodiscard]] Reference inModule(const QString& module, const QString& name) const;

    /// What a global means while it is unbound; Nothing if that is a NameError.
    [[nodiscard]] Reference behindGlobal(const Variable& global) const;

    /// What a `from` binds: each variable, with the name that it takes.
    [[nodiscard]] std::vector<std::pair<Variable*, QString>> boundBy(const Statement& import) const;

    /// Through `from` imports. Null unless that is the only statement to bind it.
    [[nodiscard]] const Statement* classStatementOf(const Expression& expression) const;

    /// It assigns a type to a name, for annotations alone.
    [[nodiscard]] bool makesAlias(const Statement& statement) const;

    /// Without those that are only for type checkers.
    [[nodiscard]] Expressions decoratorsOf(const Statement& statement) const;

    /// Without `typing.cast(T, ...)` or the `[T]` after a generic class.
    [[nodiscard]] const Expression& withoutTyping(const Expression& expression) const;

private:
    void noteBinding(const Statement& statement, Module& module);
    [[nodiscard]] Reference resolve(Variable& variable) const;
    [[nodiscard]] bool isGeneric(const Expression& expression) const;
    [[nodiscard]] bool isType(const Expression& expression) const;

    struct Binding {
        const Statement* statement;
        QString importedName;
    };

    Program& program_;
    std::unordered_map<const Variable*, std::vector<Binding>> bindings_;
    std::unordered_map<const Statement*, std::vector<std::pair<Variable*, QString>>> imported_;
    mutable std::unordered_set<const Variable*> beingResolved_;
    mutable std::unordered_map<const Variable*, Reference> resolved_;
    mutable int cycleCount_ = 0;
};

} // namespace gccai::python
