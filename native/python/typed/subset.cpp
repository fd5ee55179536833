#include "native/python/typed/subset.h"

#include "native/python/inference/references.h"
#include "native/python/syntax/walk.h"

namespace gccai::python {
namespace {

QString objectionTo(const Statement& statement, bool bindsMember) {
    static const QStringList hooks = {
        "__new__",     "__del__",      "__getattr__",       "__getattribute__",
        "__setattr__", "__delattr__",  "__get__",           "__set__",
        "__delete__",  "__set_name__", "__init_subclass__", "__class_getitem__",
        "__class__",   "__module__",   "__qualname__",      "__fspath__"};
    const Expression* target = statement.target();
    if (statement.isAsync) {
        return "'async' is not supported";
    }
    if (statement.kind == Statement::Kind::Match) {
        return "'match' is not supported";
    }
    const auto isText = [](const Expression* item) {
        return item && item->kind == Expression::Kind::String;
    };
    const Expression* value = statement.value;
    if (target && (target->name == "__all__" || target->name == "__slots__") && value) {
        const bool isDisplay =
            value->kind >= Expression::Kind::Tuple && value->kind <= Expression::Kind::Set;
        if (!isText(value) && !(isDisplay && std::ranges::all_of(value->parts, isText))) {
            return QString("'%1' can only be assigned a list of strings").arg(target->name);
        }
    }
    if (statement.catchesGroups) {
        return "'except*' is not supported";
    }
    if (bindsMember && hooks.contains(target->name)) {
        return QString("a class cannot define '%1'").arg(target->name);
    }
    return {};
}

QString objectionTo(const Expression& expression) {
    switch (expression.kind) {
    case Expression::Kind::Bytes:
        return "bytes are not supported";
    case Expression::Kind::Imaginary:
        return "complex numbers are not supported";
    case Expression::Kind::Attribute:
        return expression.parts[0]->name == "__all__"
                   ? "'__all__' can only be assigned a list of strings"
                   : "";
    default:
        return {};
    }
}

/// Whether its `__all__` is set anywhere but at its top level, where alone `publicNamesOf` looks.
bool hasComputedPublicNames(const Module& module) {
    const Variable* all = module.top.scope->byName.value("__all__");
    const auto assignsIt = [all](const Statement* statement) {
        return statement->module.isEmpty() && statement->target() &&
               statement->target()->variable == all;
    };
    return all && all->bindingCount > std::ranges::count_if(module.top.body, assignsIt);
}

} // namespace

std::vector<Diagnostic> findUnsupportedForms(const Program& program) {
    std::vector<Diagnostic> refusals;
    for (const auto& module : program.modules) {
        const auto refuse = [&](Position at, const QString& objection) {
            if (!objection.isEmpty()) {
                refusals.push_back(module->diagnostic(at, objection));
            }
            return true;
        };
        refusals.insert(refusals.end(), module->limitations.begin(), module->limitations.end());
        Walk{.onStatement =
                 [&](const Statement& statement) {
                     const Variable* variable =
                         statement.target() ? statement.target()->variable : nullptr;
                     const bool isMember = variable && variable->scope->kind == Scope::Kind::Class;
                     return refuse(statement.at, objectionTo(statement, isMember));
                 },
             .onExpression =
                 [&](const Expression& expression) {
                     return refuse(expression.at, objectionTo(expression));
                 },
             .entersFunctions = true}
            .over(module->top.body);
    }
    for (const Import& import : program.imports) {
        const Statement& statement = *import.statement;
        if (!import.isOwn && !import.isForTypeCheckers && !isBuiltInModule(statement.module)) {
            refusals.push_back(import.importer->diagnostic(
                statement.at,
                QString(
                    "the module '%1' is neither the program's own, nor sys, math, time or typing")
                    .arg(statement.module)));
        }
        if (import.isOwn && !import.isForTypeCheckers && statement.name == "*" &&
            hasComputedPublicNames(*program.find(statement.module))) {
            refusals.push_back(import.importer->diagnostic(
                statement.at,
                QString(
                    "'import *' needs the '__all__' of '%1' to be assigned only at its top level")
                    .arg(statement.module)));
        }
    }
    return refusals;
}

} // namespace gccai::python
