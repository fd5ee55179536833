// Calls. Where inference knows the callee, arguments meet their parameters here, and the call is
// C's own.

#include "native/python/syntax/lexer.h"
#include "native/python/typed/function_writer.h"

#include <ranges>

namespace gccai::python {

/// For each parameter, the indexes of the arguments that go to it. The receiver, if any, is 0.
struct FunctionWriter::Plan {
    std::vector<std::vector<size_t>> taken;

    // None if the call is wrong, or spreads.
    static std::optional<Plan> make(const std::vector<Signature::Formal>& formals,
                                    const Expression& call, bool passesFirst) {
        using enum Parameter::Kind;
        Plan plan = {std::vector<std::vector<size_t>>(formals.size())};
        size_t position = 0;
        for (size_t index = passesFirst ? 0 : 1; index < call.parts.size(); ++index) {
            const Expression& argument = *call.parts[index];
            const bool isKeyword = index > 0 && argument.kind == Kind::Keyword;
            if (argument.kind == Kind::Starred || (isKeyword && argument.name.isEmpty())) {
                return std::nullopt;
            }
            const auto takes = [&](const Signature::Formal& formal) {
                return formal.kind == Keywords ||
                       (formal.name == argument.name &&
                        (formal.kind == Ordinary || formal.kind == KeywordOnly));
            };
            const size_t chosen =
                isKeyword ? size_t(std::ranges::find_if(formals, takes) - formals.begin())
                          : position;
            if (chosen == formals.size() || (!isKeyword && formals[chosen].kind > Rest)) {
                return std::nullopt;
            }
            position += !isKeyword && formals[chosen].kind != Rest ? 1 : 0;
            plan.taken[chosen].push_back(index);
        }
        for (size_t index = 0; index < formals.size(); ++index) {
            const size_t count = plan.taken[index].size();
            if (formals[index].kind != Rest && formals[index].kind != Keywords &&
                (count > 1 || (count == 0 && !formals[index].isOptional))) {
                return std::nullopt;
            }
        }
        return plan;
    }

    // The tuple for `*rest`, or the dict for `**keywords`.
    QString gathered(FunctionWriter& writer, size_t parameter, bool isRest, const Expression& call,
                     const Codes& arguments) const {
        QStringList values;
        for (const size_t index : taken[parameter]) {
            values +=
                isRest ? QStringList() : QStringList{writer.program_.text(call.parts[index]->name)};
            values += boxed(arguments[index]);
        }
        return cCall(isRest ? "py_tuple" : "py_keywords",
                     {QString::number(taken[parameter].size()), cArray(values)});
    }
};

namespace {

const Expression* valueOfArgument(const Expression* argument) {
    return argument->kind == Expression::Kind::Keyword ||
                   argument->kind == Expression::Kind::Starred
               ? argument->parts[0]
               : argument;
}

bool hasOnlyPositional(const Expression& call) {
    return std::ranges::all_of(
        call.parts, [](const Expression* part) { return valueOfArgument(part) == part; });
}

} // namespace

FunctionWriter::Codes FunctionWriter::callOperands(const Expression& call,
                                                   const std::function<Code()>& first) {
    Producers producers = {first};
    for (const Expression* argument : call.parts | std::views::drop(1)) {
        producers.emplace_back([this, argument] { return value(valueOfArgument(argument)); });
    }
    return inOrder(producers, call.parts[0]->at.line);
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
    const std::optional<Plan> plan = Plan::make(formals, expression, passesFirst);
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
                plan->gathered(*this, index, kind == Parameter::Kind::Rest, expression, arguments));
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

std::optional<FunctionWriter::Code> FunctionWriter::builtinCall(const Expression& expression,
                                                                const Builtin& builtin,
                                                                const std::function<Code()>& first,
                                                                bool passesFirst) {
    for (const Signature& signature : builtin.signatures) {
        const std::optional<Plan> plan = Plan::make(signature.parameters, expression, passesFirst);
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
                texts.append(plan->gathered(*this, index, formal.kind == Parameter::Kind::Rest,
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
    const BuiltinClass* type =
        argument.type.mayBe(Type::None) ? nullptr : soleBuiltinClass(argument.type);
    const QString className = type ? type->name : "";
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

FunctionWriter::Code FunctionWriter::dynamicCall(const Expression& expression) {
    if (typeOf(expression.parts[0]).isAny() && inference_.asksForClasses()) {
        program_.noteAllConstructible();
    }
    if (!hasOnlyPositional(expression)) {
        return spreadCall(expression);
    }
    const Expression& callee = *expression.parts[0];
    const bool isMethod = callee.kind == Kind::Attribute &&
                          inference_.references.of(callee).kind == Reference::Kind::Nothing;
    QString receiver;
    QStringList arguments = boxed(callOperands(expression, [&] {
        if (!isMethod) {
            return value(&callee);
        }
        checkAttribute(typeOf(callee.parts[0]), callee.name, callee.at);
        receiver = boxed(settled(operands(callee.parts, callee.at.line)[0]));
        return raising(cCall("py_method", {receiver, program_.lookedUpName(callee.name)}));
    }));
    const QString function = arguments.takeFirst();
    arguments = (isMethod ? QStringList{receiver} : QStringList()) + arguments;
    return raising(
        cCall("py_call", {function, QString::number(arguments.size()), cArray(arguments)}));
}

FunctionWriter::Code FunctionWriter::spreadCall(const Expression& expression) {
    const QString callee = boxed(saved(value(expression.parts[0])));
    const QString arguments = temporary("Value", "py_list(0, NULL)");
    const bool hasKeywords = expression.parts.back()->kind == Kind::Keyword;
    const QString keywords = hasKeywords ? temporary("Value", "py_new_dict()") : "ABSENT";
    for (const Expression* part : expression.parts | std::views::drop(1)) {
        const QString given = boxed(value(valueOfArgument(part)));
        const bool isAlone =
            expression.parts.size() == 2 || expression.parts[2]->kind == Kind::Keyword;
        discard(raising(
            part->kind == Kind::Starred && isAlone
                ? cCall("py_spread_arguments", {callee, arguments, given})
            : part->kind != Kind::Keyword
                ? cCall(part->kind == Kind::Starred ? "py_spread_items" : "py_list_append",
                        {arguments, given})
            : part->name.isEmpty()
                ? cCall("py_spread_keywords", {callee, keywords, given})
                : cCall("py_add_keyword", {callee, keywords, program_.text(part->name), given}),
            Held::Void));
    }
    pythonLine_ = expression.parts[0]->at.line;
    return raising(cCall("py_call_with_list", {callee, arguments, keywords}));
}

} // namespace gccai::python
