// Operators: as C's own where the operands are floats, and else as runtime/core/operators.h has
// them.

#include "native/python/typed/function_writer.h"

namespace gccai::python {
namespace {

// Up to here an int is a float exactly, and adding it cannot overflow much.
bool isModest(std::optional<qint64> constant) {
    return constant && std::abs(*constant) < qint64(1) << 31;
}

} // namespace

FunctionWriter::Operand FunctionWriter::operand(const Expression* expression,
                                                const Code& code) const {
    return {code, typeOf(expression), constantInteger(*expression)};
}

// Its text can follow a `!`.
FunctionWriter::Code FunctionWriter::condition(const Expression* expression) {
    pythonLine_ = expression->at.line;
    if (expression->kind == Kind::Logical) {
        return logical(*expression, true);
    }
    return expression->kind == Kind::Compare ? comparison(*expression, true)
                                             : truthOf(value(expression), typeOf(expression));
}

FunctionWriter::Code FunctionWriter::truthOf(const Code& code, const Type& type) {
    const auto test = [&](const QString& pattern) {
        return derived(pattern.arg(boxed(code)), Held::Bool, {code});
    };
    if (code.held == Held::Bool) {
        return code;
    }
    if (code.held == Held::Double) {
        return derived(QString("(%1 != 0)").arg(code.text), Held::Bool, {code});
    }
    if (type.isOnly(Type::Int) || type.isOnly(Type::Bool)) {
        return test(type.isOnly(Type::Int) ? "(%1 != SMALL(0))" : "(%1 == PY_TRUE)");
    }
    if (certainClassName(type) == "list") {
        return derived(test("(AS(List, %1)->count > 0)").text, Held::Bool,
                       {code, {.effect = Code::Effect::Reads}});
    }
    if (type.isOnly(Type::Str)) {
        return test("(AS(Str, %1)->length > 0)");
    }
    const bool isTrueUnlessNone =
        type.without(Type::None).scalars == 0 && !type.things.empty() &&
        std::ranges::all_of(type.things, [&](const Thing* each) {
            return each->kind == Thing::Kind::Instance &&
                   inference_.memberOf(*each->ownClass, "__bool__").type.isEmpty() &&
                   inference_.memberOf(*each->ownClass, "__len__").type.isEmpty();
        });
    return isTrueUnlessNone ? test("(%1 != PY_NONE)")
                            : raising(cCall("py_truth", {boxed(code)}), Held::Bool);
}

FunctionWriter::Code FunctionWriter::logical(const Expression& expression, bool isCondition) {
    const auto side = [&](size_t index) {
        return isCondition ? condition(expression.parts[index]) : value(expression.parts[index]);
    };
    const Code left = side(0);
    const Held wanted = isCondition ? Held::Bool : heldFor(typeOf(&expression));
    const Held held = left.held == wanted ? wanted : Held::Value;
    const Code result = {temporary(cType(held), as(left, held)), held};
    open(cIf((expression.op == Operator::And ? "" : "!") +
             truthOf(result, typeOf(expression.parts[0])).text));
    line(QString("%1 = %2;").arg(result.text, as(side(1), result.held)));
    close();
    return result;
}

FunctionWriter::Code FunctionWriter::unary(const Expression& expression) {
    const Expression* part = expression.parts[0];
    if (expression.op == Operator::Not) {
        const Code truth = condition(part);
        return derived('!' + truth.text, Held::Bool, {truth});
    }
    const Code code = operands(expression.parts, expression.at.line)[0];
    if (typeOf(part).isOnly(Type::Float) && expression.op != Operator::Invert) {
        return derived(
            QString(expression.op == Operator::Negate ? "(-%1)" : "%1").arg(as(code, Held::Double)),
            Held::Double, {code});
    }
    return raising(
        expression.op == Operator::Negate
            ? cCall("py_negate", {boxed(code)})
            : cCall("py_unary", {expression.op == Operator::Plus ? "DUNDER_POS" : "DUNDER_INVERT",
                                 boxed(code)}));
}

FunctionWriter::Code FunctionWriter::floatBinary(Operator op, const Operand& left,
                                                 const Operand& right) {
    const QStringList sides = {real(left.code, left.type), real(right.code, right.type)};
    const bool dividesSafely = op == Operator::Divide && sides[1].toDouble() != 0;
    if (op > Operator::Multiply && !dividesSafely) {
        const char* function = op == Operator::Divide        ? "py_float_divide"
                               : op == Operator::FloorDivide ? "py_float_floor_divide"
                               : op == Operator::Modulo      ? "py_float_modulo"
                                                             : "py_float_power";
        return raising(cCall(function, sides), Held::Double);
    }
    const QString text = QString("(%1 %2 %3)").arg(sides[0], QString("+-*@/"[int(op)]), sides[1]);
    // An int may be too large for a float.
    const bool mayRaise = sides[0].startsWith("py_real") || sides[1].startsWith("py_real");
    return mayRaise ? raising(text, Held::Double)
                    : derived(text, Held::Double, {left.code, right.code});
}

FunctionWriter::Code FunctionWriter::binary(Operator op, const Operand& left, const Operand& right,
                                            bool isInPlace) {
    const bool areNumbers = left.type.isOnly(Type::Number) && right.type.isOnly(Type::Number);
    const bool hasFloat = left.type.isOnly(Type::Float) || right.type.isOnly(Type::Float);
    if (areNumbers && hasFloat && op <= Operator::Power && op != Operator::MatrixMultiply) {
        return floatBinary(op, left, right);
    }
    const QStringList sides = {boxed(left.code), boxed(right.code)};
    if (op == Operator::Divide && left.type.isOnly(Type::Int) && right.type.isOnly(Type::Int)) {
        return raising(cCall("py_divide_ints", sides), Held::Double);
    }
    if (op == Operator::Add && left.type.isOnly(Type::Str) && right.type.isOnly(Type::Str)) {
        return raising(cCall("py_str_concatenate", sides));
    }
    // In place, anything but numbers may have another method, or another message.
    const bool mayBeInts = left.type.mayBe(Type::Int) && right.type.mayBe(Type::Int);
    const bool hasQuickForm =
        op != Operator::MatrixMultiply && op != Operator::Divide && op != Operator::Power;
    if (!mayBeInts || !hasQuickForm || (isInPlace && !areNumbers)) {
        return raising(
            cCall(isInPlace ? "py_in_place" : "py_binary", QStringList{cOperator(op)} + sides));
    }
    if (op <= Operator::Subtract && isModest(right.constant) && *right.constant > 0) {
        return raising(cCall(op == Operator::Add ? "py_increase" : "py_decrease",
                             {sides[0], QString::number(*right.constant)}));
    }
    return raising(cCall("py_" + cOperator(op).toLower(), sides));
}

FunctionWriter::Code FunctionWriter::compared(Operator op, const Operand& left,
                                              const Operand& right, bool wantsTruth) {
    static const QStringList signs = {"<", "<=", "==", "!=", ">", ">=", "==", "!="};
    const int index = int(op) - int(Operator::Less);
    const auto infix = [&](const QString& first, const QString& second) {
        return derived(QString("(%1 %2 %3)").arg(first, signs[index], second), Held::Bool,
                       {left.code, right.code});
    };
    const QStringList sides = {boxed(left.code), boxed(right.code)};
    if (op >= Operator::In && certainClassName(right.type) == "dict") {
        return raising(QString("(py_dict_find(%1, %2) %3 ABSENT)")
                           .arg(sides[1], sides[0], op == Operator::In ? "!=" : "=="),
                       Held::Bool);
    }
    if (op >= Operator::In) {
        return raising((op == Operator::NotIn ? "!" : "") +
                           cCall("py_contains", {sides[1], sides[0]}),
                       Held::Bool);
    }
    const bool isEquality = op == Operator::Equal || op == Operator::NotEqual;
    const bool areInts = left.type.isOnly(Type::Int) && right.type.isOnly(Type::Int);
    if (op >= Operator::Is ||
        (isEquality && areInts && (isModest(left.constant) || isModest(right.constant)))) {
        return infix(sides[0], sides[1]);
    }
    const auto isExactFloat = [](const Operand& side) {
        return side.type.isOnly(Type::Float) || isModest(side.constant);
    };
    if (isExactFloat(left) && isExactFloat(right) && !areInts) {
        return infix(real(left.code, left.type), real(right.code, right.type));
    }
    if (isEquality && left.type.isOnly(Type::Str) && right.type.isOnly(Type::Str)) {
        return derived((op == Operator::NotEqual ? "!" : "") + cCall("py_str_equal", sides),
                       Held::Bool, {left.code, right.code});
    }
    if (!wantsTruth) {
        return raising(cCall("py_compare", sides + QStringList{cOperator(op)}));
    }
    return raising(cCall("py_" + cOperator(op).toLower(), sides), Held::Bool);
}

FunctionWriter::Code FunctionWriter::comparison(const Expression& expression, bool isCondition) {
    const Expressions& parts = expression.parts;
    const bool wantsTruth = isCondition || typeOf(&expression).isOnly(Type::Bool);
    const Held held = wantsTruth ? Held::Bool : Held::Value;
    const auto rightSide = [&](size_t index) {
        const bool isSearched = expression.comparisons[index - 1] >= Operator::In &&
                                parts[index]->kind == Kind::Set && index + 1 == parts.size();
        return isSearched ? frozenSet(*parts[index]) : value(parts[index]);
    };
    const Reference first = inference_.references.of(*parts[0]);
    const Reference second = inference_.references.of(*parts[1]);
    const Operator op = expression.comparisons[0];
    if (parts.size() == 2 && (op == Operator::Is || op == Operator::IsNot) &&
        first.kind == Reference::Kind::Module && second.kind == first.kind) {
        return {(first.name == second.name) == (op == Operator::Is) ? "true" : "false", Held::Bool};
    }
    if (parts.size() == 2) {
        const Codes sides = inOrder({[&] { return value(parts[0]); }, [&] { return rightSide(1); }},
                                    expression.at.line);
        return compared(expression.comparisons[0], operand(parts[0], sides[0]),
                        operand(parts[1], sides[1]), wantsTruth);
    }
    const Code result = {temporary(cType(held), "0"), held};
    const QString end = newLabel("compared");
    Code left = settled(value(parts[0]));
    for (size_t index = 1; index < parts.size(); ++index) {
        if (index > 1) {
            line(QString("if (!%1) goto %2;").arg(truthOf(result, {Type::Any}).text, end));
        }
        const Code right = settled(rightSide(index));
        const Code holds =
            compared(expression.comparisons[index - 1], operand(parts[index - 1], left),
                     operand(parts[index], right), wantsTruth);
        line(QString("%1 = %2;").arg(result.text, as(holds, held)));
        left = right;
    }
    place(end);
    return result;
}

} // namespace gccai::python
