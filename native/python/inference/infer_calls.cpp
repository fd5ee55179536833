#include "native/python/inference/inference.h"

namespace gccai::python {

Type Inference::call(const Type& callee, const Arguments& arguments) {
    // Such as `map` calling `map`.
    const bool recurs = std::ranges::any_of(callee.things, [&](const Thing* each) {
        return std::ranges::count(beingCalled_, each) > 1;
    });
    if (callee.isAny() || recurs) {
        held(callee);
        noteBlindCall(arguments);
        return {Type::Any};
    }
    Type result;
    for (Thing* each : thingsOf(callee)) {
        beingCalled_.push_back(each);
        result.add(callThing(*each, arguments));
        beingCalled_.pop_back();
    }
    return result;
}

// A callee that may be anything has a known result, so those of one shape wait and go together.
void Inference::noteBlindCall(const Arguments& arguments) {
    QString shape = QString("%1 %2 %3")
                        .arg(arguments.positional.size())
                        .arg(arguments.spread.isEmpty())
                        .arg(arguments.spreadKeywords.isEmpty());
    for (const auto& [name, type] : arguments.keywords) {
        shape += ' ' + name;
    }
    const auto [entry, isNew] = blindCalls_.try_emplace(shape, arguments);
    Arguments& all = entry->second;
    hasGrown_ |= isNew;
    for (size_t index = 0; index < all.positional.size(); ++index) {
        flow(all.positional[index], arguments.positional[index]);
    }
    for (size_t index = 0; index < all.keywords.size(); ++index) {
        flow(all.keywords[index].second, arguments.keywords[index].second);
    }
    flow(all.spread, arguments.spread);
    flow(all.spreadKeywords, arguments.spreadKeywords);
}

bool Inference::mayCallAnyClass() const {
    static const QSet<QString> waysToClasses = {"type", "__class__", "__mro__", "mro", "__bases__"};
    return !blindCalls_.empty() && mentionedNames_.intersects(waysToClasses);
}

void Inference::makeBlindCalls() {
    site_ = &blindCalls_;
    for (const auto& [shape, arguments] : std::map(blindCalls_)) {
        for (Thing* each : thingsOf({Type::Any})) {
            held(callThing(*each, arguments));
        }
    }
}

Type Inference::callThing(Thing& callee, const Arguments& arguments) {
    switch (callee.kind) {
    case Thing::Kind::Function:
        return callee.function ? callFunction(*callee.function, arguments)
                               : callBuiltin(*callee.builtin, arguments);
    case Thing::Kind::Bound: {
        Arguments withSelf = arguments;
        withSelf.positional.insert(withSelf.positional.begin(), callee.values);
        return call(callee.items, withSelf);
    }
    case Thing::Kind::Static:
        return call(callee.items, arguments);
    case Thing::Kind::Instance:
        return callSpecial(typeOf(&callee), "__call__", arguments);
    case Thing::Kind::Class:
        if (callee.ownClass) {
            return construct(*callee.ownClass, arguments);
        }
        if (const Builtin* constructor = library_.find(callee.builtinClass->name)) {
            return callBuiltin(*constructor, arguments);
        }
        return instanceOf(callee.builtinClass);
    default:
        return {};
    }
}

Type Inference::callFunction(const Function& function, const Arguments& arguments) {
    using enum Parameter::Kind;
    const auto positionalCount = size_t(std::ranges::count_if(
        function.parameters, [](const Parameter& each) { return each.kind <= Ordinary; }));
    if (arguments.positional.size() > positionalCount &&
        std::ranges::count(function.parameters, Rest, &Parameter::kind) == 0) {
        return {};
    }
    for (size_t index = 0; index < function.parameters.size(); ++index) {
        const Parameter& parameter = function.parameters[index];
        const bool isFilled = index < std::min(positionalCount, arguments.positional.size());
        Type given = isFilled                 ? arguments.positional[index]
                     : parameter.kind <= Rest ? arguments.spread
                                              : Type();
        for (size_t extra = index; parameter.kind == Rest && extra < arguments.positional.size();
             ++extra) {
            given.add(arguments.positional[extra]);
        }
        if (!isFilled && parameter.kind != PositionalOnly && parameter.kind != Rest) {
            given.add(arguments.spreadKeywords);
            for (const auto& [name, type] : arguments.keywords) {
                given.add(name == parameter.name->name || parameter.kind == Keywords ? type
                                                                                     : Type());
            }
        }
        if (parameter.kind == Rest || parameter.kind == Keywords) {
            Thing* gathered = lastingThing(
                parameter.kind == Rest ? Thing::Kind::Tuple : Thing::Kind::Dict, &parameter);
            flow(gathered->items, parameter.kind == Rest ? given : Type{Type::Str});
            flow(gathered->values, parameter.kind == Rest ? Type() : given);
            given = typeOf(gathered);
        }
        flow(variables_[parameter.name->variable], given);
    }
    if (!function.scope->isGenerator) {
        return results_[&function];
    }
    Thing* generator = lastingThing(Thing::Kind::Iterator, &function);
    generator->builtinClass = library_.classNamed("generator");
    return typeOf(generator);
}

Type Inference::construct(Class& type, const Arguments& arguments) {
    type.instance = lastingThing(Thing::Kind::Instance, &type);
    type.instance->ownClass = &type;
    callSpecial(typeOf(type.instance), "__init__", arguments);
    return typeOf(type.instance);
}

} // namespace gccai::python
