// Reading, assigning and deleting variables and other targets.

#include "native/python/typed/function_writer.h"

namespace gccai::python {

QString FunctionWriter::cellOf(const Variable& variable) {
    const std::vector<Variable*>& handed = function_.scope->freeVariables;
    const auto found = std::ranges::find(handed, &variable);
    return found == handed.end() ? places_[&variable]
                                 : QString("%1self->cells[%2]")
                                       .arg(isFramed_ ? "f->" : "")
                                       .arg(found - handed.begin());
}

QString FunctionWriter::placeOf(const Variable& variable) {
    if (Layout::isStatic(variable)) {
        return program_.global(variable);
    }
    return layout_.isInCell(variable) ? '*' + cellOf(variable) : places_[&variable];
}

FunctionWriter::Code FunctionWriter::readName(const Expression& name) {
    const Variable& variable = *name.variable;
    const bool isShared = layout_.isInCell(variable) || Layout::isStatic(variable) ||
                          walrusTargets_.contains(&variable);
    const Code plain = {placeOf(variable), layout_.heldAs(variable),
                        isShared ? Code::Effect::Reads : Code::Effect::Stable};
    if (!inference_.certainty.doubtfulReads.contains(&name)) {
        return plain;
    }
    const Variable& last = name.fallback ? *name.fallback : variable;
    QString found = plain.text;
    if (name.fallback && inference_.references.of(*name.fallback).variable) {
        found = cCall("py_either", {found, boxed({placeOf(last), layout_.heldAs(last)})});
    }
    const Reference behind =
        last.isGlobal() ? inference_.references.behindGlobal(last) : Reference();
    if (behind.kind == Reference::Kind::Builtin || behind.kind == Reference::Kind::Text) {
        return {cCall("py_either", {found, boxed(readReference(behind, name))}), Held::Value,
                Code::Effect::Reads};
    }
    const char* kind = last.isGlobal()        ? "GLOBAL_VARIABLE"
                       : last.scope == scope_ ? "LOCAL_VARIABLE"
                                              : "FREE_VARIABLE";
    return raising(cCall("py_bound", {found, cString(variable.name), kind}));
}

FunctionWriter::Code FunctionWriter::readReference(const Reference& reference,
                                                   const Expression& expression) {
    switch (reference.kind) {
    case Reference::Kind::Variable: {
        if (expression.kind == Kind::Name) {
            return readName(expression);
        }
        const Module& owner = *reference.variable->scope->module;
        return raising(cCall("py_module_attribute",
                             {placeOf(*reference.variable), cString(owner.name),
                              cString(expression.name), program_.stemOf(owner.top) + "_state"}));
    }
    case Reference::Kind::Builtin:
        if (reference.type) {
            program_.noteConstructible(*reference.type);
            return {ProgramWriter::builtinClass(*reference.type)};
        }
        if (const Signature& signature = reference.builtin->signatures[0];
            reference.builtin->isAttribute) {
            const Code read = {signature.symbol + "()", signature.resultHeld};
            return read.held == Held::Integer ? Code{boxed(read)} : read;
        }
        return {program_.builtinFunction(*reference.builtin)};
    case Reference::Kind::Text:
        return {program_.text(reference.name)};
    default:
        break;
    }
    if (reference.name == "NotImplemented" || reference.name == "Ellipsis") {
        return {reference.name == "Ellipsis" ? "PY_ELLIPSIS" : "PY_NOT_IMPLEMENTED"};
    }
    if (reference.name == "TYPE_CHECKING") {
        return {"false", Held::Bool};
    }
    // Its import has been refused already.
    const QString module = reference.kind == Reference::Kind::Module
                               ? reference.name
                               : reference.name.section('.', 0, -2);
    if (!module.isEmpty() && !isBuiltInModule(module) && !program_.program.find(module)) {
        return {"PY_NONE"};
    }
    const bool needsLiteral = reference.name.endsWith("attr") && !reference.name.contains('.');
    refuse(expression.at, QString(reference.kind == Reference::Kind::Module
                                      ? "the module '%1' can only be used to name its attributes"
                                  : reference.kind == Reference::Kind::Typing
                                      ? "'%1' can only be used in annotations"
                                  : needsLiteral ? "'%1' needs the attribute's name as a literal"
                                                 : "'%1' is not supported")
                              .arg(reference.name.isEmpty() ? expression.name : reference.name));
    return {"PY_NONE"};
}

void FunctionWriter::assignVariable(const Variable& variable, const Code& value) {
    line(QString("%1 = %2;").arg(placeOf(variable), as(value, layout_.heldAs(variable))));
}

void FunctionWriter::assign(const Expression& target, const Code& value) {
    const Reference reference = inference_.references.of(target);
    if (reference.variable) {
        assignVariable(*reference.variable, value);
    } else if (reference.kind != Reference::Kind::Nothing) {
        refuse(target.at, QString("'%1' cannot be assigned")
                              .arg(reference.name.isEmpty() ? target.name : reference.name));
    } else if (target.kind == Kind::Attribute) {
        const Codes parts = inOrder(
            {[&] { return value; }, [&] { return this->value(target.parts[0]); }}, target.at.line);
        setAttribute(parts[1], typeOf(target.parts[0]), target.name, parts[0], target.at);
    } else if (target.kind == Kind::Subscript) {
        const Code item = value.effect == Code::Effect::Stable ? value : saved(value);
        setItem(target, subscriptOperands(target), item);
    } else {
        unpack(target, value);
    }
}

void FunctionWriter::unpack(const Expression& target, const Code& value) {
    const Expressions& parts = target.parts;
    const auto star = std::ranges::find(parts, Kind::Starred, &Expression::kind);
    noteLine(pythonLine_);
    const QString items = temporary(
        "const Value*",
        star == parts.end()
            ? cCall("py_unpack", {boxed(value), QString::number(parts.size())})
            : cCall("py_unpack_starred", {boxed(value), QString::number(star - parts.begin()),
                                          QString::number(parts.end() - star - 1)}));
    // Assigning anything but a variable may change the list that the items are in.
    const bool areNames =
        std::ranges::all_of(parts, [](const Expression* part) { return part->kind == Kind::Name; });
    Codes values;
    for (size_t index = 0; index < parts.size(); ++index) {
        const Code item = {QString("%1[%2]").arg(items).arg(index)};
        values.push_back(areNames ? item : saved(item));
    }
    for (size_t index = 0; index < parts.size(); ++index) {
        assign(parts[index]->kind == Kind::Starred ? *parts[index]->parts[0] : *parts[index],
               values[index]);
    }
}

void FunctionWriter::remove(const Expression& target) {
    const Variable* variable = inference_.references.of(target).variable;
    if (variable && target.kind == Kind::Name) {
        const char* kind =
            variable->isGlobal() || target.fallback ? "GLOBAL_VARIABLE" : "LOCAL_VARIABLE";
        discard(raising(cCall("py_bound", {placeOf(*variable), cString(target.name), kind})));
        assignVariable(*variable, {"ABSENT"});
    } else if (inference_.references.of(target).kind != Reference::Kind::Nothing) {
        refuse(target.at, QString("'%1' cannot be deleted").arg(target.name));
    } else if (target.kind == Kind::Tuple || target.kind == Kind::List) {
        std::ranges::for_each(target.parts, [&](const Expression* part) { remove(*part); });
    } else {
        assign(target, {"ABSENT"});
    }
}

} // namespace gccai::python
