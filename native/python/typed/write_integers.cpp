// Several operations on ints in one expression. If the operands are small enough, none of them can
// overflow, so one test stands for all of theirs.

#include "native/python/typed/function_writer.h"

#include <cmath>

namespace gccai::python {
namespace {

constexpr int fewestUsefulBits = 20;
constexpr int bitsOfSmall = 61;

// One that cannot fail on ints.
bool isSafeStep(const Expression& expression, const Inference& inference) {
    if (expression.kind != Expression::Kind::Binary || isConstantInteger(expression) ||
        !inference.of(*expression.parts[0]).isOnly(Type::Int) ||
        !inference.of(*expression.parts[1]).isOnly(Type::Int)) {
        return false;
    }
    const qint64 right = constantInteger(*expression.parts[1]).value_or(0);
    switch (expression.op) {
    case Operator::FloorDivide:
    case Operator::Modulo:
        return right > 0;
    case Operator::ShiftLeft:
    case Operator::ShiftRight:
        return right > 0 && right < bitsOfSmall;
    default:
        return expression.op <= Operator::Multiply || expression.op >= Operator::BitAnd;
    }
}

// Gives the number of steps.
int gatherOperands(Expression* expression, const Inference& inference, Expressions& operands) {
    if (isSafeStep(*expression, inference)) {
        const int onLeft = gatherOperands(expression->parts[0], inference, operands);
        return onLeft + gatherOperands(expression->parts[1], inference, operands) + 1;
    }
    if (!constantInteger(*expression)) {
        operands.push_back(expression);
    }
    return 0;
}

// The largest magnitude that it can have if no operand's is over `limit`. Infinite if that, or any
// on the way, is too large.
double largestValue(const Expression& expression, const Inference& inference, double limit) {
    const std::optional<qint64> constant = constantInteger(expression);
    double largest = constant ? std::abs(double(*constant)) : limit;
    if (isSafeStep(expression, inference)) {
        const double left = largestValue(*expression.parts[0], inference, limit);
        const double right = largestValue(*expression.parts[1], inference, limit);
        const bool masks = expression.op == Operator::BitAnd &&
                           constantInteger(*expression.parts[1]).value_or(-1) >= 0;
        largest = std::isinf(left + right)                     ? HUGE_VAL
                  : expression.op <= Operator::Subtract        ? left + right
                  : expression.op == Operator::Multiply        ? left * right
                  : expression.op == Operator::Modulo || masks ? right
                  : expression.op == Operator::ShiftLeft       ? std::ldexp(left, int(right))
                  : expression.op >= Operator::BitAnd          ? 2 * std::max(left, right)
                                                               : left;
    }
    return largest < std::ldexp(1.5, bitsOfSmall) ? largest : HUGE_VAL;
}

using OperandTexts = std::unordered_map<const Expression*, QString>;

QString onMachineIntegers(const Expression& expression, const OperandTexts& operands) {
    if (const std::optional<qint64> constant = constantInteger(expression)) {
        return QString::number(*constant) + "LL";
    }
    if (operands.contains(&expression)) {
        return cCall("py_untag", {operands.at(&expression)});
    }
    const QString left = onMachineIntegers(*expression.parts[0], operands);
    const QString right = onMachineIntegers(*expression.parts[1], operands);
    switch (expression.op) {
    case Operator::FloorDivide:
    case Operator::Modulo:
        return cCall(expression.op == Operator::Modulo ? "py_remainder" : "py_quotient",
                     {left, right});
    case Operator::ShiftLeft: // C's is undefined for a negative number.
        return QString("(%1 * ((int64_t)1 << %2))").arg(left, right);
    default:
        static const QStringList signs = {"+", "-", "*",  "",  "",  "", "",
                                          "",  "",  ">>", "&", "|", "^"};
        return QString("(%1 %2 %3)").arg(left, signs[int(expression.op)], right);
    }
}

QString onValues(const Expression& expression, const OperandTexts& operands) {
    if (const std::optional<qint64> constant = constantInteger(expression)) {
        return QString("SMALL(%1)").arg(*constant);
    }
    return operands.contains(&expression) ? operands.at(&expression)
                                          : cCall("py_" + cOperator(expression.op).toLower(),
                                                  {onValues(*expression.parts[0], operands),
                                                   onValues(*expression.parts[1], operands)});
}

} // namespace

std::optional<FunctionWriter::Code> FunctionWriter::integerFormula(const Expression& expression) {
    constexpr int deepest = 12;
    if (expression.depth > deepest || !isSafeStep(expression, inference_)) {
        return std::nullopt;
    }
    Expressions leaves;
    int steps = gatherOperands(expression.parts[0], inference_, leaves) + 1;
    steps += gatherOperands(expression.parts[1], inference_, leaves);
    int bits = bitsOfSmall - 1;
    while (bits >= fewestUsefulBits &&
           std::isinf(largestValue(expression, inference_, std::ldexp(1, bits)))) {
        --bits;
    }
    if (steps < 2 || bits < fewestUsefulBits || leaves.empty()) {
        return std::nullopt;
    }
    const Codes codes = operands(leaves, expression.at.line);
    OperandTexts texts;
    QStringList tests;
    for (size_t index = 0; index < leaves.size(); ++index) {
        // Nothing comes between this and their use, so a plain variable needs no copy.
        texts[leaves[index]] =
            codes[index].text.contains('(') ? saved(codes[index]).text : codes[index].text;
        tests.append(cCall("py_excess", {texts[leaves[index]], QString::number(bits)}));
    }
    tests.removeDuplicates();
    const QString result = temporary("Value", "ABSENT");
    open(QString("if (LIKELY((%1) == 0))").arg(tests.join(" | ")));
    line(QString("%1 = SMALL(%2);").arg(result, onMachineIntegers(expression, texts)));
    close("} else {");
    noteLine(expression.at.line);
    line(QString("%1 = %2;").arg(result, onValues(expression, texts)));
    close();
    return Code{result};
}

} // namespace gccai::python
