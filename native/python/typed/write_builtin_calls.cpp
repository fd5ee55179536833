// Calls of built-ins, and of the few that the compiler does itself.

#include "native/python/syntax/lexer.h"
#include "native/python/typed/call_plan.h"
#include "native/python/typed/function_writer.h"

namespace gccai::python {

std::optional<FunctionWriter::Code> FunctionWriter::builtinCall(const Expression& expression,
                                                                const Builtin& builtin,
                                                                const std::function<Code()>& first,
                                                                bool passesFirst) {
    for (const Signature& signature : builtin.signatures) {
        const std::optional<CallPlan> plan =
            CallPlan::make(signature.parameters, expression, passesFirst);
        if (!plan) {
            continue;
        }
        Codes arguments = callOperands(
            expression, [&] { return passesFirst ? first() : (discard(first()), Code()); });
        if (const std::optional<Code> quicker =
                arguments.size() == 2 && hasOnlyPositional(expression)
                    ? shortcut(builtin, operand(expression.parts[1], arguments[1]))
                    : std::nullopt) {
            return quicker;
        }
        // A conversion may raise, so with another argument it needs its place in the order.
        const bool converts = signature.parameters.size() > 1 &&
                              std::ranges::any_of(signature.parameters, [](const auto& formal) {
                                  return formal.held != Held::Value;
                              });
        for (Code& argument : arguments) {
            argument =
                converts && argument.effect != Code::Effect::Stable ? saved(argument) : argument;
        }
        noteLine(pythonLine_);
        QStringList texts;
        for (size_t index = 0; index < signature.parameters.size(); ++index) {
            const Signature::Formal& formal = signature.parameters[index];
            const std::vector<size_t>& taken = plan->taken[index];
            if (formal.kind == Parameter::Kind::Rest ||
                (formal.kind == Parameter::Kind::Keywords && !taken.empty())) {
                texts.append(gathered(plan->taken[index], formal.kind == Parameter::Kind::Rest,
                                      expression, arguments));
            } else if (taken.empty()) {
                texts.append("ABSENT");
            } else {
                const Code& given = arguments[taken[0]];
                const QString text =
                    formal.held == Held::Double ? real(given, {Type::Any}) : as(given, formal.held);
                texts.append(converts && formal.held != Held::Value
                                 ? temporary(cType(formal.held), text)
                                 : text);
            }
        }
        return raising(cCall(signature.symbol, texts), signature.resultHeld);
    }
    const bool spreads = std::ranges::any_of(expression.parts, [](const Expression* part) {
        return part->kind == Kind::Starred || (part->kind == Kind::Keyword && part->name.isEmpty());
    });
    if (!spreads) {
        refuse(expression.parts[0]->at,
               QString("'%1' does not take these arguments").arg(builtin.fullName()));
    }
    return std::nullopt;
}

// Built-ins of one argument that its type makes trivial.
std::optional<FunctionWriter::Code> FunctionWriter::shortcut(const Builtin& builtin,
                                                             const Operand& argument) {
    const QString name = builtin.fullName();
    const QString className = certainClassName(argument.type);
    if (name == "len" && (className == "list" || className == "tuple" || className == "str")) {
        const char* count = className == "list"  ? "SMALL(AS(List, %1)->count)"
                            : className == "str" ? "SMALL(AS(Str, %1)->length)"
                                                 : "SMALL(AS(Tuple, %1)->count)";
        return derived(QString(count).arg(argument.code.text), Held::Value,
                       {argument.code, {.effect = Code::Effect::Reads}});
    }
    if (name == "abs" && className == "float") {
        return derived(cCall("fabs", {as(argument.code, Held::Double)}), Held::Double,
                       {argument.code});
    }
    if (name == "float" && argument.type.isOnly(Type::Number)) {
        return raising(real(argument.code, argument.type), Held::Double);
    }
    return std::nullopt;
}

FunctionWriter::Code FunctionWriter::specialCall(const Expression& expression) {
    const SpecialCall special = inference_.specialCall(expression);
    if (special == SpecialCall::BareSuper) {
        const Function* method = Inference::methodAround(scope_);
        if (!method) {
            refuse(expression.at,
                   "'super()' needs its arguments anywhere but directly in a method");
            return {"PY_NONE"};
        }
        const Variable& self = *method->parameters[0].name->variable;
        return raising(cCall(
            "py_super", {cCall("py_bound", {placeOf(*scope_->parent->byName.value("__class__")),
                                            "\"__class__\"", "FREE_VARIABLE"}),
                         boxed({placeOf(self), layout_.heldAs(self)})}));
    }
    const QString name = fromCodePoints(expression.parts[2]->text);
    const Reference owner = inference_.references.of(*expression.parts[1]);
    if (special == SpecialCall::HasAttribute && owner.kind == Reference::Kind::Module) {
        const Reference member = inference_.references.inModule(owner.name, name);
        if (member.kind != Reference::Kind::Missing) {
            return {member.variable ? QString("(%1 != ABSENT)").arg(placeOf(*member.variable))
                                    : "true",
                    Held::Bool, Code::Effect::Reads};
        }
    }
    const Type& type = typeOf(expression.parts[1]);
    const Codes parts =
        operands({expression.parts[1], expression.parts.size() > 3 ? expression.parts[3] : nullptr},
                 expression.at.line);
    if (special == SpecialCall::SetAttribute || special == SpecialCall::DeleteAttribute) {
        setAttribute(parts[0], type, name,
                     special == SpecialCall::SetAttribute ? parts[1] : Code{"ABSENT"},
                     expression.at);
        return {"PY_NONE"};
    }
    if (special == SpecialCall::GetAttribute && expression.parts.size() == 3) {
        return getAttribute(parts[0], type, name, expression.at, typeOf(&expression));
    }
    checkAttribute(type, name, expression.at);
    return special == SpecialCall::HasAttribute
               ? raising(cCall("py_has_attribute", {boxed(parts[0]), program_.lookedUpName(name)}),
                         Held::Bool)
               : raising(cCall("py_get_attribute_or",
                               {boxed(parts[0]), program_.lookedUpName(name), boxed(parts[1])}));
}

} // namespace gccai::python
