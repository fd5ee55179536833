#include "native/python/capi/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {

// It takes one temporary at most.
QString FunctionWriter::operand(const Expression& expression, Use use) {
    if (ConstantPool::isConstant(expression)) {
        return constant(expression, use);
    }
    const QScopedValueRollback line(line_, expression.at.line);
    if (expression.kind == Kind::Name) {
        return load(expression, use);
    }
    const int slot = depth_;
    compute(expression);
    return taken(slot);
}

QStringList FunctionWriter::operands(const Expressions& expressions, Use use) {
    QStringList values;
    for (const Expression* expression : expressions) {
        values.append(expression ? operand(*expression, use) : "NONE");
    }
    return values;
}

// Makes `slot` the top temporary, with that value in it.
int FunctionWriter::settle(int slot, const QString& value) {
    depth_ = slot;
    reserve();
    if (value != taken(slot)) {
        put(temporary(slot) + " = " + value + ';');
    }
    return slot;
}

int FunctionWriter::push(const Expression& expression, Use use) {
    const int slot = depth_;
    return settle(slot, operand(expression, use));
}

// For a value that must outlast assignments, and so cannot be lent by a variable.
int FunctionWriter::hold(const Expression& expression) {
    const int slot = depth_;
    const QString value = operand(expression);
    if (ConstantPool::isConstant(expression)) {
        return settle(slot, value);
    }
    const bool mayBeLent = expression.kind == Kind::Name || expression.kind == Kind::Logical ||
                           expression.kind == Kind::Choice || expression.kind == Kind::Walrus;
    return settle(slot, mayBeLent ? cCall("keep", {value}) : value);
}

void FunctionWriter::discard(const Expression& expression) {
    const QScopedValueRollback depth(depth_);
    if (!ConstantPool::isConstant(expression)) {
        perform("release", {operand(expression, Use::Peek)});
    }
}

QString FunctionWriter::constant(const Expression& expression, Use use) {
    static const QHash<Kind, QString> singletons = {{Kind::None, "NONE"},
                                                    {Kind::True, "TRUE"},
                                                    {Kind::False, "FALSE"},
                                                    {Kind::Ellipsis, "ELLIPSIS"}};
    constexpr qint64 leastCached = -5;
    constexpr qint64 mostCached = 256;
    constexpr qint64 beyondValues = qint64{1} << 47;
    const bool isNegated = expression.kind == Kind::Unary;
    const Expression& literal = isNegated ? *expression.parts[0] : expression;
    if (literal.kind == Kind::Integer && literal.integer && *literal.integer < beyondValues) {
        const qint64 number = isNegated ? -*literal.integer : *literal.integer;
        if (use == Use::Peek || (number >= leastCached && number <= mostCached)) {
            return cCall("INT", {QString::number(number)});
        }
    }
    if (literal.kind == Kind::Float && use == Use::Peek) {
        return cCall("from_float", {cDouble(isNegated ? -literal.number : literal.number)});
    }
    return singletons.contains(literal.kind) ? singletons[literal.kind]
                                             : program_.constants.constant(expression);
}

// Leaves the value in a new temporary.
void FunctionWriter::compute(const Expression& expression) {
    switch (expression.kind) {
    case Kind::Joined:
    case Kind::Formatted:
        return formatted(expression);
    case Kind::Tuple:
    case Kind::List:
        return sequence(expression.parts, expression.kind);
    case Kind::Set:
        return set(expression.parts);
    case Kind::Dict:
        return dict(expression.parts);
    case Kind::Call:
        return call(expression);
    case Kind::Logical:
        return logical(expression, false);
    case Kind::Compare:
        return comparison(expression, true);
    case Kind::Choice:
        return choice(expression);
    case Kind::Walrus: {
        const int slot = hold(*expression.parts[1]);
        return conditionally([&] { assign(*expression.parts[0], shared(slot)); });
    }
    case Kind::Lambda:
        return function(*expression.function, expression.at.line);
    case Kind::ListComprehension:
    case Kind::SetComprehension:
    case Kind::DictComprehension:
        return comprehension(expression);
    case Kind::GeneratorExpression:
        return generatorExpression(expression);
    case Kind::Yield:
    case Kind::YieldFrom:
    case Kind::Await:
        return suspension(expression);
    default:
        return operation(expression);
    }
}

void FunctionWriter::operation(const Expression& expression) {
    const int slot = depth_;
    if (expression.kind == Kind::Unary && expression.op == Operator::Not) {
        condition(expression);
        settle(slot, "from_truth(truth)");
        return;
    }
    const bool keepsOperands = expression.kind == Kind::Attribute || expression.kind == Kind::Slice;
    QStringList values = operands(expression.parts, keepsOperands ? Use::Share : Use::Peek);
    switch (expression.kind) {
    case Kind::Attribute:
        produce(slot, cCall("py_attribute", values << nameConstant(expression.name)));
        break;
    case Kind::Subscript:
        produce(slot, cCall("py_item", values));
        break;
    case Kind::Slice:
        produce(slot, cCall("py_slice", values));
        break;
    case Kind::Unary:
        produce(slot, cCall("py_unary", {expression.op == Operator::Negate ? "NEGATE"
                                         : expression.op == Operator::Plus ? "PLUS"
                                                                           : "INVERT",
                                         values[0]}));
        break;
    case Kind::Binary:
        produce(slot, arithmetic(values[0], expression.op, values[1], false));
        break;
    default:
        refuse(expression.at, "this cannot stand here");
        settle(slot, "NONE");
    }
}

QString FunctionWriter::arithmetic(const QString& left, Operator op, const QString& right,
                                   bool inPlace) {
    static const QStringList names = {
        "ADD",   "SUBTRACT",   "MULTIPLY",    "MATRIX_MULTIPLY", "DIVIDE", "FLOOR_DIVIDE", "MODULO",
        "POWER", "SHIFT_LEFT", "SHIFT_RIGHT", "BIT_AND",         "BIT_OR", "BIT_XOR"};
    const QString manner = inPlace ? "IN_PLACE" : "ANEW";
    if (op == Operator::Add || op == Operator::Subtract || op == Operator::Multiply) {
        return cCall("py_" + names[int(op)].toLower(), {left, right, manner});
    }
    return cCall("py_binary", {left, names[int(op)], right, manner});
}

void FunctionWriter::formatted(const Expression& expression) {
    const int slot = depth_;
    const Expressions& parts = expression.parts;
    if (expression.kind == Kind::Formatted) {
        const QString value = operand(*parts[0], Use::Peek);
        const QString specification = parts[1] ? operand(*parts[1]) : "0";
        const QString conversion = expression.name.isEmpty() ? "0" : '\'' + expression.name + '\'';
        produce(slot, cCall("py_format", {value, conversion, specification}));
        return;
    }
    for (const Expression* part : parts) {
        push(*part);
    }
    if (parts.size() != 1) {
        produce(slot, cCall("py_join", {address(slot), QString::number(parts.size())}));
    }
}

void FunctionWriter::suspension(const Expression& expression) {
    const int slot = depth_;
    const Expression* part = expression.parts.empty() ? nullptr : expression.parts[0];
    const QString value = part ? operand(*part) : "NONE";
    if (expression.kind == Kind::Yield) {
        suspend("py_yield", slot, value);
    } else if (expression.kind == Kind::Await) {
        requireAsync(expression.at);
        await(settle(slot, value));
    } else if (layout_.isAsync) {
        refuse(expression.at, "'yield from' inside async function");
        settle(slot, value);
    } else {
        suspend("py_delegate", slot,
                taken(produce(slot, cCall("py_yielded_from", {"frame", value}))));
    }
}

void FunctionWriter::suspend(const char* function, int slot, const QString& value) {
    const QString point = QString::number(++resumeCount_);
    noteLine();
    put("return " + cCall(function, {"frame", point, value}) + ';');
    put("resume_" + point + ":;");
    storedLine_ = line_;
    produce(slot, "take(&frame->sent)");
}

void FunctionWriter::await(int slot, const QString& method) {
    produce(slot, cCall("py_awaitable", {taken(slot), method}));
    suspend("py_delegate", slot, taken(slot));
}

void FunctionWriter::requireAsync(Position at) {
    if (!layout_.isAsync || scope_->kind == Scope::Kind::Class) {
        refuse(at, "this can stand only in an async function");
    }
}

} // namespace gccai::python::capi
