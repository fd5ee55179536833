// Literals and displays, and the choice among all kinds of expression.

#include "native/python/typed/function_writer.h"

namespace gccai::python {
namespace {

// As CPython folds them, which shows in the order of a set.
bool isConstant(const Expression* expression) {
    using enum Expression::Kind;
    const Expression::Kind kind = expression->kind;
    if (kind == Unary || kind == Tuple) {
        const auto isSigned = [&] {
            return expression->op == Operator::Negate &&
                   (expression->parts[0]->kind == Integer || expression->parts[0]->kind == Float);
        };
        return kind == Unary ? isSigned() || isConstantInteger(*expression)
                             : std::ranges::all_of(expression->parts, isConstant);
    }
    return kind <= String || isConstantInteger(*expression);
}

} // namespace

// A null one is None.
FunctionWriter::Code FunctionWriter::value(const Expression* expression) {
    if (!expression) {
        return {"PY_NONE"};
    }
    pythonLine_ = expression->at.line;
    const Code code = compute(inference_.references.withoutTyping(*expression));
    return code.held == Held::Integer ? Code{boxed(code), Held::Value, code.effect} : code;
}

FunctionWriter::Code FunctionWriter::compute(const Expression& expression) {
    const Expressions& parts = expression.parts;
    if (const Reference reference = inference_.references.of(expression);
        reference.kind != Reference::Kind::Nothing) {
        return readReference(reference, expression);
    }
    if (isConstantInteger(expression)) {
        return integer(expression);
    }
    switch (expression.kind) {
    case Kind::True:
    case Kind::False:
        return {expression.kind == Kind::True ? "true" : "false", Held::Bool};
    case Kind::Ellipsis:
        return {"PY_ELLIPSIS"};
    case Kind::Float:
        return {cDouble(expression.number), Held::Double};
    case Kind::String:
        return {program_.text(expression.text)};
    case Kind::Joined:
        return joined(expression);
    case Kind::Attribute:
        return getAttribute(operands(parts, expression.at.line)[0], typeOf(parts[0]),
                            expression.name, expression.at, typeOf(&expression));
    case Kind::Subscript:
        return getItem(expression, subscriptOperands(expression));
    case Kind::Slice:
        return raising(cCall("py_slice", boxed(operands(parts, expression.at.line))));
    case Kind::Tuple:
    case Kind::List:
        return sequence(expression);
    case Kind::Set:
        return set(expression);
    case Kind::Dict:
        return dict(expression);
    case Kind::Call:
        return call(expression);
    case Kind::Unary:
        return unary(expression);
    case Kind::Binary: {
        if (const std::optional<Code> formula = integerFormula(expression)) {
            return *formula;
        }
        const Codes sides = operands(parts, expression.at.line);
        return binary(expression.op, operand(parts[0], sides[0]), operand(parts[1], sides[1]),
                      false);
    }
    case Kind::Logical:
        return logical(expression, false);
    case Kind::Compare:
        return comparison(expression, false);
    case Kind::Choice:
        return choice(expression);
    case Kind::Walrus: {
        const Code assigned = saved(value(parts[1]));
        assign(*parts[0], assigned);
        return assigned;
    }
    case Kind::Lambda:
        return functionObject(*expression.function);
    case Kind::Yield:
    case Kind::YieldFrom:
        return yield(expression);
    default:
        return expression.function ? comprehension(expression) : Code{"PY_NONE"};
    }
}

FunctionWriter::Code FunctionWriter::integer(const Expression& expression) {
    constexpr qint64 largestSmall = (qint64(1) << 62) - 1;
    const std::optional<qint64> number = constantInteger(expression);
    if (number && std::abs(*number) <= largestSmall) {
        return {QString("SMALL(%1)").arg(*number)};
    }
    if (number || expression.kind == Kind::Integer) {
        return {program_.constant(
            "big", cCall("py_int_literal",
                         {cString(number ? QString::number(*number) : expression.name)}))};
    }
    const QString first = integer(*expression.parts[0]).text;
    return {
        program_.constant("big", expression.kind == Kind::Unary
                                     ? cCall("py_negate", {first})
                                     : cCall("py_binary", {cOperator(expression.op), first,
                                                           integer(*expression.parts[1]).text}))};
}

FunctionWriter::Code FunctionWriter::joined(const Expression& expression) {
    if (expression.parts.empty() ||
        (expression.parts.size() == 1 && expression.parts[0]->kind == Kind::String)) {
        return {program_.text(expression.parts.empty() ? U"" : expression.parts[0]->text)};
    }
    const QString out = '&' + temporary("Builder", "(Builder){0}");
    for (const Expression* part : expression.parts) {
        if (part->kind == Kind::String) {
            line(cCall("py_append_text", {out, program_.text(part->text)}) + ';');
            continue;
        }
        QStringList field = boxed(operands(part->parts, part->at.line));
        if (!part->name.isEmpty()) {
            field[0] = cCall(part->name == "r"   ? "py_repr"
                             : part->name == "s" ? "py_str"
                                                 : "py_ascii",
                             {field[0]});
        }
        const bool isText = !part->name.isEmpty() || typeOf(part->parts[0]).isOnly(Type::Str);
        const bool isPlain =
            isText || typeOf(part->parts[0]).isOnly(Type::Number | Type::None | Type::Str);
        discard(
            raising(isPlain && !part->parts[1]
                        ? cCall(isText ? "py_append_text" : "py_append_str", {out, field[0]})
                        : cCall("py_append_formatted",
                                {out, field[0], part->parts[1] ? field[1] : program_.text(U"")}),
                    Held::Void));
    }
    return saved({cCall("py_finish_text", {out})});
}

FunctionWriter::Code FunctionWriter::sequence(const Expression& expression) {
    const bool isTuple = expression.kind == Kind::Tuple;
    if (std::ranges::count(expression.parts, Kind::Starred, &Expression::kind) > 0) {
        const QString list = temporary("Value", "py_list(0, NULL)");
        for (const Expression* part : expression.parts) {
            const bool isStarred = part->kind == Kind::Starred;
            discard(raising(cCall(isStarred ? "py_spread_items" : "py_list_append",
                                  {list, boxed(value(isStarred ? part->parts[0] : part))}),
                            Held::Void));
        }
        return isTuple ? saved({cCall("py_tuple_of", {list})}) : Code{list};
    }
    const Codes items = operands(expression.parts, expression.at.line);
    const QString making = isTuple && items.size() == 2 ? cCall("py_pair", boxed(items))
                           : isTuple && items.size() == 3
                               ? cCall("py_triple", boxed(items))
                               : cCall(isTuple ? "py_tuple" : "py_list",
                                       {QString::number(items.size()), cArray(boxed(items))});
    if (isConstant(&expression)) {
        return {program_.constant("tuple", making)};
    }
    // It is a new object each time, so it is never Stable.
    return derived(making, Held::Value,
                   {{.effect = Code::Effect::Reads}, derived({}, Held::Value, items)});
}

// What CPython iterates or searches instead of a set of constants. It makes that twice over.
FunctionWriter::Code FunctionWriter::frozenSet(const Expression& expression) {
    if (!std::ranges::all_of(expression.parts, isConstant)) {
        return value(&expression);
    }
    const QStringList items = boxed(operands(expression.parts, expression.at.line));
    QStringList sorted = items;
    sorted.sort();
    sorted.removeDuplicates();
    const QString once = cCall("py_frozenset_of",
                               {cCall("py_tuple", {QString::number(items.size()), cArray(items)})});
    return {program_.constant("set", cCall("py_frozenset_of", {cCall("py_tuple_of", {once})}),
                              module_.name + sorted.join(','))};
}

FunctionWriter::Code FunctionWriter::set(const Expression& expression) {
    const Expressions& parts = expression.parts;
    const bool isFrozen = parts.size() > 2 && std::ranges::all_of(parts, isConstant);
    const auto star = std::ranges::find(parts, Kind::Starred, &Expression::kind);
    Codes first = isFrozen ? Codes() : operands({parts.begin(), star}, expression.at.line);
    std::ranges::transform(first, first.begin(), [&](const Code& item) { return settled(item); });
    const QString made = temporary("Value", "py_new_set()");
    if (isFrozen) {
        line(cCall("py_set_add_all", {made, frozenSet(expression).text}) + ';');
    }
    for (const Code& item : first) {
        discard(raising(cCall("py_set_add", {made, boxed(item)}), Held::Void));
    }
    for (const Expression* part : Expressions(star, parts.end())) {
        const bool isStarred = part->kind == Kind::Starred;
        discard(raising(cCall(isStarred ? "py_set_add_all" : "py_set_add",
                              {made, boxed(value(isStarred ? part->parts[0] : part))}),
                        Held::Void));
    }
    return {made};
}

FunctionWriter::Code FunctionWriter::dict(const Expression& expression) {
    const Expressions& parts = expression.parts;
    const QString made = temporary("Value", "py_new_dict()");
    for (size_t index = 0; index < parts.size(); index += 2) {
        const Expressions entry = parts[index] ? Expressions{parts[index], parts[index + 1]}
                                               : Expressions{parts[index + 1]};
        const QStringList arguments = QStringList{made} + boxed(operands(entry, entry[0]->at.line));
        discard(raising(cCall(parts[index] ? "py_dict_set_item" : "py_dict_merge", arguments),
                        Held::Void));
    }
    return {made};
}

FunctionWriter::Code FunctionWriter::choice(const Expression& expression) {
    const Held held = heldFor(typeOf(&expression));
    const QString result = temporary(cType(held), "0");
    open(cIf(condition(expression.parts[0]).text));
    line(QString("%1 = %2;").arg(result, as(value(expression.parts[1]), held)));
    close("} else {");
    line(QString("%1 = %2;").arg(result, as(value(expression.parts[2]), held)));
    close();
    return {result, held};
}

} // namespace gccai::python
