// Follows the rule after the `->` of a built-in's signature.

#include "native/python/inference/inference.h"

#include <numeric>

namespace gccai::python {

struct Inference::Application {
    Inference& inference;
    const Signature& signature;
    QMap<QString, Type> given;
    QSet<QString> surelyGiven;

    // False if it surely does not take them.
    bool take(const Arguments& arguments) {
        using enum Parameter::Kind;
        const std::vector<Type>& positional = arguments.positional;
        const bool isOpen = !arguments.spread.isEmpty() || !arguments.spreadKeywords.isEmpty();
        size_t taken = 0;
        size_t keywordsTaken = 0;
        for (const Signature::Formal& formal : signature.parameters) {
            Type& type = given[formal.name];
            const auto keyword = std::ranges::find(arguments.keywords, formal.name,
                                                   &std::pair<QString, Type>::first);
            if (formal.kind == Rest) {
                const std::vector<Type> rest(positional.begin() + qsizetype(taken),
                                             positional.end());
                type = arguments.spread.isEmpty()
                           ? inference.row(rest, &formal)
                           : inference.container(Thing::Kind::Tuple,
                                                 joined(rest) | arguments.spread, {}, &formal);
                taken = positional.size();
            } else if (formal.kind == Keywords) {
                Type values = arguments.spreadKeywords;
                for (const auto& [name, value] : arguments.keywords) {
                    values.add(value);
                }
                type = inference.container(Thing::Kind::Dict,
                                           values.isEmpty() ? values : Type{Type::Str}, values,
                                           &formal);
                keywordsTaken = arguments.keywords.size();
            } else if (formal.kind <= Ordinary && taken < positional.size()) {
                type = positional[taken++];
                surelyGiven.insert(formal.name);
            } else if (formal.kind != PositionalOnly && keyword != arguments.keywords.end()) {
                type = keyword->second;
                surelyGiven.insert(formal.name);
                ++keywordsTaken;
            } else if (formal.isOptional || isOpen) {
                type = (formal.kind <= Ordinary ? arguments.spread : Type()) |
                       arguments.spreadKeywords;
            } else {
                return false;
            }
        }
        return taken == positional.size() && keywordsTaken == arguments.keywords.size();
    }

    static Type joined(const std::vector<Type>& types) {
        return std::accumulate(types.begin(), types.end(), Type(), std::bit_or());
    }

    Type named(const QString& name) {
        static const QMap<QString, unsigned> scalars = {
            {"None", Type::None},   {"bool", Type::Bool}, {"int", Type::Int},
            {"float", Type::Float}, {"str", Type::Str},   {"any", Type::Any}};
        if (given.contains(name)) {
            return given.value(name);
        }
        return scalars.contains(name) ? Type{scalars[name]}
                                      : inference.instanceOf(inference.library_.classNamed(name));
    }

    // The rows that `zip` makes of the tuples of its arguments, or the arguments that are in those.
    Type across(const Type& tuples, const Term& term) {
        Type rows = tuples.isAny() ? tuples : Type();
        for (const Thing* each : tuples.things) {
            std::vector<Type> members = each->members;
            std::ranges::transform(members, members.begin(),
                                   [&](const Type& member) { return inference.itemsOf(member); });
            rows.add(each->kind == Thing::Kind::Row
                         ? inference.row(members, &term)
                         : inference.container(Thing::Kind::Tuple, inference.itemsOf(each->items),
                                               {}, &term));
        }
        return rows;
    }

    Type applied(const Type& function, const Type& rows) {
        Type result = rows.isAny() ? inference.call(function, {.spread = rows}) : Type();
        for (const Thing* each : rows.things) {
            result.add(inference.call(function, each->kind == Thing::Kind::Row
                                                    ? Arguments{.positional = each->members}
                                                    : Arguments{.spread = each->items}));
        }
        return result;
    }

    Type candidates(const Type& tuples) {
        Type result;
        for (const Thing* each : tuples.things) {
            result.add(each->members.size() <= 1 ? inference.itemsOf(each->items) : Type());
            result.add(each->members.size() != 1 ? each->items : Type());
        }
        return result;
    }

    Type sum(const Type& start, const Type& items) {
        Type total = start;
        while (total.add(inference.binary(Operator::Add, total, items, false))) {
        }
        return total;
    }

    static Type ifNumber(const std::vector<Type>& types) {
        const bool mayBeInstance =
            types[0].isAny() ||
            std::ranges::count(types[0].things, Thing::Kind::Instance, &Thing::kind) > 0;
        return mayBeInstance ? Type{Type::Any}
                             : (types[0].mayBe(Type::Whole) ? types[1] : Type()) |
                                   (types[0].mayBe(Type::Float) ? types[2] : Type());
    }

    Type classOf(const Type& object) {
        Type classes = object.scalars != 0 ? Type{Type::Any} : Type();
        for (const Thing* each : object.things) {
            classes.add(each->kind == Thing::Kind::Instance ? typeOf(each->ownClass->itself)
                                                            : Type{Type::Any});
        }
        // Calling any of these may call its argument.
        for (const char* name : {"map", "filter"}) {
            inference.held(classes.isAny() && inference.mentionedNames_.contains(name)
                               ? inference.classThing(inference.library_.classNamed(name))
                               : Type());
        }
        return classes;
    }

    // Whichever attribute a name that is computed may stand for.
    Type members(const Type& object) {
        QStringList names = (inference.ownAttributes_ + inference.mentionedNames_).values();
        names.sort();
        for (const QString& name : names) {
            inference.held(inference.attribute(object, name));
        }
        return {Type::Any};
    }

    Type iterate(const Type& iterable, const Term& term) {
        Type iterators = inference.callSpecial(iterable, "__iter__", {});
        return iterators |
               inference.container(Thing::Kind::Iterator, inference.itemsOf(iterable), {}, &term);
    }

    Type property(std::vector<Type> functions) {
        Thing* made = inference.thing(Thing::Kind::Property);
        functions.resize(3);
        made->members.resize(3);
        for (const Thing* earlier : given.value("self").things) {
            std::ranges::transform(functions, earlier->members, functions.begin(), std::bit_or());
        }
        for (size_t index = 0; index < functions.size(); ++index) {
            inference.flow(made->members[index], functions[index]);
        }
        return typeOf(made);
    }

    Type evaluate(const Term& term) {
        static const QMap<QString, Thing::Kind> makers = {
            {"list", Thing::Kind::List},
            {"set", Thing::Kind::Set},
            {"dict", Thing::Kind::Dict},
            {"tuple", Thing::Kind::Tuple},
            {"iterator", Thing::Kind::Iterator},
            {"newstatic", Thing::Kind::Static},
            {"newclassmethod", Thing::Kind::ClassMethod},
            {"newsuper", Thing::Kind::Super}};
        if (!term.isCall) {
            return named(term.name);
        }
        std::vector<Type> types;
        std::ranges::transform(term.arguments, std::back_inserter(types),
                               [&](const Term& part) { return evaluate(part); });
        const Type first = types.empty() ? Type() : types[0];
        const Type second = types.size() < 2 ? Type() : types[1];
        if (makers.contains(term.name)) {
            return inference.container(makers[term.name], first, second, &term);
        }
        const std::pair<const char*, std::function<Type()>> rules[] = {
            {"|", [&] { return joined(types); }},
            {"drop", [] { return Type(); }},
            {"row", [&] { return inference.row(types, &term); }},
            {"items", [&] { return inference.itemsOf(first); }},
            {"values", [&] { return inference.valuesOf(first); }},
            {"nextof", [&] { return inference.nextOf(first); }},
            {"iterate", [&] { return iterate(first, term); }},
            {"across", [&] { return across(first, term); }},
            {"candidates", [&] { return candidates(first); }},
            {"call",
             [&] {
                 return inference.call(first, {.positional = {types.begin() + 1, types.end()}});
             }},
            {"apply", [&] { return applied(first, second); }},
            {"sum", [&] { return sum(first, second); }},
            {"ifnumber", [&] { return ifNumber(types); }},
            {"unless",
             [&] {
                 return surelyGiven.contains(term.arguments[0].name) && !first.mayBe(Type::None)
                            ? Type()
                            : second;
             }},
            {"members", [&] { return members(first); }},
            {"classof", [&] { return classOf(first); }},
            {"newproperty", [&] { return property(types); }},
            {"store", [&] { return inference.store(first, second, {}), Type(); }},
            {"storevalue", [&] { return inference.store(first, {}, second), Type(); }}};
        const auto* rule = std::ranges::find_if(
            rules, [&](const auto& each) { return term.name == QLatin1String(each.first); });
        return rule == std::end(rules) ? Type{Type::Any} : rule->second();
    }
};

Type Inference::callBuiltin(const Builtin& builtin, const Arguments& arguments) {
    const bool isOpen = !arguments.spread.isEmpty() || !arguments.spreadKeywords.isEmpty();
    for (const Signature& signature : builtin.signatures) {
        Application application = {*this, signature};
        if ((!isOpen || &signature == &builtin.signatures.back()) && application.take(arguments)) {
            return application.evaluate(signature.result);
        }
    }
    return {};
}

} // namespace gccai::python
