#include "native/python/inference/inference.h"

#include <QScopedValueRollback>

namespace gccai::python {

Inference::Member Inference::memberOf(const Class& type, const QString& name, size_t first) const {
    Member member;
    for (size_t index = first; index < type.order.size() && !member.isCertain && !member.builtin;
         ++index) {
        const auto [own, builtin] = type.order[index];
        if (!own) {
            member.builtin = library_.find(builtin->name + '.' + name);
            continue;
        }
        const Variable* variable = own->scope().byName.value(name);
        member.type.add(own->members.value(name));
        member.isCertain = variable && !certainty.doubtfulVariables.contains(variable) &&
                           !deletedAttributes_.contains(name);
    }
    return member;
}

Type Inference::attribute(const Type& object, const QString& name) {
    static const std::pair<unsigned, const char*> scalarClasses[] = {
        {Type::None, "NoneType"}, {Type::Bool, "bool"}, {Type::Int, "int"},
        {Type::Float, "float"},   {Type::Str, "str"},   {Type::Marker, "object"}};
    if (object.isAny()) {
        return attributeOfAnything(name);
    }
    Type result;
    for (const auto& [scalar, className] : scalarClasses) {
        if (object.mayBe(scalar)) {
            result.add(
                bindBuiltin(library_.memberOf(*library_.classNamed(className), name), {scalar}));
        }
    }
    for (Thing* each : thingsOf(object)) {
        result.add(attributeOfThing(*each, name));
    }
    return result;
}

// It may also be a built-in's result that has no thing, or a built-in class.
Type Inference::attributeOfAnything(const QString& name) {
    if (blindAttributes_.contains(name)) {
        return blindAttributes_[name];
    }
    const QScopedValueRollback<const void*> here(site_, &blindAttributes_);
    Type result = extras_.value(name);
    for (const Builtin* member : library_.membersNamed(name)) {
        result.add(bindBuiltin(member, {Type::Any}) | bindBuiltin(member, {}));
    }
    for (Thing* each : isOwnAttribute(name) ? thingsOf({Type::Any}) : std::vector<Thing*>()) {
        result.add(each->ownClass || each->kind == Thing::Kind::Super
                       ? attributeOfThing(*each, name)
                       : Type());
    }

    return blindAttributes_[name] = result;
}

Type Inference::attributeOfThing(Thing& object, const QString& name) {
    const Type self = typeOf(&object);
    if (object.kind == Thing::Kind::Instance) {
        return object.ownClass->fields.value(name) |
               bind(memberOf(*object.ownClass, name), self, *object.ownClass);
    }
    if (object.kind == Thing::Kind::Super) {
        return attributeOfSuper(object, name);
    }
    if (object.kind == Thing::Kind::Class) {
        const Member member =
            object.ownClass ? memberOf(*object.ownClass, name)
                            : Member{.builtin = library_.memberOf(*object.builtinClass, name)};
        const Type inClass =
            object.ownClass ? bind(member, {}, *object.ownClass) : bindBuiltin(member.builtin, {});
        return inClass | bindBuiltin(library_.memberOf(*library_.classNamed("type"), name), self);
    }
    const bool isException = object.builtinClass && object.builtinClass->isException();
    Type result = isException || object.function || object.kind == Thing::Kind::Bound
                      ? extras_.value(name)
                      : Type();
    if (object.builtinClass && !isException) {
        return result | bindBuiltin(library_.memberOf(*object.builtinClass, name), self);
    }
    for (const Builtin* member : library_.membersNamed(name)) {
        const BuiltinClass& owner = *library_.classNamed(member->owner);
        const bool isSet = owner.name == "set" || owner.name == "frozenset";
        const bool fits = isException                       ? owner.isException()
                          : object.kind == Thing::Kind::Set ? isSet
                                                            : !library_.globalClass(owner.name);
        result.add(fits || !owner.base ? bindBuiltin(member, self) : Type());
    }
    return result;
}

Type Inference::attributeOfSuper(const Thing& super, const QString& name) {
    Type result;
    for (const Thing* after : thingsOf(super.items)) {
        for (Thing* receiver :
             after->kind == Thing::Kind::Class ? thingsOf(super.values) : std::vector<Thing*>()) {
            const Class* type = receiver->ownClass;
            const Class::Ancestor passed = {after->ownClass, after->builtinClass};
            if (type && std::ranges::count(type->order, passed) > 0) {
                const auto next =
                    size_t(std::ranges::find(type->order, passed) - type->order.begin() + 1);
                result.add(bind(memberOf(*type, name, next),
                                receiver == type->itself ? Type() : typeOf(receiver), *type));
            }
        }
    }
    return result;
}

// An empty receiver is the class itself.
Type Inference::bind(const Member& member, const Type& receiver, const Class& type) {
    Type result = Type{member.type.scalars} | bindBuiltin(member.builtin, receiver);
    for (Thing* each : thingsOf(member.type)) {
        const bool isMethod = each->function || (each->builtin && each->builtin->takesSelf);
        Type value = typeOf(each);
        if (each->kind == Thing::Kind::Static) {
            value = each->items;
        } else if (each->kind == Thing::Kind::ClassMethod) {
            value = {each->items.scalars};
            for (Thing* function : thingsOf(each->items)) {
                value.add(bound(function, typeOf(type.itself)));
            }
        } else if (each->kind == Thing::Kind::Property && !receiver.isEmpty()) {
            value = call(each->members[0], {.positional = {receiver}});
        } else if (isMethod && !receiver.isEmpty()) {
            value = bound(each, receiver);
        }
        result.add(value);
    }
    return result;
}

// An empty receiver is a module or a class.
Type Inference::bindBuiltin(const Builtin* builtin, const Type& receiver) {
    if (!builtin || (builtin->isAttribute && builtin->takesSelf && receiver.isEmpty())) {
        return {};
    }
    if (builtin->isAttribute) {
        // A module's attribute is one object, wherever it is read.
        const QScopedValueRollback<const void*> here(site_, builtin->takesSelf ? site_ : builtin);
        return callBuiltin(*builtin,
                           builtin->takesSelf ? Arguments{.positional = {receiver}} : Arguments());
    }
    Thing* function = lastingThing(Thing::Kind::Function, builtin);
    function->builtin = builtin;
    return builtin->takesSelf && !receiver.isEmpty() ? bound(function, receiver) : typeOf(function);
}

// A function of the program has one first parameter, so one thing does for all its receivers.
Type Inference::bound(Thing* function, const Type& receiver) {
    Thing* method = function->builtin && !receiver.isAny()
                        ? thing(Thing::Kind::Bound, function)
                        : lastingThing(Thing::Kind::Bound, function);
    flow(method->items, typeOf(function));
    flow(method->values, receiver);
    return typeOf(method);
}

// An empty `value` may be a deletion.
void Inference::setAttribute(const Type& object, const QString& name, const Type& value) {
    for (Thing* each : thingsOf(object)) {
        Class* type = each->ownClass;
        if (!type) {
            flow(extras_[name],
                 each->function || each->kind == Thing::Kind::Object ? value : Type());
        } else if (each->kind == Thing::Kind::Class) {
            flow(type->members[name], value);
        } else {
            flow(type->fields[name], value);
            for (const Thing* member : thingsOf(memberOf(*type, name).type)) {
                if (member->kind == Thing::Kind::Property) {
                    call(member->members[1], {.positional = {typeOf(each), value}});
                    call(member->members[2], {.positional = {typeOf(each)}});
                }
            }
        }
    }
    flow(extras_[name], object.isAny() ? value : Type());
}

// As the runtime does: only on instances, and not through their fields.
Type Inference::callSpecial(const Type& object, const QString& name, const Arguments& arguments) {
    Type result;
    std::vector<Thing*> candidates = isOwnAttribute(name) ? object.things : std::vector<Thing*>();
    if (object.isAny() && isOwnAttribute(name)) {
        std::ranges::transform(hierarchy.classes(), std::back_inserter(candidates),
                               &Class::instance);
    }
    for (Thing* each : candidates) {
        if (each && each->kind == Thing::Kind::Instance) {
            result.add(
                call(bind({memberOf(*each->ownClass, name).type}, typeOf(each), *each->ownClass),
                     arguments));
        }
    }
    return result;
}

} // namespace gccai::python
