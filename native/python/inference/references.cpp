#include "native/python/inference/references.h"

#include "native/python/syntax/lexer.h"
#include "native/python/syntax/walk.h"

namespace gccai::python {
namespace {

// Those of CPython's built-ins that are neither in the library nor special forms of the compiler.
bool isMissingBuiltin(const QString& name) {
    static const QStringList names =
        QString("aiter anext breakpoint bytearray bytes compile complex copyright credits dir eval "
                "exec "
                "globals help license locals memoryview vars setattr delattr "
                "BaseExceptionGroup BlockingIOError BytesWarning ChildProcessError "
                "ConnectionAbortedError "
                "EncodingWarning ExceptionGroup FutureWarning ImportWarning "
                "IndentationError "
                "PendingDeprecationWarning ProcessLookupError ReferenceError ResourceWarning "
                "StopAsyncIteration SyntaxWarning TabError UnicodeTranslateError UnicodeWarning "
                "NotImplemented Ellipsis")
            .split(' ');
    return names.contains(name) || (name.startsWith("__") && name.endsWith("__"));
}

} // namespace

bool isBuiltInModule(const QString& name) {
    return name == "sys" || name == "math" || name == "time" || name == "typing" ||
           name == "__future__";
}

QString docOf(const Function& function) {
    const Statement* first = function.body.empty() ? nullptr : function.body[0];
    const bool isDoc = first && first->kind == Statement::Kind::Evaluate &&
                       first->value->kind == Expression::Kind::String;
    return isDoc ? QString("") + fromCodePoints(first->value->text) : QString();
}

References::References(Program& program) : program_(program) {
    // The last module first, so that `import *` can hand on what it has itself taken so.
    for (size_t index = program.modules.size(); index-- > 0;) {
        Module& module = *program.modules[index];
        Walk{.onStatement =
                 [&](const Statement& statement) {
                     noteBinding(statement, module);
                     return true;
                 },
             .entersFunctions = true}
            .over(module.top.body);
    }
    // `module.name = ...` binds too.
    for (const auto& module : program.modules) {
        for (const Statement& statement : module->statements) {
            Walk{.onExpression = [&](const Expression& target) {
                const Reference owner =
                    target.kind == Expression::Kind::Attribute ? of(*target.parts[0]) : Reference();
                if (Module* own = owner.kind == Reference::Kind::Module ? program.find(owner.name)
                                                                        : nullptr) {
                    bindings_[own->global(target.name)].push_back({&statement, {}});
                }
                return target.kind != Expression::Kind::Attribute &&
                       target.kind != Expression::Kind::Subscript;
            }}.over(statement.targets);
        }
    }
    resolved_.clear();
}

void References::noteBinding(const Statement& statement, Module& module) {
    if (statement.kind != Statement::Kind::ImportFrom) {
        if (statement.target() && statement.target()->variable) {
            bindings_[statement.target()->variable].push_back({&statement, {}});
        }
        return;
    }
    QStringList names = {statement.name};
    const Module* own = program_.find(statement.module);
    if (statement.name == "*") {
        names = own ? publicNamesOf(*own) : Library::carried().namesIn(statement.module);
    }
    if (statement.name == "*" && own && !own->top.scope->byName.contains("__all__")) {
        for (const Variable* handedOn : own->top.scope->variables) {
            if (handedOn->bindingCount == 0 && bindings_.contains(handedOn) &&
                !handedOn->name.startsWith('_')) {
                names.append(handedOn->name);
            }
        }
    }
    for (const QString& name : names) {
        Variable* variable =
            statement.target() ? statement.target()->variable : module.global(name);
        imported_[&statement].emplace_back(variable, name);
        bindings_[variable].push_back({&statement, name});
    }
}

std::vector<std::pair<Variable*, QString>> References::boundBy(const Statement& import) const {
    const auto found = imported_.find(&import);
    return found == imported_.end() ? decltype(found->second)() : found->second;
}

Reference References::behindGlobal(const Variable& global) const {
    const Module& module = *global.scope->module;
    const Library& library = Library::carried();
    if (global.name == "__name__") {
        return {.kind = Reference::Kind::Text, .name = module.name};
    }
    if (global.name == "__doc__" && !docOf(module.top).isNull()) {
        return {.kind = Reference::Kind::Text, .name = docOf(module.top)};
    }
    if (const BuiltinClass* type = library.globalClass(global.name)) {
        return {.kind = Reference::Kind::Builtin, .name = global.name, .type = type};
    }
    if (const Builtin* builtin = library.find(global.name);
        builtin && !library.classNamed(global.name)) {
        return {.kind = Reference::Kind::Builtin, .name = global.name, .builtin = builtin};
    }
    return {.kind =
                isMissingBuiltin(global.name) ? Reference::Kind::Missing : Reference::Kind::Nothing,
            .name = global.name};
}

// In a package, an answer that was found inside a cycle holds only there.
Reference References::of(Variable& variable) const {
    if (const auto known = resolved_.find(&variable); known != resolved_.end()) {
        return known->second;
    }
    if (!beingResolved_.insert(&variable).second) {
        ++cycleCount_;
        return {.kind = Reference::Kind::Variable, .variable = &variable};
    }
    const int cyclesBefore = cycleCount_;
    const Reference reference = resolve(variable);
    beingResolved_.erase(&variable);
    if (cycleCount_ == cyclesBefore || beingResolved_.empty() ||
        !variable.scope->module->isPackage) {
        resolved_[&variable] = reference;
    }
    return reference;
}

Reference References::resolve(Variable& variable) const {
    const Reference plain = {.kind = Reference::Kind::Variable, .variable = &variable};
    const auto found = bindings_.find(&variable);
    if (found == bindings_.end()) {
        const Reference behind = variable.isGlobal() && variable.bindingCount == 0
                                     ? behindGlobal(variable)
                                     : Reference();
        return behind.kind == Reference::Kind::Nothing ? plain : behind;
    }
    if (int(found->second.size()) < variable.bindingCount) {
        return plain;
    }
    std::optional<Reference> common;
    for (const auto& [statement, importedName] : found->second) {
        Reference each = plain;
        if (statement->kind == Statement::Kind::Import) {
            each = {.kind = Reference::Kind::Module, .name = statement->name};
        } else if (statement->kind == Statement::Kind::ImportFrom) {
            each = inModule(statement->module, importedName);
        } else if (statement->kind == Statement::Kind::Assign ||
                   statement->kind == Statement::Kind::Annotate) {
            const bool isAlias = statement->value && statement->targets.size() == 1 &&
                                 statement->target()->variable == &variable &&
                                 isType(*statement->value);
            each.kind = isAlias ? Reference::Kind::Typing : each.kind;
        }
        const bool isNoValue =
            each.kind == Reference::Kind::Module || each.kind == Reference::Kind::Typing;
        if (!isNoValue || (common && (common->kind != each.kind || common->name != each.name))) {
            return plain;
        }
        common = each;
    }
    return *common;
}

Reference References::inModule(const QString& module, const QString& name) const {
    const QString fullName = module + '.' + name;
    if (Module* own = program_.find(module)) {
        Variable* global = own->global(name);
        const Reference reference = of(*global);
        const bool isBound = global->bindingCount > 0 || bindings_.contains(global);
        // `from . import part`, in a package's own file, finds nothing there but itself.
        const bool isPart = !isBound || beingResolved_.contains(global);
        if (isPart && program_.find(fullName)) {
            return {.kind = Reference::Kind::Module, .name = fullName};
        }
        return isBound || name.startsWith("__")
                   ? reference
                   : Reference{.kind = Reference::Kind::Variable, .variable = global};
    }
    if (module == "typing" || module == "__future__") {
        return {.kind = Reference::Kind::Typing, .name = name};
    }
    const Builtin* builtin = isBuiltInModule(module) ? Library::carried().find(fullName) : nullptr;
    return {.kind = builtin ? Reference::Kind::Builtin : Reference::Kind::Missing,
            .name = fullName,
            .builtin = builtin};
}

Reference References::of(const Expression& expression) const {
    if (expression.kind == Expression::Kind::Name) {
        return of(*expression.variable);
    }
    if (expression.kind == Expression::Kind::Attribute) {
        if (const Reference owner = of(*expression.parts[0]);
            owner.kind == Reference::Kind::Module) {
            return inModule(owner.name, expression.name);
        }
    }
    return {};
}

const Statement* References::classStatementOf(const Expression& expression) const {
    const Variable* variable = of(expression).variable;
    if (!variable && expression.kind == Expression::Kind::Attribute) {
        const Statement* outer = classStatementOf(*expression.parts[0]);
        variable = outer ? outer->function->scope->byName.value(expression.name) : nullptr;
    }
    for (size_t step = 0; variable && step < deepestNesting; ++step) {
        const auto found = bindings_.find(variable);
        if (found == bindings_.end() || found->second.size() > 1 || variable->bindingCount > 1) {
            return nullptr;
        }
        const auto& [statement, importedName] = found->second[0];
        if (statement->kind == Statement::Kind::Class) {
            return statement;
        }
        variable = statement->kind == Statement::Kind::ImportFrom
                       ? inModule(statement->module, importedName).variable
                   : statement->kind == Statement::Kind::Assign ? of(*statement->value).variable
                                                                : nullptr;
    }
    return nullptr;
}

// A class that takes `[T]`.
bool References::isGeneric(const Expression& expression) const {
    static const QStringList builtIn = {"list",  "dict", "set",      "frozenset",
                                        "tuple", "type", "enumerate"};
    const Statement* statement = classStatementOf(expression);
    if (!statement) {
        return of(expression).type && builtIn.contains(of(expression).name);
    }
    const auto isSubscript = [](const Expression* base) {
        return base->kind == Expression::Kind::Subscript;
    };
    return decoratorsOf(*statement).empty() &&
           std::ranges::any_of(statement->arguments, isSubscript);
}

bool References::isType(const Expression& expression) const {
    static const QStringList makers = {"TypeVar", "ParamSpec", "TypeVarTuple"};
    switch (expression.kind) {
    case Expression::Kind::Subscript:
        return isGeneric(*expression.parts[0]) || isType(*expression.parts[0]);
    case Expression::Kind::Binary:
        return expression.op == Operator::BitOr &&
               (isType(*expression.parts[0]) || isType(*expression.parts[1]));
    case Expression::Kind::Call:
        return isType(*expression.parts[0]) && makers.contains(of(*expression.parts[0]).name);
    default:
        return of(expression).kind == Reference::Kind::Typing && !isTypeCheckingTest(expression);
    }
}

bool References::makesAlias(const Statement& statement) const {
    return statement.value && statement.target() &&
           statement.target()->kind == Expression::Kind::Name &&
           of(*statement.target()).kind == Reference::Kind::Typing;
}

Expressions References::decoratorsOf(const Statement& statement) const {
    static const QStringList forTypeCheckers = {"final", "overload", "no_type_check"};
    Expressions decorators = statement.decorators;
    std::erase_if(decorators, [&](const Expression* decorator) {
        const Reference reference = of(*decorator);
        return reference.kind == Reference::Kind::Typing &&
               forTypeCheckers.contains(reference.name);
    });
    return decorators;
}

const Expression& References::withoutTyping(const Expression& expression) const {
    if (expression.kind == Expression::Kind::Subscript && isGeneric(*expression.parts[0])) {
        return *expression.parts[0];
    }
    if (expression.kind == Expression::Kind::Call && expression.parts.size() == 3) {
        const Reference callee = of(*expression.parts[0]);
        const Expression::Kind given = expression.parts[2]->kind;
        if (callee.kind == Reference::Kind::Typing && callee.name == "cast" &&
            given != Expression::Kind::Keyword && given != Expression::Kind::Starred) {
            return withoutTyping(*expression.parts[2]);
        }
    }
    return expression;
}

} // namespace gccai::python
