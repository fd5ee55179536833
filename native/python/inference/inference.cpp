// The rounds, and the making of things.

#include "native/python/inference/inference.h"

#include "native/python/syntax/lexer.h"
#include "native/python/syntax/walk.h"

#include <numeric>

namespace gccai::python {
namespace {

template <typename Key>
const Type& typeAt(const std::unordered_map<Key, Type>& types, Key key) {
    static const Type empty;
    const auto found = types.find(key);
    return found == types.end() ? empty : found->second;
}

} // namespace

Inference::Inference(Program& program, std::vector<Diagnostic>& refusals)
    : references(program), certainty(findCertainty(program)),
      hierarchy(program, references, refusals) {
    // A round takes a value one call further back at least. Longer chains are cut short.
    constexpr int mostRounds = 60;
    for (const auto& module : program.modules) {
        survey(*module);
    }
    for (Class& type : hierarchy.classes()) {
        type.itself = lastingThing(Thing::Kind::Class, &type);
        type.itself->ownClass = &type;
        ownAttributes_ +=
            QSet<QString>(type.scope().byName.keyBegin(), type.scope().byName.keyEnd());
    }
    for (int round = 1; round == 1 || hasGrown_; ++round) {
        hasGrown_ = false;
        blindAttributes_.clear();
        for (size_t index = program.modules.size(); index-- > 0;) {
            Module& module = *program.modules[index];
            scope_ = module.top.scope;
            run(module.top.body);
            for (const Variable& variable : module.variables) {
                flow(variables_[&variable], round == mostRounds ? Type{Type::Any} : Type());
            }
        }
        makeBlindCalls();
    }
}

void Inference::survey(const Module& module) {
    const auto noteTarget = [&](const Expression* target, QSet<QString>& names) {
        Walk{.onExpression = [&](const Expression& part) {
            if (part.kind == Kind::Attribute) {
                names.insert(part.name);
            }
            return part.kind != Kind::Attribute && part.kind != Kind::Subscript;
        }}.over(target);
    };
    Walk{.onStatement =
             [&](const Statement& statement) {
                 for (const Expression* target : statement.targets) {
                     noteTarget(target, statement.kind == Statement::Kind::Delete
                                            ? deletedAttributes_
                                            : ownAttributes_);
                 }
                 mentionedNames_.insert(statement.name);
                 return true;
             },
         .onExpression =
             [&](const Expression& expression) {
                 mentionedNames_.insert(expression.name);
                 const SpecialCall special = specialCall(expression);
                 if (special == SpecialCall::SetAttribute ||
                     special == SpecialCall::DeleteAttribute) {
                     (special == SpecialCall::SetAttribute ? ownAttributes_ : deletedAttributes_)
                         .insert(fromCodePoints(expression.parts[2]->text));
                 }
                 return true;
             },
         .entersFunctions = true}
        .over(module.top.body);
}

const Type& Inference::of(const Expression& expression) const {
    return typeAt(expressions_, &expression);
}

const Type& Inference::of(const Variable& variable) const {
    return typeAt(variables_, &variable);
}

const Type& Inference::resultOf(const Function& function) const {
    return typeAt(results_, &function);
}

Type Inference::returnedBy(const Function& function) const {
    const auto generator = thingsBySite_.find({Thing::Kind::Iterator, nullptr, &function});
    return generator == thingsBySite_.end() ? resultOf(function) : typeOf(generator->second);
}

SpecialCall Inference::specialCall(const Expression& call) const {
    if (call.kind != Kind::Call || call.parts[0]->kind != Kind::Name) {
        return SpecialCall::No;
    }
    const Reference callee = references.of(*call.parts[0]);
    const size_t count = call.parts.size() - 1;
    if (callee.type && callee.name == "super" && count == 0) {
        return SpecialCall::BareSuper;
    }
    const auto isPlain = [](const Expression* part) {
        return part->kind != Kind::Starred && part->kind != Kind::Keyword;
    };
    if (callee.kind == Reference::Kind::Variable || count < 2 || count > 3 ||
        call.parts[2]->kind != Kind::String || !std::ranges::all_of(call.parts, isPlain)) {
        return SpecialCall::No;
    }
    return callee.name == "getattr"                 ? SpecialCall::GetAttribute
           : callee.name == "setattr" && count == 3 ? SpecialCall::SetAttribute
           : callee.name == "hasattr" && count == 2 ? SpecialCall::HasAttribute
           : callee.name == "delattr" && count == 2 ? SpecialCall::DeleteAttribute
                                                    : SpecialCall::No;
}

const Function* Inference::methodAround(const Scope* scope) {
    const bool isMethod = scope->kind == Scope::Kind::Function &&
                          scope->parent->kind == Scope::Kind::Class &&
                          !scope->function->parameters.empty() &&
                          scope->function->parameters[0].kind <= Parameter::Kind::Ordinary;
    return isMethod ? scope->function : nullptr;
}

void Inference::flow(Type& into, const Type& from) {
    hasGrown_ |= into.add(from);
}

// The one that the current node makes. `tag` tells several apart.
Thing* Inference::thing(Thing::Kind kind, const void* tag) {
    Thing*& made = thingsBySite_[{kind, site_, tag}];
    if (!made) {
        made = &things_.emplace_back(Thing{.kind = kind, .id = things_.size()});
        hasGrown_ = true;
        static const std::map<Thing::Kind, QString> classNames = {
            {Thing::Kind::List, "list"}, {Thing::Kind::Set, "set"},
            {Thing::Kind::Dict, "dict"}, {Thing::Kind::Tuple, "tuple"},
            {Thing::Kind::Row, "tuple"}, {Thing::Kind::Property, "property"}};
        const bool mayBeFrozen = kind == Thing::Kind::Set && mentionedNames_.contains("frozenset");
        if (classNames.contains(kind) && !mayBeFrozen) {
            made->builtinClass = library_.classNamed(classNames.at(kind));
        }
    }
    return made;
}

// The one for that key, whichever node asks.
Thing* Inference::lastingThing(Thing::Kind kind, const void* key) {
    const void* site = std::exchange(site_, nullptr);
    Thing* made = thing(kind, key);
    site_ = site;
    return made;
}

Type Inference::container(Thing::Kind kind, const Type& items, const Type& values,
                          const void* tag) {
    Thing* made = thing(kind, tag);
    flow(made->items, items);
    flow(made->values, values);
    return typeOf(made);
}

// One node may make rows of several lengths, as `zip` does when it is called through a variable.
Type Inference::row(const std::vector<Type>& members, const void* tag) {
    Thing* made = thing(Thing::Kind::Row, tag);
    if (made->members.empty()) {
        made->members.resize(members.size());
    }
    if (made->members.size() != members.size() || members.empty()) {
        return container(Thing::Kind::Tuple,
                         std::accumulate(members.begin(), members.end(), Type(), std::bit_or()), {},
                         tag);
    }
    for (size_t index = 0; index < members.size(); ++index) {
        flow(made->members[index], members[index]);
        flow(made->items, members[index]);
    }
    return typeOf(made);
}

// One thing stands for all built-in exceptions.
Type Inference::instanceOf(const BuiltinClass* type) {
    type = type->isException() ? library_.classNamed("BaseException") : type;
    Thing* object = lastingThing(Thing::Kind::Object, type);
    object->builtinClass = type;
    object->items = {type->name == "range"           ? Type::Int
                     : type->name == "TextIOWrapper" ? Type::Str
                                                     : Type::Any};
    return typeOf(object);
}

Type Inference::classThing(const BuiltinClass* type) {
    Thing* made = lastingThing(Thing::Kind::Class, type);
    made->builtinClass = type;
    return typeOf(made);
}

// A copy, since using it may make more.
std::vector<Thing*> Inference::thingsOf(const Type& type) {
    std::vector<Thing*> all = type.things;
    for (size_t index = 0; type.isAny() && index < things_.size(); ++index) {
        Thing& each = things_[index];
        const bool isCode = each.kind == Thing::Kind::Function || each.kind == Thing::Kind::Bound ||
                            (each.kind == Thing::Kind::Class && !each.ownClass);
        if (each.isHeld || !isCode) {
            all.push_back(&each);
        }
    }
    return all;
}

Type Inference::held(Type type) {
    for (Thing* each : type.things) {
        hasGrown_ |= !std::exchange(each->isHeld, true);
    }
    return type;
}

} // namespace gccai::python
