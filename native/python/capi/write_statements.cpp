#include "native/python/capi/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {
namespace {

bool isPlainSequence(const Expression& expression) {
    using enum Expression::Kind;
    return (expression.kind == Tuple || expression.kind == List) &&
           std::ranges::count(expression.parts, Starred, &Expression::kind) == 0;
}

} // namespace

void FunctionWriter::block(const Block& statements) {
    conditionally([&] {
        for (const Statement* each : statements) {
            const QScopedValueRollback depth(depth_);
            const QScopedValueRollback line(line_, each->at.line);
            if (std::exchange(commentedLine_, line_) != line_) {
                put(cComment(module_.lines.value(line_ - 1)));
            }
            statement(*each);
        }
    });
}

void FunctionWriter::statement(const Statement& statement) {
    using enum Statement::Kind;
    switch (statement.kind) {
    case Evaluate:
        return discard(*statement.value);
    case Assign:
        return assignment(statement);
    case Update:
        return update(statement);
    case Annotate:
        return annotate(statement);
    case Delete:
        return remove(*statement.target());
    case Return:
        return returnStatement(statement);
    case Raise:
        return raise(statement);
    case Assert:
        return assertion(statement);
    case Break:
    case Continue:
        return loopJump(statement);
    case If:
        return ifStatement(statement);
    case While:
        return whileLoop(statement);
    case For:
        return forLoop(statement);
    case Try:
        return tryStatement(statement);
    case With:
        return withStatement(statement);
    case Match:
        return match(statement);
    case Def:
    case Class:
        return definition(statement);
    case Import:
    case ImportFrom:
        return importStatement(statement);
    case Collect:
        return collect(statement);
    case Pass:
    case Global:
    case Nonlocal:
        return;
    }
}

void FunctionWriter::assignment(const Statement& statement) {
    const Expression& target = *statement.target();
    const Expression& value = *statement.value;
    if (statement.targets.size() > 1) {
        const int slot = hold(value);
        for (const Expression* each : statement.targets) {
            assign(*each, each == statement.targets.back() ? taken(slot) : shared(slot));
        }
        return;
    }
    if (isPlainSequence(target) && isPlainSequence(value) &&
        target.parts.size() == value.parts.size()) {
        int slot = depth_;
        for (const Expression* item : value.parts) {
            hold(*item);
        }
        for (const Expression* item : target.parts) {
            assign(*item, taken(slot++));
        }
        return;
    }
    const bool addsToItself = value.kind == Kind::Binary && value.op == Operator::Add &&
                              value.parts[0]->variable == target.variable;
    if (!addsToItself || !addToVariable(target, *value.parts[1], false)) {
        assign(target, operand(value));
    }
}

bool FunctionWriter::addToVariable(const Expression& name, const Expression& addend, bool inPlace) {
    const FrameLayout::Slot* slot = plainSlotOf(name);
    if (slot) {
        checkBound(*slot);
        attempt(cCall("py_add_to", {'&' + field(*slot), operand(addend, Use::Peek),
                                    inPlace ? "IN_PLACE" : "ANEW"}));
    }
    return slot != nullptr;
}

// The target's object and index are evaluated only once.
void FunctionWriter::update(const Statement& statement) {
    const Expression& target = *statement.target();
    if (statement.op == Operator::Add && addToVariable(target, *statement.value, true)) {
        return;
    }
    QStringList lentParts;
    QStringList givenParts;
    for (const Expression* part : target.parts) {
        const int partSlot = push(*part, Use::Peek);
        lentParts.append(peeked(partSlot));
        givenParts.append(taken(partSlot));
    }
    const bool isAttribute = target.kind == Kind::Attribute;
    if (isAttribute) {
        lentParts.append(nameConstant(target.name));
        givenParts.append(lentParts.last());
    }
    const int slot = depth_;
    const QString left =
        target.kind == Kind::Name
            ? operand(target, Use::Peek)
            : taken(produce(slot, cCall(isAttribute ? "py_attribute" : "py_item", lentParts)));
    produce(slot, arithmetic(left, statement.op, operand(*statement.value, Use::Peek), true));
    if (target.kind == Kind::Name) {
        assign(target, taken(slot));
    } else {
        attempt(cCall(isAttribute ? "py_set_attribute" : "py_set_item", givenParts << taken(slot)));
    }
}

// A function never evaluates the annotations of its variables.
void FunctionWriter::annotate(const Statement& statement) {
    const Expression& target = *statement.target();
    if (statement.value) {
        const QScopedValueRollback depth(depth_);
        assign(target, operand(*statement.value));
    } else {
        for (const Expression* part : target.parts) {
            discard(*part);
        }
    }
    if (scope_->kind == Scope::Kind::Function) {
        return;
    }
    const QString value = annotation(statement.annotation);
    if (target.kind == Kind::Name && target.at == statement.at) { // It is not in parentheses.
        attempt(cCall("py_annotate", {"frame", nameConstant(target.name), value}));
    } else {
        perform("release", {value});
    }
}

void FunctionWriter::returnStatement(const Statement& statement) {
    if (statement.value && layout_.isAsync && layout_.isGenerator) {
        refuse(statement.at, "'return' with value in async generator");
    }
    if (std::ranges::none_of(regions_, [](const Region& region) { return bool(region.leave); })) {
        // The variable ends here, so nobody else can see its number.
        const bool isVariable = statement.value && plainSlotOf(*statement.value);
        const QString value = statement.value
                                  ? operand(*statement.value, isVariable ? Use::Peek : Use::Share)
                                  : "NONE";
        const bool isLasting = !statement.value || ConstantPool::isConstant(*statement.value);
        put("return " + (isLasting ? value : cCall("keep", {value})) + ';');
        return;
    }
    const int slot = statement.value ? hold(*statement.value) : settle(depth_, "NONE");
    const QScopedValueRollback returned(returned_, std::optional(slot));
    leaveRegions(1);
    put("return " + taken(slot) + ';');
}

void FunctionWriter::loopJump(const Statement& statement) {
    size_t loop = regions_.size() - 1;
    while (regions_[loop].breakLabel.isEmpty()) {
        --loop;
    }
    const bool breaks = statement.kind == Statement::Kind::Break;
    leaveRegions(breaks ? loop : loop + 1);
    put(jumpTo(breaks ? regions_[loop].breakLabel : regions_[loop].continueLabel));
}

void FunctionWriter::importStatement(const Statement& statement) {
    const bool isFrom = statement.kind == Statement::Kind::ImportFrom;
    const QString names = isFrom ? program_.constants.strings({statement.name}) : "NONE";
    const int slot =
        produce(depth_, cCall("py_import", {"frame", nameConstant(statement.module), names}));
    if (!statement.target()) {
        attempt(cCall("py_import_all", {"frame", taken(slot)}));
        return;
    }
    for (const QString& part :
         isFrom ? QStringList{statement.name} : statement.name.split('.').mid(1)) {
        produce(slot, cCall("py_import_from", {taken(slot), nameConstant(part)}));
    }
    assign(*statement.target(), taken(slot));
}

} // namespace gccai::python::capi
