// Operators, iteration and items.

#include "native/python/inference/inference.h"

namespace gccai::python {
namespace {

unsigned scalarResult(Operator op, const Type& left, const Type& right, bool isRightNatural) {
    const bool areWhole = left.mayBe(Type::Whole) && right.mayBe(Type::Whole);
    const bool hasFloat = left.mayBe(Type::Number) && right.mayBe(Type::Number) &&
                          (left.mayBe(Type::Float) || right.mayBe(Type::Float));
    const auto when = [](bool holds, unsigned scalar) { return holds ? scalar : 0; };
    const unsigned number = when(areWhole, Type::Int) | when(hasFloat, Type::Float);
    switch (op) {
    case Operator::Add:
        return number | when(left.mayBe(Type::Str) && right.mayBe(Type::Str), Type::Str);
    case Operator::Multiply:
        return number | when(left.mayBe(Type::Str) || right.mayBe(Type::Str), Type::Str);
    case Operator::Modulo:
        return number | when(left.mayBe(Type::Str), Type::Str);
    case Operator::Divide:
        return when(number != 0, Type::Float);
    case Operator::Power:
        return number | when(areWhole && !isRightNatural, Type::Float);
    case Operator::Subtract:
    case Operator::FloorDivide:
        return number;
    default: {
        const bool areBools =
            op >= Operator::BitAnd && left.mayBe(Type::Bool) && right.mayBe(Type::Bool);
        const bool hasInt =
            op < Operator::BitAnd || left.mayBe(Type::Int) || right.mayBe(Type::Int);
        return when(areWhole && hasInt, Type::Int) | when(areBools, Type::Bool);
    }
    }
}

bool mayBeASlice(const Type& key) {
    const BuiltinClass* slice = Library::carried().classNamed("slice");
    return key.isAny() || std::ranges::count(key.things, slice, &Thing::builtinClass) > 0;
}

} // namespace

Type Inference::unary(const Expression& expression) {
    const Type operand = infer(expression.parts[0]);
    if (expression.op == Operator::Not) {
        return {Type::Bool};
    }
    const char* name = expression.op == Operator::Negate ? "__neg__"
                       : expression.op == Operator::Plus ? "__pos__"
                                                         : "__invert__";
    const unsigned number =
        (operand.mayBe(Type::Whole) ? unsigned(Type::Int) : 0) | (operand.scalars & Type::Float);
    return Type{number} | callSpecial(operand, name, {});
}

Type Inference::comparison(const Expression& expression) {
    Type operands;
    for (const Expression* part : expression.parts) {
        operands.add(infer(part));
    }
    // A list or a tuple gives what its items' comparison does.
    const auto isSequence = [](const Thing* each) {
        return each->isTuple() || each->kind == Thing::Kind::List;
    };
    operands.add(std::ranges::any_of(operands.things, isSequence) ? Type{Type::Any} : Type());
    Type result = {Type::Bool};
    if (std::ranges::min(expression.comparisons) < Operator::Is) {
        for (const char* name : {"__lt__", "__le__", "__eq__", "__ne__", "__gt__", "__ge__"}) {
            result.add(callSpecial(operands, name, {.positional = {operands}}));
        }
    }
    return result.without(Type::Marker);
}

// `isRightNatural`: it is a constant that is not negative.
Type Inference::binary(Operator op, const Type& left, const Type& right, bool isInPlace,
                       bool isRightNatural) {
    static const QStringList stems = {"add",      "sub", "mul", "matmul", "truediv",
                                      "floordiv", "mod", "pow", "lshift", "rshift",
                                      "and",      "or",  "xor"};
    const QString& stem = stems[int(op)];
    Type result = {scalarResult(op, left, right, isRightNatural)};
    result.add(callSpecial(left, "__" + stem + "__", {.positional = {right}}));
    result.add(callSpecial(right, "__r" + stem + "__", {.positional = {left}}));
    result.add(isInPlace ? callSpecial(left, "__i" + stem + "__", {.positional = {right}})
                         : Type());
    // What may be anything is no list if it is multiplied by a float, and so on.
    if (!right.isOnly(op == Operator::Multiply ? Type::Float : Type::Number)) {
        for (Thing* each : thingsOf(left)) {
            result.add(combined(op, *each, right, isInPlace));
        }
        result.add(left.isAny() ? left : Type());
    }
    if (op == Operator::Multiply && (left.mayBe(Type::Whole) || !left.things.empty())) {
        for (Thing* each : right.things) {
            result.add(combined(op, *each, left, false));
        }
        result.add(right.isAny() ? right : Type());
    }
    if (op == Operator::BitOr &&
        (std::ranges::count((left | right).things, Thing::Kind::Class, &Thing::kind) > 0 ||
         (left.mayBe(Type::None) && right.isAny()))) {
        result.add({Type::Any});
    }
    // A dict's view takes any iterable on its other side.
    const bool mayBeView =
        right.isAny() || std::ranges::count(right.things, Thing::Kind::Iterator, &Thing::kind) > 0;
    if (mayBeView && (op == Operator::Subtract || op >= Operator::BitAnd) &&
        !left.isOnly(Type::Number)) {
        result.add(container(Thing::Kind::Set, itemsOf(left) | itemsOf(right)));
    }
    return result.without(Type::Marker);
}

Type Inference::combined(Operator op, Thing& left, const Type& right, bool isInPlace) {
    const bool isSequence = left.kind == Thing::Kind::List || left.isTuple();
    const bool isSetLike = left.kind == Thing::Kind::Set || left.kind == Thing::Kind::Iterator;
    const bool applies = isSequence  ? op == Operator::Add || op == Operator::Multiply
                         : isSetLike ? op == Operator::Subtract || op >= Operator::BitAnd
                                     : left.kind == Thing::Kind::Dict && op == Operator::BitOr;
    if (!applies) {
        return {};
    }
    Type items = op == Operator::Multiply || op == Operator::Subtract ? Type() : itemsOf(right);
    Type values;
    if (left.kind == Thing::Kind::Dict) {
        const bool takesPairs = std::ranges::count(right.things, Thing::Kind::Dict, &Thing::kind) <
                                qsizetype(right.things.size());
        const Type inPairs = takesPairs ? Type{Type::Any} : Type();
        items.add(inPairs);
        values = valuesOf(right) | inPairs;
    }
    if (isInPlace && !left.isTuple() && left.kind != Thing::Kind::Iterator) {
        store(typeOf(&left), items, values);
        return typeOf(&left);
    }
    const Thing::Kind kind = left.isTuple() ? Thing::Kind::Tuple
                             : isSetLike    ? Thing::Kind::Set
                                            : left.kind;
    return container(kind, left.items | items, left.values | values);
}

Type Inference::itemsOf(const Type& iterable) {
    if (iterable.isAny()) {
        return iterable;
    }
    Type items = {iterable.scalars & Type::Str};
    for (const Thing* each : iterable.things) {
        const bool isIterable = each->kind <= Thing::Kind::Object;
        items.add(isIterable && !(each->builtinClass && each->builtinClass->isException())
                      ? each->items
                      : Type());
    }
    items.add(nextOf(callSpecial(iterable, "__iter__", {})));
    items.add(callSpecial(iterable, "__getitem__", {.positional = {{Type::Int}}}));
    // A built-in may also take it for a mapping, go through it backwards, or for an iterator.
    items.add(nextOf(callSpecial(iterable, "__reversed__", {})));
    items.add(callSpecial(iterable, "__next__", {}));
    return items | (callSpecial(iterable, "keys", {}).isEmpty() ? Type() : Type{Type::Any});
}

Type Inference::nextOf(const Type& iterator) {
    Type items = iterator.isAny() ? iterator : callSpecial(iterator, "__next__", {});
    for (const Thing* each : iterator.things) {
        items.add(each->kind == Thing::Kind::Iterator || each->kind == Thing::Kind::Object
                      ? each->items
                      : Type());
    }
    return items;
}

Type Inference::valuesOf(const Type& mapping) {
    Type values = mapping.isAny()
                      ? mapping
                      : callSpecial(mapping, "__getitem__", {.spread = {Type::Int | Type::Str}});
    for (const Thing* each : mapping.things) {
        values.add(each->kind == Thing::Kind::Dict ? each->values : Type());
    }
    return values;
}

Type Inference::item(const Type& container, const Expression& index) {
    const Type key = infer(&index);
    const bool mayBeSlice = mayBeASlice(key);
    const std::optional<qint64> position = constantInteger(index);
    Type result = Type{container.isAny() ? unsigned(Type::Any) : container.scalars & Type::Str} |
                  callSpecial(container, "__getitem__", {.positional = {key}});
    for (Thing* each : container.things) {
        const auto size = qint64(each->members.size());
        if (each->kind == Thing::Kind::Dict) {
            result.add(each->values);
        } else if (each->kind == Thing::Kind::Row && position) {
            result.add(*position >= -size && *position < size
                           ? each->members[(*position + size) % size]
                           : Type());
        } else if (each->kind == Thing::Kind::List || each->isTuple() ||
                   each->kind == Thing::Kind::Object) {
            result.add(index.kind == Kind::Slice ? Type() : each->items);
            if (mayBeSlice) {
                result.add(each->kind == Thing::Kind::Object
                               ? typeOf(each)
                               : this->container(each->isTuple() ? Thing::Kind::Tuple : each->kind,
                                                 each->items));
            }
        }
    }
    return result;
}

// An empty `value` may be a deletion.
void Inference::setItem(const Type& container, const Expression& index, const Type& value) {
    const Type key = infer(&index);
    const bool mayBeSlice = mayBeASlice(key);
    const Type stored =
        (index.kind == Kind::Slice ? Type() : value) | (mayBeSlice ? itemsOf(value) : Type());
    for (Thing* each : thingsOf(container)) {
        if (each->kind == Thing::Kind::Dict) {
            store(typeOf(each), key, value);
        } else if (each->kind == Thing::Kind::List &&
                   (mayBeSlice || key.mayBe(Type::Whole) || !key.things.empty())) {
            flow(each->items, stored);
        }
    }
    callSpecial(container, "__setitem__", {.positional = {key, value}});
    callSpecial(container, "__delitem__", {.positional = {key}});
}

void Inference::store(const Type& container, const Type& items, const Type& values) {
    for (Thing* each : thingsOf(container)) {
        if (each->kind <= Thing::Kind::Dict) {
            flow(each->items, items);
            flow(each->values, each->kind == Thing::Kind::Dict ? values : Type());
        }
    }
}

} // namespace gccai::python
