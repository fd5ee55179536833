// `try`, `with` and `yield`, and the jumps that leave them. See runtime/core/frames.h.

#include "native/python/syntax/walk.h"
#include "native/python/typed/function_writer.h"

namespace gccai::python {
namespace {

constexpr auto lateCleanUp = "if this generator is dropped while it is suspended here, its "
                             "clean-up may run later than in CPython";

template <typename Tree>
bool containsYield(const Tree& tree) {
    bool isFound = false;
    Walk{.onExpression = [&](const Expression& expression) {
        isFound |= expression.kind == Expression::Kind::Yield ||
                   expression.kind == Expression::Kind::YieldFrom;
        return !isFound;
    }}.over(tree);
    return isFound;
}

bool mayCatchClosing(const Clause& clause) {
    bool catches = !clause.test;
    Walk{.onExpression = [&](const Expression& part) {
        catches |= part.name == "GeneratorExit" || part.name == "BaseException";
        return true;
    }}.over(clause.test);
    return catches;
}

bool runsWhenClosed(const Statement& statement) {
    const bool cleansUp = statement.kind == Statement::Kind::With || !statement.finally.empty() ||
                          (statement.kind == Statement::Kind::Try &&
                           std::ranges::any_of(statement.clauses, mayCatchClosing));
    return cleansUp && (hasYield(statement.body) || hasYield(statement.otherwise) ||
                        std::ranges::any_of(statement.clauses, [](const Clause& clause) {
                            return hasYield(clause.body);
                        }));
}

} // namespace

bool hasYield(const Block& block) {
    return containsYield(block);
}

bool hasYield(const Expressions& expressions) {
    return containsYield(expressions);
}

bool needsClosing(const Function& function) {
    bool isFound = false;
    Walk{.onStatement = [&](const Statement& statement) {
        isFound |= function.scope->isGenerator && runsWhenClosed(statement);
        return function.scope->isGenerator && !isFound;
    }}.over(function.body);
    return isFound;
}

int FunctionWriter::newResumePoint() {
    return ++resumePointCount_;
}

void FunctionWriter::setHandler(int point) {
    line(QString("frame->handler = %1;").arg(point));
    handler_ = point;
}

// Gives the exception.
QString FunctionWriter::enterHandler(int point, int handlerAround) {
    place(QString("resume_%1").arg(point));
    setHandler(handlerAround);
    return temporary("Value", "py_handled = py_raised", true);
}

// The exception that is being handled inside that many of the guards.
QString FunctionWriter::handledWithin(size_t guardCount) const {
    while (guardCount > 0 && guards_[guardCount - 1].kind != Guard::Kind::Handler) {
        --guardCount;
    }
    return guardCount > 0 ? guards_[guardCount - 1].caught : "frame->handled_outside";
}

// A `finally` is a subroutine: its temporary says where to go on after it.
void FunctionWriter::leaveGuards(size_t downTo) {
    const int handlerHere = handler_;
    for (size_t index = guards_.size(); index-- > downTo;) {
        Guard& guard = guards_[index];
        if (handler_ != guard.handlerAround) {
            setHandler(guard.handlerAround);
        }
        if (guard.kind == Guard::Kind::Loop && !guard.temporary.isEmpty()) {
            line(cCall("py_drop_generator", {guard.temporary}) + ';');
        } else if (guard.kind == Guard::Kind::With) {
            line(cCall("py_exit_normally", {guard.temporary}) + ';');
        } else if (guard.kind == Guard::Kind::Finally) {
            guard.returnLabels.append(newLabel("after_finally"));
            line(QString("%1 = %2;").arg(guard.temporary).arg(guard.returnLabels.size()));
            line(QString("goto %1;").arg(guard.label));
            place(guard.returnLabels.last());
        } else if (guard.kind == Guard::Kind::Handler) {
            line(QString("py_handled = %1;").arg(handledWithin(index)));
            if (guard.name) {
                assignVariable(*guard.name->variable, {"ABSENT"});
            }
        }
    }
    handler_ = handlerHere;
}

void FunctionWriter::writeJump(const Statement& each) {
    size_t loop = guards_.size() - 1;
    while (guards_[loop].kind != Guard::Kind::Loop) {
        --loop;
    }
    const bool breaks = each.kind == Statement::Kind::Break;
    leaveGuards(breaks ? loop : loop + 1);
    guards_[loop].isLabelUsed |= breaks && !guards_[loop].label.isEmpty();
    line(!breaks                         ? "continue;"
         : guards_[loop].label.isEmpty() ? "break;"
                                         : QString("goto %1;").arg(guards_[loop].label));
}

void FunctionWriter::writeReturn(const Code& value) {
    const Held held = layout_.resultHeldAs(function_);
    const bool hasWork = std::ranges::any_of(guards_, [](const Guard& guard) {
        return guard.kind != Guard::Kind::Loop || !guard.temporary.isEmpty();
    });
    QString result = as(value, held);
    if (hasWork || (countsDepth_ && value.effect == Code::Effect::Acts)) {
        result = temporary(cType(held), result, hasWork);
    }
    leaveGuards(0);
    if (isFramed_) {
        line(QString("frame->result = %1;").arg(result));
        return line("return ABSENT;");
    }
    if (countsDepth_) {
        line("py_depth = depth - 1;");
    }
    line(QString("return %1;").arg(result));
}

void FunctionWriter::writeTry(const Statement& each) {
    if (runsWhenClosed(each)) {
        program_.caution(module_, each.at, lateCleanUp);
    }
    if (each.finally.empty()) {
        return writeExcepts(each);
    }
    const int around = handler_;
    const int point = newResumePoint();
    const QString why = temporary("int", "0", true);
    guards_.push_back({.kind = Guard::Kind::Finally,
                       .handlerAround = around,
                       .label = newLabel("finally"),
                       .temporary = why});
    setHandler(point);
    each.clauses.empty() ? block(each.body) : writeExcepts(each);
    const Guard guard = guards_.back();
    guards_.pop_back();
    setHandler(around);
    line(QString("%1 = 0;").arg(why));
    line(QString("goto %1;").arg(guard.label));

    const QString caught = enterHandler(point, around);
    line(QString("%1 = -1;").arg(why));
    place(guard.label);
    guards_.push_back(
        {.kind = Guard::Kind::Handler,
         .handlerAround = around,
         .caught =
             QString("(%1 == -1 ? %2 : %3)").arg(why, caught, handledWithin(guards_.size()))});
    block(each.finally);
    guards_.pop_back();
    line(QString("if (%1 == -1) py_throw_again(%2);").arg(why, caught));
    for (qsizetype index = 0; index < guard.returnLabels.size(); ++index) {
        line(QString("if (%1 == %2) goto %3;")
                 .arg(why)
                 .arg(index + 1)
                 .arg(guard.returnLabels[index]));
    }
}

void FunctionWriter::writeExcepts(const Statement& each) {
    const int around = handler_;
    const int point = newResumePoint();
    const QString end = newLabel("end_try");
    guards_.push_back({.kind = Guard::Kind::Try, .handlerAround = around});
    setHandler(point);
    block(each.body);
    guards_.pop_back();
    setHandler(around);
    block(each.otherwise);
    line(QString("goto %1;").arg(end));

    const QString caught = enterHandler(point, around);
    for (const Clause& clause : each.clauses) {
        pythonLine_ = clause.at.line;
        line(cComment(module_.lines[pythonLine_ - 1]));
        open(cIf(
            clause.test
                ? raising(cCall("py_matches", {caught, boxed(value(clause.test))}), Held::Bool).text
                : "true"));
        const int unbinding = clause.target ? newResumePoint() : 0;
        if (clause.target) {
            assign(*clause.target, {caught});
            setHandler(unbinding);
        }
        guards_.push_back({.kind = Guard::Kind::Handler,
                           .handlerAround = around,
                           .caught = caught,
                           .name = clause.target});
        block(clause.body);
        leaveGuards(guards_.size() - 1);
        guards_.pop_back();
        line(QString("goto %1;").arg(end));
        if (clause.target) {
            place(QString("resume_%1").arg(unbinding));
            setHandler(around);
            assignVariable(*clause.target->variable, {"ABSENT"});
            line("py_throw_again(py_raised);");
        }
        close();
    }
    line(QString("py_throw_again(%1);").arg(caught));
    place(end);
}

void FunctionWriter::writeWith(const Statement& each) {
    const Thing* known = typeOf(each.value).sole();
    if (runsWhenClosed(each) && !(known && known->kind == Thing::Kind::Object)) {
        program_.caution(module_, each.at, lateCleanUp);
    }
    const int around = handler_;
    const int point = newResumePoint();
    const QString end = newLabel("end_with");
    const QString manager = boxed(saved(value(each.value)));
    noteLine(each.at.line);
    program_.lookedUpName("__enter__");
    program_.lookedUpName("__exit__");
    const QString exit = temporary("Value", cCall("py_exit_method", {manager}), true);
    const Code entered = saved({cCall("py_enter_context", {manager})});
    guards_.push_back({.kind = Guard::Kind::With, .handlerAround = around, .temporary = exit});
    setHandler(point);
    if (each.target()) {
        assign(*each.target(), entered);
    }
    block(each.body);
    pythonLine_ = each.at.line;
    noteLine(pythonLine_);
    leaveGuards(guards_.size() - 1);
    guards_.pop_back();
    line(QString("goto %1;").arg(end));

    const QString caught = enterHandler(point, around);
    line(QString("if (!py_exit_raising(%1, %2)) py_throw_again(%2);").arg(exit, caught));
    line(QString("py_handled = %1;").arg(handledWithin(guards_.size())));
    place(end);
}

FunctionWriter::Code FunctionWriter::yield(const Expression& expression) {
    const QString operand = boxed(value(expression.parts[0]));
    const int point = newResumePoint();
    const bool delegates = expression.kind == Kind::YieldFrom;
    pythonLine_ = expression.at.line;
    if (delegates) {
        noteLine(pythonLine_);
        line(QString("frame->delegate = py_iterate(%1);").arg(operand));
        line("frame->sent = PY_NONE;");
    } else {
        line(QString("return py_yield(frame, %1, %2);").arg(point).arg(operand));
    }
    place(QString("resume_%1").arg(point));
    if (std::ranges::count(guards_, Guard::Kind::Handler, &Guard::kind) > 0) {
        line(QString("py_handled = %1;").arg(handledWithin(guards_.size())));
    }
    noteLine(pythonLine_);
    if (!delegates) {
        return {"py_resumed(frame)", Held::Value, Code::Effect::Acts};
    }
    const QString step = QString("step_%1").arg(point);
    line(QString("Value %1 = py_step_delegate(frame);").arg(step));
    line(QString("if (%1 != ABSENT) return py_yield(frame, %2, %1);").arg(step).arg(point));
    return {"frame->sent", Held::Value, Code::Effect::Reads};
}

} // namespace gccai::python
