// Whatever decides by a truth. A condition leaves its own in the C variable `truth`.

#include "native/python/capi/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {
namespace {

bool isRichComparison(Operator op) {
    return op >= Operator::Less && op <= Operator::GreaterEqual;
}

// The condition under which the right operand is needed.
QString whenUndecided(const Expression& logical) {
    return logical.op == Operator::And ? "if (truth) {" : "if (!truth) {";
}

} // namespace

void FunctionWriter::condition(const Expression& expression) {
    const QScopedValueRollback depth(depth_);
    const QScopedValueRollback line(line_, expression.at.line);
    if (expression.kind == Kind::Logical) {
        condition(*expression.parts[0]);
        put(whenUndecided(expression));
        condition(*expression.parts[1]);
        put("}");
    } else if (expression.kind == Kind::Unary && expression.op == Operator::Not) {
        condition(*expression.parts[0]);
        put("truth = !truth;");
    } else if (expression.kind == Kind::Compare) {
        comparison(expression, false);
    } else {
        test(cCall("py_truth", {operand(expression, Use::Peek)}));
    }
}

// In `a and b or c`, the truth of `a` is asked only once.
void FunctionWriter::logical(const Expression& expression, bool needsTruth) {
    if (expression.kind != Kind::Logical) {
        const int slot = push(expression);
        if (needsTruth) {
            test(cCall("py_truth", {peeked(slot)}));
        }
        return;
    }
    const int slot = depth_;
    logical(*expression.parts[0], true);
    put(whenUndecided(expression));
    clearFrom(slot, slot + 1);
    depth_ = slot;
    logical(*expression.parts[1], needsTruth);
    put("}");
}

void FunctionWriter::choice(const Expression& expression) {
    const QString end = newLabel("chosen");
    const Expression* rest = &expression;
    for (; rest->kind == Kind::Choice; rest = rest->parts[2]) {
        condition(*rest->parts[0]);
        put("if (truth) {");
        depth_ = push(*rest->parts[1]);
        put(jumpTo(end));
        put("}");
    }
    push(*rest);
    placeLabel(end);
}

// Nobody can change a display that is only searched or looped over, so it is made just once.
QString FunctionWriter::container(const Expression& expression) {
    const bool isDisplay = expression.kind == Kind::List || expression.kind == Kind::Set;
    if (!isDisplay || !ConstantPool::areConstant(expression.parts)) {
        return operand(expression);
    }
    return expression.kind == Kind::List ? program_.constants.tuple(expression.parts)
                                         : program_.constants.frozenSet(expression.parts);
}

// The outcome goes to `truth`, or as a value to the temporary `result`.
void FunctionWriter::compare(const QString& left, Operator op, const QString& right,
                             std::optional<int> result) {
    static const QStringList names = {"LESS",      "LESS_EQUAL", "EQUAL",
                                      "NOT_EQUAL", "GREATER",    "GREATER_EQUAL"};
    if (isRichComparison(op)) {
        const QStringList arguments = {left, names[int(op) - int(Operator::Less)], right};
        result ? attempt(temporary(*result) + " = " + cCall("py_compare", arguments))
               : test(cCall("py_test", arguments));
        return;
    }
    if (op == Operator::In || op == Operator::NotIn) {
        test(cCall("py_is_in", {left, right}));
    } else {
        put("truth = " +
            (right == "NONE" ? cCall("py_is_none", {left}) : cCall("py_is", {left, right})) + ';');
    }
    if (op == Operator::NotIn || op == Operator::IsNot) {
        put("truth = !truth;");
    }
    if (result) {
        put(temporary(*result) + " = from_truth(truth);");
    }
}

void FunctionWriter::comparison(const Expression& expression, bool needsValue) {
    if (expression.comparisons.size() > 1) {
        return comparisonChain(expression, needsValue);
    }
    const int slot = depth_;
    const Operator op = expression.comparisons[0];
    const Expression& second = *expression.parts[1];
    const Use use = isRichComparison(op) || second.kind == Kind::None ? Use::Peek : Use::Share;
    const QString left = operand(*expression.parts[0], use);
    const QString right =
        op == Operator::In || op == Operator::NotIn ? container(second) : operand(second, use);
    depth_ = slot;
    compare(left, op, right, needsValue ? std::optional(reserve()) : std::nullopt);
}

// The left operand and the outcome share a temporary. The one above holds the right operand.
void FunctionWriter::comparisonChain(const Expression& expression, bool needsValue) {
    const Use use =
        std::ranges::all_of(expression.comparisons, isRichComparison) ? Use::Peek : Use::Share;
    const QString end = newLabel("compared");
    const int left = push(*expression.parts[0], use);
    const std::optional<int> result = needsValue ? std::optional(left) : std::nullopt;
    for (size_t index = 0; index < expression.comparisons.size(); ++index) {
        depth_ = left + 1;
        const int right = push(*expression.parts[index + 1], use);
        compare(taken(left), expression.comparisons[index],
                use == Use::Peek ? peeked(right) : shared(right), result);
        if (index + 1 < expression.comparisons.size()) {
            if (needsValue) {
                test(cCall("py_truth", {peeked(left)}));
            }
            jumpIf("!truth", end);
            perform("store", {address(left), taken(right)});
        }
    }
    placeLabel(end);
    clearFrom(left + 1, left + 2);
    depth_ = needsValue ? left + 1 : left;
}

} // namespace gccai::python::capi
