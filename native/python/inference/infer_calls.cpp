#include "native/python/inference/inference.h"

namespace gccai::python {

Type Inference::call(const Type& callee, const Arguments& arguments) {
    Type result = callee.isAny() ? callee : Type();
    for (Thing* each : thingsOf(callee)) {
        // Such as `map` calling `map`. Its arguments flowed the first time, or are Any.
        if (std::ranges::count(beingCalled_, each) > (callee.isAny() ? 0 : 1)) {
            result.add({Type::Any});
            continue;
        }
        beingCalled_.push_back(each);
        const Type returned = callThing(*each, arguments);
        beingCalled_.pop_back();
        result.add(returned);
    }
    return result;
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
