// Calls. Where inference knows the callee, arguments meet their parameters here, and the call is
// C's own.

#include "native/python/typed/call_plan.h"
#include "native/python/typed/function_writer.h"

#include <span>

namespace gccai::python {

FunctionWriter::Codes FunctionWriter::callOperands(const Expression& call,
                                                   const std::function<Code()>& first) {
    Producers producers = {first};
    for (const Expression* argument : std::span(call.parts).subspan(1)) {
        producers.emplace_back([this, argument] { return value(valueOfArgument(argument)); });
    }
    return inOrder(producers, call.parts[0]->at.line);
}

// The tuple for `*rest`, or the dict for `**keywords`.
QString FunctionWriter::gathered(const std::vector<size_t>& taken, bool isRest,
                                 const Expression& call, const Codes& arguments) {
    QStringList values;
    for (const size_t index : taken) {
        values += isRest ? QStringList() : QStringList{program_.text(call.parts[index]->name)};
        values += boxed(arguments[index]);
    }
    return cCall(isRest ? "py_tuple" : "py_keywords",
                 {QString::number(taken.size()), cArray(values)});
}

FunctionWriter::Code FunctionWriter::call(const Expression& expression) {
    if (inference_.specialCall(expression) != SpecialCall::No) {
        return specialCall(expression);
    }
    const Function* consumed =
        expression.parts.size() == 2 ? expression.parts[1]->function : nullptr;
    if (consumed && layout_.consumerOf(*consumed) >= Consumer::Sum) {
        return value(expression.parts[1]);
    }
    const Expression* calleeExpression = expression.parts[0];
    const Reference reference = inference_.references.of(*calleeExpression);
    const Thing* callee = typeOf(calleeExpression).sole();
    const auto evaluateCallee = [&] {
        return reference.kind == Reference::Kind::Builtin ? Code{"PY_NONE"}
                                                          : value(calleeExpression);
    };
    std::optional<Code> result;
    if (calleeExpression->kind == Kind::Attribute && reference.kind == Reference::Kind::Nothing) {
        result = methodCall(expression);
    }
    if (!result && callee && callee->function) {
        result = directCall(
            expression, *callee->function, evaluateCallee, [](const Code& first) { return first; },
            false);
    } else if (!result && callee && callee->kind == Thing::Kind::Class && callee->ownClass) {
        result = construction(expression, *callee->ownClass);
    } else if (!result && callee && (callee->builtin || callee->kind == Thing::Kind::Class)) {
        const Builtin* builtin =
            callee->builtin ? callee->builtin : Library::carried().find(callee->builtinClass->name);
        result = builtin && !builtin->takesSelf
                     ? builtinCall(expression, *builtin, evaluateCallee, false)
                     : std::nullopt;
    }
    return result ? *result : dynamicCall(expression);
}

const Function* FunctionWriter::soleMethod(const Class& type, const QString& name) const {
    const Inference::Member member = inference_.memberOf(type, name);
    const Thing* function =
        member.isCertain && !type.fields.contains(name) ? member.type.sole() : nullptr;
    return function ? function->function : nullptr;
}

std::optional<FunctionWriter::Code> FunctionWriter::methodCall(const Expression& expression) {
    const Expression& attribute = *expression.parts[0];
    const Type& receiver = typeOf(attribute.parts[0]);
    const auto evaluateReceiver = [&] {
        return present(operands(attribute.parts, attribute.at.line)[0], receiver, attribute.name);
    };
    if (const BuiltinClass* type = soleBuiltinClass(receiver)) {
        const Builtin* method = Library::carried().find(type->name + '.' + attribute.name);
        return method && method->takesSelf && !method->isAttribute
                   ? builtinCall(expression, *method, evaluateReceiver, true)
                   : std::nullopt;
    }
    const Function* common = nullptr;
    for (const Thing* each : receiver.things) {
        const Function* method = each->kind == Thing::Kind::Instance
                                     ? soleMethod(*each->ownClass, attribute.name)
                                     : nullptr;
        if (!method || (common && method != common)) {
            return std::nullopt;
        }
        common = method;
    }
    if (!common || receiver.without(Type::None).scalars != 0) {
        return std::nullopt;
    }
    const auto methodOf = [&](const Code& self) {
        return Code{cCall("py_method", {boxed(self), program_.name(attribute.name)})};
    };
    return directCall(expression, *common, evaluateReceiver, methodOf, true);
}

std::optional<FunctionWriter::Code> FunctionWriter::construction(const Expression& expression,
                                                                 const Class& type) {
    const Function* initializer = soleMethod(type, "__init__");
    if (type.isException || !initializer || initializer->scope->isGenerator ||
        !inference_.resultOf(*initializer).isOnly(Type::None)) {
        return std::nullopt;
    }
    Code instance;
    const auto make = [&] {
        return instance =
                   saved({cCall("py_new_instance", {boxed(value(expression.parts[0])),
                                                    QString::number(layout_.wordCountOf(type))})});
    };
    const auto methodOf = [](const Code& self) {
        return Code{cCall("py_method", {self.text, "DUNDER_INIT"})};
    };
    return directCall(expression, *initializer, make, methodOf, true) ? std::optional(instance)
                                                                      : std::nullopt;
}

// `first` gives the callee, or with `passesFirst` the receiver. `objectOf` turns that into the
// function's object, which has its defaults and its cells.
std::optional<FunctionWriter::Code>
FunctionWriter::directCall(const Expression& expression, const Function& function,
                           const std::function<Code()>& first,
                           const std::function<Code(const Code&)>& objectOf, bool passesFirst) {
    std::vector<Signature::Formal> formals;
    for (const Parameter& parameter : function.parameters) {
        formals.push_back({parameter.name->name, parameter.kind, parameter.defaultValue != nullptr,
                           layout_.heldAs(*parameter.name->variable)});
    }
    const std::optional<CallPlan> plan = CallPlan::make(formals, expression, passesFirst);
    if (!plan) {
        return std::nullopt;
    }
    const bool hasCells = !function.scope->freeVariables.empty();
    const bool needsObject = hasCells || std::ranges::any_of(plan->taken, [](const auto& taken) {
                                 return taken.empty();
                             });
    const Codes arguments = callOperands(expression, [&] {
        const Code code = first();
        return needsObject ? settled(code) : passesFirst ? code : (discard(code), Code());
    });
    const QString object = needsObject ? objectOf(arguments[0]).text : QString();
    QStringList texts =
        hasCells ? QStringList{QString("AS(Function, %1)").arg(object)} : QStringList();
    for (size_t index = 0; index < formals.size(); ++index) {
        const Parameter::Kind kind = formals[index].kind;
        if (kind == Parameter::Kind::Rest || kind == Parameter::Kind::Keywords) {
            texts.append(
                gathered(plan->taken[index], kind == Parameter::Kind::Rest, expression, arguments));
        } else {
            const Code fallback = {cCall("py_default", {object, QString::number(index)})};
            texts.append(
                as(plan->taken[index].empty() ? fallback : arguments[plan->taken[index][0]],
                   formals[index].held));
        }
    }
    if (layout_.takesDepth(function)) {
        texts.prepend(countsDepth_ ? "depth + 1" : "py_depth + 1");
    }
    // The callee changes `py_line`, so nothing that may raise can be written around the call.
    const Code result = saved(
        raising(cCall(program_.stemOf(function) + "_def", texts), layout_.resultHeldAs(function)));
    notedLine_ = 0;
    return result;
}

} // namespace gccai::python
