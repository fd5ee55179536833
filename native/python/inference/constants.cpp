#include "native/python/inference/constants.h"

namespace gccai::python {
namespace {

constexpr int deepestConstant = 8;
constexpr qint64 largestExponent = 256;

std::optional<qint64> folded(Operator op, qint64 left, qint64 right) {
    qint64 result = 1;
    bool overflows = false;
    if (op == Operator::Power || op == Operator::ShiftLeft) {
        result = op == Operator::Power ? 1 : left;
        for (qint64 step = 0; step < right && !overflows; ++step) {
            overflows = __builtin_mul_overflow(result, op == Operator::Power ? left : 2, &result);
        }
    } else {
        overflows = op == Operator::Add        ? __builtin_add_overflow(left, right, &result)
                    : op == Operator::Subtract ? __builtin_sub_overflow(left, right, &result)
                                               : __builtin_mul_overflow(left, right, &result);
    }
    // The least has no negation.
    return overflows || result == std::numeric_limits<qint64>::min() ? std::nullopt
                                                                     : std::optional(result);
}

} // namespace

bool isConstantInteger(const Expression& expression) {
    const Expressions& parts = expression.parts;
    if (expression.kind == Expression::Kind::Unary) {
        return expression.op == Operator::Negate && isConstantInteger(*parts[0]);
    }
    if (expression.kind != Expression::Kind::Binary || expression.depth > deepestConstant) {
        return expression.kind == Expression::Kind::Integer;
    }
    if (expression.op == Operator::Power || expression.op == Operator::ShiftLeft) {
        const qint64 exponent = constantInteger(*parts[1]).value_or(-1);
        return constantInteger(*parts[0]) && exponent >= 0 && exponent <= largestExponent;
    }
    return expression.op <= Operator::Multiply && isConstantInteger(*parts[0]) &&
           isConstantInteger(*parts[1]);
}

std::optional<qint64> constantInteger(const Expression& expression) {
    if (expression.parts.empty() || !isConstantInteger(expression)) {
        return expression.integer;
    }
    const std::optional<qint64> first = constantInteger(*expression.parts[0]);
    if (expression.kind == Expression::Kind::Unary) {
        return first ? std::optional(-*first) : first;
    }
    const std::optional<qint64> second = constantInteger(*expression.parts[1]);
    return first && second ? folded(expression.op, *first, *second) : std::nullopt;
}

} // namespace gccai::python
