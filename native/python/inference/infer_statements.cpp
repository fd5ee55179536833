#include "native/python/inference/inference.h"

#include <QScopedValueRollback>

namespace gccai::python {

void Inference::run(const Block& block) {
    for (const Statement* statement : block) {
        if (!references.makesAlias(*statement)) {
            run(*statement);
        }
    }
}

void Inference::run(const Statement& statement) {
    using enum Statement::Kind;
    const Type value = infer(statement.value);
    const Type extra = infer(statement.extra);
    const QScopedValueRollback<const void*> here(site_, &statement);
    switch (statement.kind) {
    case Assign:
    case Annotate:
    case Delete:
        for (const Expression* target : statement.targets) {
            assign(*target, value);
        }
        break;
    case Update:
        assign(*statement.target(), binary(statement.op, infer(statement.target()), value, true,
                                           constantInteger(*statement.value).value_or(-1) >= 0));
        break;
    case Return:
        flow(results_[scope_->function], statement.value ? value : Type{Type::None});
        break;
    case Raise:
        for (Thing* raised : thingsOf(value | extra)) {
            if (raised->kind == Thing::Kind::Class && raised->ownClass &&
                raised->ownClass->isException) {
                construct(*raised->ownClass, {});
            }
        }
        break;
    case For:
        assign(*statement.target(), itemsOf(value));
        break;
    case With:
        if (const Type entered = call(attribute(value, "__enter__"), {}); statement.target()) {
            assign(*statement.target(), entered);
        }
        break;
    case Try:
        runTry(statement);
        break;
    case Def:
    case Class: {
        Type defined = statement.kind == Def ? define(*statement.function) : defineClass(statement);
        for (Expressions decorators = references.decoratorsOf(statement); !decorators.empty();
             decorators.pop_back()) {
            site_ = decorators.back();
            defined = call(inferCallee(*decorators.back()), {.positional = {held(defined)}});
        }
        assign(*statement.target(), defined);
        break;
    }
    case ImportFrom:
        for (const auto& [variable, name] : references.boundBy(statement)) {
            flow(variables_[variable], valueOf(references.inModule(statement.module, name)));
        }
        break;
    case Collect:
        flow(collected_->items, statement.extra ? extra : value);
        flow(collected_->values, statement.extra ? value : Type());
        break;
    default:
        break;
    }
    run(statement.body);
    run(statement.otherwise);
    run(statement.finally);
}

void Inference::assign(const Expression& target, const Type& value) {
    const QScopedValueRollback<const void*> here(site_, &target);
    if (const Reference reference = references.of(target);
        reference.kind != Reference::Kind::Nothing) {
        flow(variables_[target.variable ? target.variable : reference.variable], value);
    } else if (target.kind == Kind::Attribute) {
        setAttribute(infer(target.parts[0]), target.name, value);
    } else if (target.kind == Kind::Subscript) {
        setItem(infer(target.parts[0]), *target.parts[1], value);
    } else {
        unpack(target, value);
    }
}

void Inference::unpack(const Expression& target, const Type& value) {
    const bool hasStar = std::ranges::count(target.parts, Kind::Starred, &Expression::kind) > 0;
    std::vector<Type> members(target.parts.size());
    Type others = value;
    std::erase_if(others.things,
                  [&](const Thing* each) { return each->kind == Thing::Kind::Row && !hasStar; });
    for (const Thing* each : value.things) {
        for (size_t index = 0; each->members.size() == members.size() && index < members.size();
             ++index) {
            members[index].add(each->members[index]);
        }
    }
    const Type items = itemsOf(others);
    for (size_t index = 0; index < members.size(); ++index) {
        const Expression& part = *target.parts[index];
        if (part.kind == Kind::Starred) {
            assign(*part.parts[0], container(Thing::Kind::List, items));
        } else {
            assign(part, members[index] | items);
        }
    }
}

Type Inference::define(const Function& function) {
    for (const Parameter& parameter : function.parameters) {
        flow(variables_[parameter.name->variable], infer(parameter.defaultValue));
    }
    const QScopedValueRollback<const Scope*> inside(scope_, function.scope);
    run(function.body);
    flow(results_[&function],
         certainty.endingWithoutReturn.contains(&function) ? Type{Type::None} : Type());
    Thing* made = lastingThing(Thing::Kind::Function, &function);
    made->function = &function;
    made->builtinClass = library_.classNamed("function");
    return typeOf(made);
}

Type Inference::defineClass(const Statement& statement) {
    Class& type = hierarchy.of(statement);
    for (const Expression* base : type.bases) {
        infer(base);
    }
    const QScopedValueRollback<const Scope*> inside(scope_, &type.scope());
    run(statement.function->body);
    for (const Variable* variable : type.scope().variables) {
        if (variable->name == "__class__") {
            flow(variables_[variable], typeOf(type.itself));
        } else {
            flow(type.members[variable->name], variables_[variable]);
        }
    }
    if (type.instance) {
        callSpecialMethods(type);
    }
    return typeOf(type.itself);
}

void Inference::runTry(const Statement& statement) {
    for (const Clause& clause : statement.clauses) {
        const Type classes = infer(clause.test);
        const Type named = classes | itemsOf(classes);
        Type caught = named.isAny() ? named : Type();
        for (const Thing* each : named.things) {
            const Class::Ancestor wanted = {each->ownClass, each->builtinClass};
            caught.add(each->builtinClass && each->builtinClass->isException()
                           ? instanceOf(each->builtinClass)
                           : Type());
            for (const Class& type : hierarchy.classes()) {
                caught.add(type.instance && std::ranges::count(type.order, wanted) > 0
                               ? typeOf(type.instance)
                               : Type());
            }
        }
        if (clause.target) {
            assign(*clause.target, caught);
        }
        run(clause.body);
    }
}

// The runtime calls these from places that the program does not show, such as inside a sort.
void Inference::callSpecialMethods(Class& type) {
    static const QStringList anywhere = {
        "__eq__",       "__ne__",    "__lt__",    "__le__",    "__gt__",    "__ge__",
        "__hash__",     "__repr__",  "__str__",   "__bool__",  "__len__",   "__contains__",
        "__reversed__", "__iter__",  "__next__",  "__index__", "__int__",   "__float__",
        "__abs__",      "__round__", "__floor__", "__ceil__",  "__trunc__", "__divmod__",
        "__rdivmod__",  "__exit__"};
    const Type self = typeOf(type.instance);
    const auto has = [&](const char* name) { return !memberOf(type, name).type.isEmpty(); };
    QStringList names = anywhere;
    names += has("keys") ? QStringList{"__getitem__"} : QStringList();
    names += mentionedNames_.contains("pow") ? QStringList{"__pow__", "__rpow__"} : QStringList();
    names += mentionedNames_.contains("prod") ? QStringList{"__mul__", "__rmul__"} : QStringList();
    for (const QString& name : names) {
        callSpecial(self, name, {.spread = {Type::Any}});
    }
    callSpecial(self, "__getitem__", {.positional = {{Type::Int | Type::Str}}});
    callSpecial(self, "__format__", {.positional = {{Type::Str}}});
    // These are plain methods, so a field may hold them too.
    call(attribute(self, "write"), {.positional = {{Type::Str}}});
    call(attribute(self, "flush") | attribute(self, "keys"), {});
    for (const char* name : {"send", "throw", "close"}) {
        call(has("__next__") ? attribute(self, name) : Type(), {.spread = {Type::Any}});
    }
    // `str.format` reads attributes that only its text names.
    if (mentionedNames_.contains("format") || mentionedNames_.contains("format_map")) {
        for (const Class::Ancestor& ancestor : type.order) {
            for (const Type& member :
                 ancestor.own ? ancestor.own->members.values() : QList<Type>()) {
                for (const Thing* each : member.things) {
                    call(each->kind == Thing::Kind::Property ? each->members[0] : Type(),
                         {.positional = {self}});
                }
            }
        }
    }
}

} // namespace gccai::python
