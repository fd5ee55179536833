// Tuples, lists, sets and dicts, written out or as comprehensions.

#include "native/python/capi/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {
namespace {

// From this many on, CPython copies a constant. For a set, that decides the order of its members.
constexpr size_t fewestCopiedItems = 3;

} // namespace

void FunctionWriter::sequence(const Expressions& items, Kind kind) {
    constexpr size_t mostTemporaries = 16;
    const int slot = depth_;
    if (items.size() >= fewestCopiedItems && ConstantPool::areConstant(items)) {
        produce(slot, cCall(kind == Kind::List ? "py_list_of" : "keep",
                            {program_.constants.tuple(items)}));
        return;
    }
    if (items.size() <= mostTemporaries &&
        std::ranges::count(items, Kind::Starred, &Expression::kind) == 0) {
        for (const Expression* item : items) {
            push(*item);
        }
        produce(slot, cCall(kind == Kind::List ? "py_list" : "py_tuple",
                            {address(slot), QString::number(items.size())}));
        return;
    }
    produce(slot, "py_list(NULL, 0)");
    for (const Expression* item : items) {
        const bool isStarred = item->kind == Kind::Starred;
        const QString value = operand(isStarred ? *item->parts[0] : *item);
        attempt(cCall(isStarred ? "py_extend" : "py_append", {temporary(slot), value}));
        depth_ = slot + 1;
    }
    if (kind == Kind::Tuple) {
        produce(slot, cCall("py_list_to_tuple", {taken(slot)}));
    }
}

void FunctionWriter::set(const Expressions& items) {
    const int slot = produce(depth_, "py_set()");
    if (items.size() >= fewestCopiedItems && ConstantPool::areConstant(items)) {
        attempt(cCall("py_add_members", {temporary(slot), program_.constants.frozenSet(items)}));
        return;
    }
    for (const Expression* item : items) {
        const bool isStarred = item->kind == Kind::Starred;
        const QString value = operand(isStarred ? *item->parts[0] : *item);
        attempt(cCall(isStarred ? "py_add_members" : "py_add_member", {temporary(slot), value}));
        depth_ = slot + 1;
    }
}

void FunctionWriter::dict(const Expressions& entries) {
    const int slot = produce(depth_, "py_dict()");
    for (size_t index = 0; index < entries.size(); index += 2) {
        QStringList arguments = {temporary(slot)};
        if (entries[index]) {
            arguments.append(operand(*entries[index]));
        }
        arguments.append(operand(*entries[index + 1]));
        attempt(cCall(entries[index] ? "py_add_entry" : "py_add_entries", arguments));
        depth_ = slot + 1;
    }
}

void FunctionWriter::comprehension(const Expression& expression) {
    const Scope* inner = expression.function->scope;
    const int slot = produce(depth_, expression.kind == Kind::ListComprehension ? "py_list(NULL, 0)"
                                     : expression.kind == Kind::SetComprehension ? "py_set()"
                                                                                 : "py_dict()");
    const QScopedValueRollback collection(collection_, slot);
    withCleanup(
        [&] {
            for (const Variable* variable : inner->variables) {
                if (variable->isCaptured) {
                    attempt(field(*layout_.find(variable)) + " = py_new_cell()");
                }
            }
            forLoop(*expression.function->body[0], inner);
        },
        [&] {
            for (const Variable* variable : inner->variables) {
                perform("clear", {'&' + field(*layout_.find(variable))});
            }
        });
}

void FunctionWriter::collect(const Statement& statement) {
    QStringList arguments = {temporary(collection_)};
    if (statement.extra) {
        arguments.append(operand(*statement.extra));
    }
    arguments.append(operand(*statement.value));
    const bool isList = scope_->function->name == "<listcomp>";
    attempt(cCall(statement.extra ? "py_add_entry"
                  : isList        ? "py_append"
                                  : "py_add_member",
                  arguments));
}

void FunctionWriter::generatorExpression(const Expression& expression) {
    const int slot = depth_;
    function(*expression.function, expression.at.line);
    reserve();
    const bool isAsync = expression.function->body[0]->isAsync;
    const QString iterable = container(*expression.parts[0]);
    produce(slot + 2, cCall(isAsync ? "py_async_iterator" : "py_iterator", {iterable}));
    produce(slot, cCall("py_call", {"frame", address(slot), "1"}));
}

} // namespace gccai::python::capi
