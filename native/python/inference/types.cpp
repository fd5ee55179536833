#include "native/python/inference/types.h"

#include "native/python/syntax/scope.h"

namespace gccai::python {
namespace {

constexpr size_t mostThings = 100; // Past this, a type is no use, and would only cost time.
constexpr int deepestSpelling = 3;

QString spelledThing(const Thing& thing, int depth) {
    using enum Thing::Kind;
    const auto inner = [&](const Type& type) { return type.spelled(depth + 1); };
    switch (thing.kind) {
    case List:
        return QString("list[%1]").arg(inner(thing.items));
    case Set:
        return QString("set[%1]").arg(inner(thing.items));
    case Dict:
        return QString("dict[%1, %2]").arg(inner(thing.items), inner(thing.values));
    case Tuple:
        return QString("tuple[%1, ...]").arg(inner(thing.items));
    case Row: {
        QStringList members;
        std::ranges::transform(thing.members, std::back_inserter(members), inner);
        return QString("tuple[%1]").arg(members.isEmpty() ? "()" : members.join(", "));
    }
    case Iterator:
        return QString("Iterable[%1]").arg(inner(thing.items));
    case Object:
        return thing.builtinClass->name;
    case Instance:
        return thing.ownClass->statement->function->name;
    case Class:
        return QString("type[%1]")
            .arg(thing.ownClass ? thing.ownClass->statement->function->name
                                : thing.builtinClass->name);
    case Property:
        return "property";
    case Super:
        return "super";
    default:
        return "Callable";
    }
}

} // namespace

bool Type::add(const Type& other) {
    const auto isEarlier = [](const Thing* left, const Thing* right) {
        return left->id < right->id;
    };
    if ((other.scalars & ~scalars) == 0 && std::ranges::includes(things, other.things, isEarlier)) {
        return false;
    }
    const bool wasAny = isAny();
    std::vector<Thing*> all;
    std::ranges::set_union(things, other.things, std::back_inserter(all), isEarlier);
    scalars = all.size() > mostThings ? unsigned(Any) : scalars | other.scalars;
    things = std::move(all);
    // Any stands only for the things that are held.
    for (; isAny() && !things.empty(); things.pop_back()) {
        things.back()->isHeld = true;
    }
    return !wasAny;
}

Type Type::without(unsigned some) const {
    return {isAny() ? scalars : scalars & ~some, things};
}

QString Type::spelled(int depth) const {
    static const std::pair<unsigned, const char*> names[] = {
        {Bool, "bool"}, {Int, "int"}, {Float, "float"}, {Str, "str"}, {Marker, "object"}};
    constexpr qsizetype mostAlternatives = 6;
    if (isAny() || isEmpty()) {
        return isAny() ? "Any" : "Never";
    }
    QStringList alternatives;
    for (const auto& [scalar, name] : names) {
        alternatives += mayBe(scalar) ? QStringList{name} : QStringList();
    }
    for (size_t index = 0; index < things.size(); ++index) {
        const bool isCut = depth >= deepestSpelling || index >= 2 * mostAlternatives;
        alternatives.append(isCut ? "..." : spelledThing(*things[index], depth));
    }
    alternatives += mayBe(None) ? QStringList{"None"} : QStringList();
    alternatives.removeDuplicates();
    return alternatives.mid(0, mostAlternatives).join(" | ") +
           (alternatives.size() > mostAlternatives ? " | ..." : "");
}

Type operator|(Type left, const Type& right) {
    left.add(right);
    return left;
}

Type typeOf(Thing* thing) {
    return {.things = {thing}};
}

} // namespace gccai::python
