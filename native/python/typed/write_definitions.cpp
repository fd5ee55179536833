// `def`, `class` and `import`.

#include "native/python/typed/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python {

FunctionWriter::Code FunctionWriter::functionObject(const Function& function) {
    Producers producers;
    for (const Parameter& parameter : function.parameters) {
        producers.emplace_back([&] {
            return parameter.defaultValue ? value(parameter.defaultValue) : Code{"ABSENT"};
        });
    }
    const Codes defaults = inOrder(producers, function.at.line);
    const bool hasDefaults = std::ranges::any_of(
        function.parameters, [](const Parameter& each) { return each.defaultValue; });
    QStringList cells;
    for (const Variable* variable : function.scope->freeVariables) {
        cells.append(cellOf(*variable));
    }
    return saved(
        {cCall("py_function",
               {QString("&%1_info").arg(program_.stemOf(function)),
                hasDefaults ? cArray(boxed(defaults)) : "NULL", QString::number(cells.size()),
                cells.isEmpty() ? "NULL" : "(Value*[]){" + cells.join(", ") + '}'})});
}

FunctionWriter::Code FunctionWriter::classObject(const Statement& each) {
    const Class& type = inference_.hierarchy.of(each);
    const QStringList bases = boxed(operands(type.bases, each.at.line));
    noteLine(each.at.line);
    const QString made = temporary(
        "Value",
        cCall("py_new_class", {program_.classInfo(type),
                               cCall("py_tuple", {QString::number(bases.size()), cArray(bases)})}),
        Layout::hasHandlers(each.function->body));
    const QScopedValueRollback<const Scope*> inside(scope_, &type.scope());
    declareVariables(type.scope());
    startScope(type.scope());
    block(each.function->body);
    pythonLine_ = each.at.line;
    if (!type.flaw.isEmpty()) {
        discard(raising(cCall("py_fail", {"&py_type_error", "\"%s\"", cString(type.flaw)}),
                        Held::Void));
    }
    for (const Variable* variable : type.scope().variables) {
        if (variable->name == "__class__") {
            assignVariable(*variable, {made});
        } else if (places_.contains(variable)) {
            line(cCall("py_define",
                       {QString("AS(Type, %1)").arg(made), program_.name(variable->name),
                        boxed({placeOf(*variable), layout_.heldAs(*variable)})}) +
                 ';');
        }
    }
    return {cCall("py_finish_class", {made}), Held::Value, Code::Effect::Acts};
}

void FunctionWriter::writeDefinition(const Statement& each) {
    const bool mustLast =
        each.kind == Statement::Kind::Class && Layout::hasHandlers(each.function->body);
    QStringList decorators;
    for (const Expression* decorator : inference_.references.decoratorsOf(each)) {
        decorators.prepend(temporary("Value", boxed(value(decorator)), mustLast));
    }
    pythonLine_ = each.at.line;
    Code defined =
        each.kind == Statement::Kind::Def ? functionObject(*each.function) : classObject(each);
    for (const QString& decorator : decorators) {
        defined = raising(cCall("py_call", {decorator, "1", cArray({defined.text})}));
    }
    assign(*each.target(), defined);
}

// Its packages first.
void FunctionWriter::importModule(const QString& name) {
    for (int last = 0; last <= name.count('.'); ++last) {
        if (const Module* module = program_.program.find(name.section('.', 0, last))) {
            discard(
                raising(QString("py_import(%1_def, &%1_state)").arg(program_.stemOf(module->top)),
                        Held::Void));
        }
    }
}

void FunctionWriter::writeImportFrom(const Statement& each) {
    importModule(each.module);
    for (const auto& [variable, name] : inference_.references.boundBy(each)) {
        const Reference source = inference_.references.inModule(each.module, name);
        const bool bindsValue =
            inference_.references.of(*variable).kind == Reference::Kind::Variable;
        if (source.kind == Reference::Kind::Module && !bindsValue) {
            importModule(source.name);
        } else if (source.variable) {
            const QString state = program_.stemOf(source.variable->scope->module->top) + "_state";
            const QString place = placeOf(*source.variable);
            const bool isNamed =
                each.name != "*" || source.variable->scope->byName.contains("__all__");
            assignVariable(
                *variable,
                isNamed
                    ? raising(
                          cCall("py_imported", {place, cString(each.module), cString(name), state}))
                    : Code{cCall("py_either",
                                 {place, boxed({placeOf(*variable), layout_.heldAs(*variable)})})});
        } else if (bindsValue &&
                   (program_.program.find(each.module) || isBuiltInModule(each.module))) {
            assignVariable(*variable,
                           readReference(source, Expression{.at = each.at, .name = name}));
        }
    }
}

} // namespace gccai::python
