#include "native/python/inference/inference.h"

#include "native/python/syntax/lexer.h"

#include <QScopedValueRollback>

#include <span>

namespace gccai::python {

Type Inference::infer(const Expression* expression) {
    return expression ? held(inferCallee(*expression)) : Type();
}

Type Inference::inferCallee(const Expression& expression) {
    const QScopedValueRollback<const void*> here(site_, &expression);
    const Expression& plain = references.withoutTyping(expression);
    Type type = &plain == &expression ? compute(expression) : inferCallee(plain);
    expressions_[&expression].add(type);
    return type;
}

Type Inference::compute(const Expression& expression) {
    const Expressions& parts = expression.parts;
    switch (expression.kind) {
    case Kind::None:
        return {Type::None};
    case Kind::True:
    case Kind::False:
        return {Type::Bool};
    case Kind::Ellipsis:
        return {Type::Marker};
    case Kind::Integer:
        return {Type::Int};
    case Kind::Float:
        return {Type::Float};
    case Kind::String:
    case Kind::Joined:
    case Kind::Formatted:
    case Kind::Slice:
        std::ranges::for_each(parts, [&](const Expression* part) { infer(part); });
        return expression.kind == Kind::Slice ? instanceOf(library_.classNamed("slice"))
                                              : Type{Type::Str};
    case Kind::Name:
        return read(expression);
    case Kind::Attribute:
        if (const Reference reference = references.of(expression);
            reference.kind != Reference::Kind::Nothing) {
            return valueOf(reference);
        }
        return attribute(inferCallee(*parts[0]), expression.name);
    case Kind::Subscript:
        return item(infer(parts[0]), *parts[1]);
    case Kind::Tuple:
    case Kind::List:
    case Kind::Set:
    case Kind::Dict:
        return display(expression);
    case Kind::Call:
        return specialCall(expression) == SpecialCall::No ? inferCall(expression)
                                                          : inferSpecialCall(expression);
    case Kind::Unary:
        return unary(expression);
    case Kind::Binary: {
        const Type left = infer(parts[0]);
        return binary(expression.op, left, infer(parts[1]), false,
                      constantInteger(*parts[1]).value_or(-1) >= 0);
    }
    case Kind::Compare:
        return comparison(expression);
    case Kind::Logical: {
        const Type left = infer(parts[0]);
        return (expression.op == Operator::Or ? left.without(Type::None) : left) | infer(parts[1]);
    }
    case Kind::Choice: {
        infer(parts[0]);
        const Type chosen = infer(parts[1]);
        return chosen | infer(parts[2]);
    }
    case Kind::Walrus:
        assign(*parts[0], infer(parts[1]));
        return of(*parts[1]);
    case Kind::Lambda:
        return define(*expression.function);
    default:
        return comprehension(expression);
    }
}

// And `yield`, which is what a generator expression has for a Collect.
Type Inference::comprehension(const Expression& expression) {
    const Type operand = expression.parts.empty() ? Type() : infer(expression.parts[0]);
    if (expression.kind == Kind::Yield || expression.kind == Kind::YieldFrom) {
        const Type yielded = expression.kind == Kind::YieldFrom ? itemsOf(operand) : operand;
        flow(lastingThing(Thing::Kind::Iterator, scope_->function)->items,
             expression.parts[0] ? yielded : Type{Type::None});
        return {Type::Any};
    }
    if (expression.kind == Kind::GeneratorExpression) {
        define(*expression.function);
        return callFunction(*expression.function, {.positional = {operand}});
    }
    if (!expression.function) {
        return {Type::Any};
    }
    const Thing::Kind kind = expression.kind == Kind::ListComprehension  ? Thing::Kind::List
                             : expression.kind == Kind::SetComprehension ? Thing::Kind::Set
                                                                         : Thing::Kind::Dict;
    const QScopedValueRollback into(collected_, thing(kind));
    run(expression.function->body);
    return typeOf(collected_);
}

Type Inference::valueOf(const Reference& reference) {
    if (reference.kind == Reference::Kind::Variable) {
        return variables_[reference.variable];
    }
    if (reference.type) {
        return classThing(reference.type);
    }
    if (reference.builtin) {
        return bindBuiltin(reference.builtin, {});
    }
    if (reference.kind == Reference::Kind::Text) {
        return {Type::Str};
    }
    return {reference.name == "TYPE_CHECKING" ? unsigned(Type::Bool)
            : reference.name == "NotImplemented" || reference.name == "Ellipsis"
                ? unsigned(Type::Marker)
                : 0};
}

Type Inference::read(const Expression& name) {
    const Reference reference = references.of(name);
    Type type = valueOf(reference);
    if (reference.variable && certainty.doubtfulReads.contains(&name)) {
        const Variable& last = name.fallback ? *name.fallback : *name.variable;
        type.add(variables_[&last]);
        type.add(last.isGlobal() ? valueOf(references.behindGlobal(last)) : Type());
    }
    return type;
}

Type Inference::display(const Expression& expression) {
    const Expressions& parts = expression.parts;
    std::vector<Type> members;
    Type items;
    Type values;
    for (size_t index = 0; expression.kind == Kind::Dict && index < parts.size(); index += 2) {
        items.add(infer(parts[index]));
        const Type value = infer(parts[index + 1]);
        items.add(parts[index] ? Type() : itemsOf(value) | itemsOf(callSpecial(value, "keys", {})));
        values.add(parts[index] ? value : valuesOf(value));
    }
    for (size_t index = 0; expression.kind != Kind::Dict && index < parts.size(); ++index) {
        const bool isStarred = parts[index]->kind == Kind::Starred;
        items.add(isStarred ? itemsOf(infer(parts[index]->parts[0]))
                            : members.emplace_back(infer(parts[index])));
    }
    switch (expression.kind) {
    case Kind::Tuple:
        return members.size() == parts.size() ? row(members) : container(Thing::Kind::Tuple, items);
    case Kind::List:
        return container(Thing::Kind::List, items);
    default:
        return container(expression.kind == Kind::Set ? Thing::Kind::Set : Thing::Kind::Dict, items,
                         values);
    }
}

Type Inference::inferCall(const Expression& expression) {
    const Type callee = inferCallee(*expression.parts[0]);
    Arguments arguments;
    bool hasSpread = false;
    for (const Expression* part : std::span(expression.parts).subspan(1)) {
        if (part->kind == Kind::Keyword && part->name.isEmpty()) {
            arguments.spreadKeywords.add(valuesOf(infer(part->parts[0])));
        } else if (part->kind == Kind::Keyword) {
            arguments.keywords.emplace_back(part->name, infer(part->parts[0]));
        } else if (hasSpread |= part->kind == Kind::Starred; hasSpread) {
            arguments.spread.add(part->kind == Kind::Starred ? itemsOf(infer(part->parts[0]))
                                                             : infer(part));
        } else {
            arguments.positional.push_back(infer(part));
        }
    }
    return call(callee, arguments);
}

Type Inference::inferSpecialCall(const Expression& expression) {
    const SpecialCall special = specialCall(expression);
    if (special == SpecialCall::BareSuper) {
        const Function* method = methodAround(scope_);
        return !method ? Type()
                       : container(Thing::Kind::Super,
                                   variables_[scope_->parent->byName.value("__class__")],
                                   variables_[method->parameters[0].name->variable]);
    }
    const Type object = infer(expression.parts[1]);
    const QString name = fromCodePoints(expression.parts[2]->text);
    const Type third = expression.parts.size() > 3 ? infer(expression.parts[3]) : Type();
    if (special == SpecialCall::SetAttribute || special == SpecialCall::DeleteAttribute) {
        setAttribute(object, name, third);
        return {Type::None};
    }
    const Type value = attribute(object, name) | third;
    return special == SpecialCall::HasAttribute ? Type{Type::Bool} : value;
}

} // namespace gccai::python
