#include "native/python/syntax/walk.h"

#include "native/python/syntax/scope.h"

namespace gccai::python {

void Walk::over(const Block& block) const {
    for (const Statement* statement : block) {
        over(*statement);
    }
}

void Walk::over(const Statement& statement) const {
    if (!onStatement(statement)) {
        return;
    }
    over(statement.decorators);
    over(statement.arguments);
    over(statement.value);
    over(statement.extra);
    if (statement.function) {
        over(*statement.function);
    }
    over(statement.targets);
    over(statement.body);
    for (const Clause& clause : statement.clauses) {
        over(Expressions{clause.test, clause.target, clause.guard});
        over(clause.body);
    }
    over(statement.otherwise);
    over(statement.finally);
}

void Walk::over(const Expressions& expressions) const {
    for (const Expression* expression : expressions) {
        over(expression);
    }
}

void Walk::over(const Expression* expression) const {
    if (!expression || !onExpression(*expression)) {
        return;
    }
    over(expression->parts);
    if (expression->function) {
        over(*expression->function);
    }
}

void Walk::over(const Function& function) const {
    for (const Parameter& parameter : function.parameters) {
        over(parameter.defaultValue);
    }
    if (entersFunctions || function.scope->kind != Scope::Kind::Function) {
        over(function.body);
    }
}

} // namespace gccai::python
