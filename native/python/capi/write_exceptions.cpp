// `raise`, `assert`, `try` and `with`.

#include "native/python/capi/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {
namespace {

constexpr int placesOfHandler = 2;

} // namespace

void FunctionWriter::raise(const Statement& statement) {
    if (!statement.value) {
        return fail("py_raise_again(frame)");
    }
    const QString exception = operand(*statement.value);
    fail(cCall("py_raise", {exception, statement.extra ? operand(*statement.extra) : "0"}));
}

void FunctionWriter::assertion(const Statement& statement) {
    put("if (py_is_debugging) {");
    condition(*statement.value);
    put("if (!truth) {");
    fail(cCall("py_fail_assertion", {statement.extra ? operand(*statement.extra) : "0"}));
    put("}");
    put("}");
}

// The `finally` block is written once. A jump that passes through it notes where to go on.
void FunctionWriter::tryStatement(const Statement& statement) {
    if (statement.finally.empty()) {
        return tryExcept(statement);
    }
    const int way = reserve();
    const int result = reserve();
    const int handler = reserve(placesOfHandler);
    const QString failure = newLabel("interrupted");
    const QString finally = newLabel("finally");
    QStringList waysOn;
    const auto passThrough = [&] {
        waysOn.append(newLabel("go_on"));
        if (returned_) {
            put(temporary(result) + " = " + taken(*returned_) + ';');
        }
        put(temporary(way) + QString(" = INT(%1);").arg(waysOn.size()));
        put(jumpTo(finally));
        put(waysOn.last() + ":;");
        if (returned_) {
            put(temporary(*returned_) + " = " + taken(result) + ';');
        }
    };
    inRegion({.failure = failure, .leave = passThrough}, [&] { tryExcept(statement); });
    onFailure(failure, [&] { perform("py_catch", {"frame", address(handler)}); });
    placeLabel(finally);

    const auto abandon = [&] {
        perform("py_leave_handler", {"frame", address(handler)});
        clearFrom(way, handler);
    };
    withCleanup(
        [&] {
            block(statement.finally);
            put("if (" + temporary(handler) + ") {");
            perform("py_pass_on", {"frame", address(handler)});
            jumpToFailure();
            put("}");
            for (qsizetype index = 0; index < waysOn.size(); ++index) {
                put(QString("if (%1 == INT(%2)) {").arg(temporary(way)).arg(index + 1));
                put(temporary(way) + " = 0;");
                put(jumpTo(waysOn[index]));
                put("}");
            }
        },
        abandon);
}

void FunctionWriter::tryExcept(const Statement& statement) {
    if (statement.clauses.empty()) {
        return block(statement.body);
    }
    const QString failure = newLabel("except");
    inRegion({.failure = failure}, [&] { block(statement.body); });
    block(statement.otherwise);
    onFailure(failure, [&] {
        const QScopedValueRollback depth(depth_);
        statement.catchesGroups ? groupHandlers(statement) : handlers(statement);
    });
}

void FunctionWriter::handlers(const Statement& statement) {
    const int handler = reserve(placesOfHandler);
    const QString handled = newLabel("handled");
    perform("py_catch", {"frame", address(handler)});
    const auto clauses = [&] {
        for (const Clause& clause : statement.clauses) {
            const QScopedValueRollback line(line_, clause.at.line);
            put(cComment(module_.lines.value(line_ - 1)));
            if (!clause.test) {
                handlerBody(clause, handler);
                break;
            }
            test(cCall("py_catches", {address(handler), operand(*clause.test)}));
            depth_ = handler + placesOfHandler;
            put("if (truth) {");
            handlerBody(clause, handler);
            put(jumpTo(handled));
            put("}");
        }
        if (statement.clauses.back().test) {
            perform("py_pass_on", {"frame", address(handler)});
            jumpToFailure();
        }
        placeLabel(handled);
    };
    withCleanup(clauses, [&] { perform("py_leave_handler", {"frame", address(handler)}); });
}

void FunctionWriter::groupHandlers(const Statement& statement) {
    const int handler = reserve(placesOfHandler);
    const int remains = reserve(2);
    const int part = reserve(placesOfHandler);
    const auto clauseBody = [&](const Clause& clause) {
        const QString raised = newLabel("raised");
        const auto refuseJump = [&] {
            refuse(clause.at, "'break', 'continue' and 'return' cannot appear in an except* block");
        };
        inRegion({.failure = raised, .leave = refuseJump}, [&] {
            withCleanup([&] { handlerBody(clause, part); },
                        [&] {
                            perform("py_leave_handler", {"frame", address(part)});
                        });
        });
        onFailure(raised, [&] { attempt(cCall("py_note_raised", {"frame", address(handler)})); });
    };
    const auto clauses = [&] {
        attempt(cCall("py_begin_groups", {address(handler)}));
        for (const Clause& clause : statement.clauses) {
            const QScopedValueRollback line(line_, clause.at.line);
            if (!clause.test) {
                return refuse(clause.at, "expected one or more exception types");
            }
            test(cCall("py_split_group", {"frame", address(handler), operand(*clause.test)}));
            depth_ = part + placesOfHandler;
            put("if (truth) {");
            clauseBody(clause);
            put("}");
        }
        attempt(cCall("py_finish_groups", {"frame", address(handler)}));
    };
    perform("py_catch", {"frame", address(handler)});
    withCleanup(clauses, [&] {
        clearFrom(remains, part);
        perform("py_leave_handler", {"frame", address(handler)});
    });
}

void FunctionWriter::handlerBody(const Clause& clause, int handler) {
    if (!clause.target) {
        return block(clause.body);
    }
    assign(*clause.target, peeked(handler));
    withCleanup([&] { block(clause.body); }, [&] { forget(*clause.target); });
}

int FunctionWriter::exitCall(const Statement& statement, int with) {
    const QScopedValueRollback line(line_, statement.at.line);
    const int slot = produce(depth_, cCall("py_exit", {address(with)}));
    if (statement.isAsync) {
        await(slot, "\"__aexit__\"");
    }
    depth_ = slot;
    return slot;
}

void FunctionWriter::withStatement(const Statement& statement) {
    const int with = reserve();
    const int handler = reserve(placesOfHandler);
    const int entered = depth_;
    produce(entered, cCall("py_enter", {address(with), operand(*statement.value),
                                        statement.isAsync ? "true" : "false"}));
    if (statement.isAsync) {
        requireAsync(statement.at);
        await(entered, "\"__aenter__\"");
    }
    const Region region = {.failure = newLabel("with_failed"), .leave = [&] {
                               perform("clear", {address(exitCall(statement, with))});
                           }};
    const auto body = [&] {
        statement.target() ? assign(*statement.target(), taken(entered))
                           : clearFrom(entered, entered + 1);
        depth_ = entered;
        block(statement.body);
    };
    inRegion(region, [&] { conditionally(body); });
    region.leave();
    const auto askManager = [&] {
        test(cCall("py_truth", {taken(exitCall(statement, with))}));
        put("if (!truth) {");
        perform("py_pass_on", {"frame", address(handler)});
        jumpToFailure();
        put("}");
    };
    onFailure(region.failure, [&] {
        perform("py_catch", {"frame", address(handler)});
        withCleanup(askManager, [&] { perform("py_leave_handler", {"frame", address(handler)}); });
    });
}

} // namespace gccai::python::capi
