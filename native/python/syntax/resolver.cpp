// A name belongs to a scope if it is bound anywhere in it, even further down. So the walk only
// collects bindings and uses, and the uses are tied to variables at the end.

#include "native/python/syntax/resolver.h"

#include <QScopedValueRollback>

#include <unordered_map>

namespace gccai::python {
namespace {

enum class Access { Read, Bind, Delete, BindAndDelete };

class Resolver {
public:
    explicit Resolver(Module& module) : module_(module) {}

    void run() {
        enter(module_.top, Scope::Kind::Module);
        for (const Use& use : uses_) {
            tie(use);
        }
    }

private:
    using Kind = Expression::Kind;

    struct Use {
        Expression* name;
        Scope* scope;
        Access access;
    };

    void enter(Function& function, Scope::Kind kind) {
        Scope* scope = &module_.scopes.emplace_back(
            Scope{.kind = kind, .parent = scope_, .module = &module_, .function = &function});
        function.scope = scope;
        firstUses_[scope] = uses_.size();
        if (scope_ && scope_->kind != Scope::Kind::Module &&
            !isDeclared(scope_, function.name, Statement::Kind::Global)) {
            scope->qualifiedName = scope_->qualifiedName +
                                   (scope_->kind == Scope::Kind::Function ? ".<locals>." : ".");
        }
        scope->qualifiedName += function.name;
        const QScopedValueRollback inScope(scope_, scope);
        const QScopedValueRollback outsideLoops(isInLoop_, false);
        for (const Parameter& parameter : function.parameters) {
            if (scope->byName.contains(parameter.name->name)) {
                throw SyntaxError{parameter.name->at,
                                  QString("duplicate argument '%1' in function definition")
                                      .arg(parameter.name->name)};
            }
            note(parameter.name, Access::Bind, scope);
        }
        visit(function.body);
    }

    void visitFunction(Function& function) {
        for (const Parameter& parameter : function.parameters) {
            visit(parameter.defaultValue);
            visit(parameter.annotation);
        }
        visit(function.result);
        enter(function, Scope::Kind::Function);
    }

    bool isDeclared(const Scope* scope, const QString& name, Statement::Kind kind) {
        return declared_[scope].value(name, Statement::Kind::Pass) == kind;
    }

    void note(Expression* name, Access access, Scope* scope) {
        if (access != Access::Read && !declared_[scope].contains(name->name)) {
            variableIn(*scope, name->name);
        }
        uses_.push_back({name, scope, access});
    }

    void declare(const Statement& statement) {
        for (Expression* name : statement.targets) {
            if (scope_->kind == Scope::Kind::Module &&
                statement.kind == Statement::Kind::Nonlocal) {
                throw SyntaxError{name->at, "nonlocal declaration not allowed at module level"};
            }
            const auto isEarlierUse = [&](const Use& use) {
                return use.scope == scope_ && use.name->name == name->name;
            };
            if (!declared_[scope_].contains(name->name) &&
                std::any_of(uses_.begin() + qsizetype(firstUses_[scope_]), uses_.end(),
                            isEarlierUse)) {
                throw SyntaxError{
                    name->at, QString("name '%1' is used before this declaration").arg(name->name)};
            }
            declared_[scope_][name->name] = statement.kind;
            note(name, Access::Read, scope_);
        }
    }

    void bind(Expression* target, Access access) {
        if (!target) {
            return;
        }
        if (target->kind == Kind::Name) {
            note(target, access, scope_);
        } else if (target->kind == Kind::Attribute || target->kind == Kind::Subscript) {
            visit(target);
        } else {
            for (Expression* part : target->parts) {
                bind(part, access);
            }
        }
    }

    void visit(const Annotation& annotation) {
        const Expression* value = annotation.value;
        visit(value && value->kind == Kind::Starred ? value->parts[0] : annotation.value);
    }

    void visitItems(const Expressions& items) {
        for (Expression* item : items) {
            visit(item && item->kind == Kind::Starred ? item->parts[0] : item);
        }
    }

    Scope* outsideComprehensions() {
        Scope* scope = scope_;
        while (scope->kind == Scope::Kind::Comprehension || scope->function->name == "<genexpr>") {
            scope = scope->parent;
        }
        return scope;
    }

    void visit(Expression* expression) {
        if (!expression) {
            return;
        }
        switch (expression->kind) {
        case Kind::Name:
            return note(expression, Access::Read, scope_);
        case Kind::Starred:
            throw SyntaxError{expression->at, "cannot use starred expression here"};
        case Kind::Tuple:
        case Kind::List:
        case Kind::Set:
        case Kind::Call:
        case Kind::PatternSequence:
            return visitItems(expression->parts);
        case Kind::Walrus:
            return visitWalrus(*expression);
        case Kind::PatternAs:
            visit(expression->parts[0]);
            return bind(expression->parts[1], Access::Bind);
        case Kind::ListComprehension:
        case Kind::SetComprehension:
        case Kind::DictComprehension:
            return visitComprehension(*expression->function);
        case Kind::Yield:
        case Kind::YieldFrom:
            if (scope_->kind != Scope::Kind::Function) {
                throw SyntaxError{expression->at, "'yield' cannot stand here"};
            }
            scope_->isGenerator = true;
            break;
        case Kind::Await:
            if (!outsideComprehensions()->function->isAsync &&
                scope_->function->name != "<genexpr>") {
                throw SyntaxError{expression->at, "'await' outside async function"};
            }
            break;
        default:
            break;
        }
        for (Expression* part : expression->parts) {
            visit(part);
        }
        if (expression->function) {
            visitFunction(*expression->function);
        }
    }

    // It binds outside the comprehensions that it is in.
    void visitWalrus(const Expression& walrus) {
        Scope* owner = outsideComprehensions();
        Expression* name = walrus.parts[0];
        if (owner != scope_ &&
            (owner->kind == Scope::Kind::Class || scope_->byName.contains(name->name))) {
            throw SyntaxError{name->at,
                              QString("a comprehension cannot bind '%1' here").arg(name->name)};
        }
        visit(walrus.parts[1]);
        if (!declared_[owner].contains(name->name)) {
            variableIn(*owner, name->name);
        }
        uses_.push_back({name, scope_, Access::Bind});
    }

    // Its first iterable is evaluated outside it.
    void visitComprehension(Function& function) {
        Expression* iterable = std::exchange(function.body[0]->value, nullptr);
        visit(iterable);
        enter(function, Scope::Kind::Comprehension);
        function.body[0]->value = iterable;
    }

    void checkPlace(const Statement& statement) const {
        using enum Statement::Kind;
        if ((statement.kind == Break || statement.kind == Continue) && !isInLoop_) {
            throw SyntaxError{statement.at, statement.kind == Break
                                                ? "'break' outside loop"
                                                : "'continue' not properly in loop"};
        }
        if (statement.kind == Return && scope_->kind != Scope::Kind::Function) {
            throw SyntaxError{statement.at, "'return' outside function"};
        }
        if (statement.name == "*" && scope_->kind != Scope::Kind::Module) {
            throw SyntaxError{statement.at, "import * only allowed at module level"};
        }
    }

    void visit(const Block& block) {
        for (const Statement* statement : block) {
            visit(*statement);
        }
    }

    void visit(const Statement& statement) {
        using enum Statement::Kind;
        checkPlace(statement);
        if (statement.kind == Global || statement.kind == Nonlocal) {
            return declare(statement);
        }
        visitItems(statement.decorators);
        visitItems(statement.arguments);
        visit(statement.value);
        visit(statement.extra);
        visit(statement.annotation);
        if (statement.kind == Def) {
            visitFunction(*statement.function);
        } else if (statement.kind == Class) {
            enter(*statement.function, Scope::Kind::Class);
        }
        for (Expression* target : statement.targets) {
            bind(target, statement.kind == Delete ? Access::Delete : Access::Bind);
        }
        {
            const QScopedValueRollback inLoop(isInLoop_, isInLoop_ || statement.kind == For ||
                                                             statement.kind == While);
            visit(statement.body);
        }
        for (const Clause& clause : statement.clauses) {
            visit(clause.test);
            bind(clause.target, Access::BindAndDelete);
            visit(clause.guard);
            visit(clause.body);
        }
        visit(statement.otherwise);
        visit(statement.finally);
    }

    // Code inside a class's functions and comprehensions does not see the class's variables.
    Variable* lookUp(const QString& name, Scope* from) {
        for (Scope* scope = from; scope->kind != Scope::Kind::Module; scope = scope->parent) {
            if (scope != from && scope->kind == Scope::Kind::Class) {
                if (name == "__class__") {
                    return variableIn(*scope, name);
                }
            } else if (isDeclared(scope, name, Statement::Kind::Global)) {
                break;
            } else if (Variable* variable = scope->byName.value(name)) {
                return variable;
            }
        }
        return module_.global(name);
    }

    static void capture(Variable* variable, Scope* user) {
        for (Scope* frame = user->frame(); frame != variable->scope->frame();
             frame = frame->parent->frame()) {
            variable->isCaptured = true;
            if (!variable->isGlobal() && std::ranges::count(frame->freeVariables, variable) == 0) {
                frame->freeVariables.push_back(variable);
            }
        }
    }

    void tie(const Use& use) {
        const QString& name = use.name->name;
        Variable* variable = lookUp(name, use.scope);
        if (variable->isGlobal() && isDeclared(use.scope, name, Statement::Kind::Nonlocal)) {
            throw SyntaxError{use.name->at,
                              QString("no binding for nonlocal '%1' found").arg(name)};
        }
        use.name->variable = variable;
        variable->bindingCount +=
            use.access == Access::Bind || use.access == Access::BindAndDelete ? 1 : 0;
        variable->isDeleted |= use.access == Access::Delete || use.access == Access::BindAndDelete;
        capture(variable, use.scope);
        if (variable->scope == use.scope && use.scope->kind == Scope::Kind::Class) {
            use.name->fallback = module_.global(name);
            capture(use.name->fallback, use.scope);
        }
        if (name == "super" && use.scope->kind != Scope::Kind::Class) {
            for (Scope* scope = use.scope; scope; scope = scope->parent) {
                if (scope->kind == Scope::Kind::Class) {
                    return capture(variableIn(*scope, "__class__"), use.scope);
                }
            }
        }
    }

    Module& module_;
    Scope* scope_ = nullptr;
    bool isInLoop_ = false;
    std::vector<Use> uses_;
    std::unordered_map<const Scope*, size_t> firstUses_;
    std::unordered_map<const Scope*, QHash<QString, Statement::Kind>> declared_;
};

} // namespace

Variable* variableIn(Scope& scope, const QString& name) {
    Variable*& variable = scope.byName[name];
    if (!variable) {
        variable = &scope.module->variables.emplace_back(Variable{.name = name, .scope = &scope});
        scope.variables.push_back(variable);
    }
    return variable;
}

void resolveNames(Module& module) {
    Resolver(module).run();
}

} // namespace gccai::python
