// `def`, `lambda` and `class`.

#include "native/python/capi/function_writer.h"
#include "native/python/syntax/walk.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {
namespace {

// Those of that kind, outside any inner function or class.
std::vector<const Statement*> ownStatements(const Block& body, Statement::Kind kind) {
    std::vector<const Statement*> found;
    Walk{.onStatement =
             [&](const Statement& statement) {
                 if (statement.kind == kind) {
                     found.push_back(&statement);
                 }
                 return !statement.function;
             },
         .onExpression = [](const Expression&) { return false; }}
        .over(body);
    return found;
}

} // namespace

// Each decorator waits in a call that lacks only its argument.
void FunctionWriter::definition(const Statement& statement) {
    const Expressions& decorators = statement.decorators;
    const int first = depth_;
    for (const Expression* decorator : decorators) {
        hold(*decorator);
        reserve();
    }
    if (statement.kind == Statement::Kind::Class) {
        classDefinition(statement);
    } else {
        function(*statement.function, decorators.empty() ? line_ : decorators[0]->at.line);
    }
    for (int index = int(decorators.size()) - 1; index >= 0; --index) {
        const QScopedValueRollback line(line_, decorators[index]->at.line);
        const int slot = first + 2 * index;
        produce(slot, cCall("py_call", {"frame", address(slot), "1"}));
    }
    assign(*statement.target(), taken(first));
}

void FunctionWriter::function(const Function& function, int line) {
    const int slot = depth_;
    QStringList arguments = {"frame", '&' + program_.enqueue(function, unit_.module, line),
                             defaults(function), keywordDefaults(function), annotations(function)};
    const std::vector<const Variable*> closure = closureOf(function);
    const int cells = depth_;
    for (const Variable* variable : closure) {
        settle(depth_, cCall("peek", {field(*layout_.find(variable))}));
    }
    if (!closure.empty()) {
        produce(cells, cCall("py_tuple", {address(cells), QString::number(closure.size())}));
    }
    produce(slot, cCall("py_function", arguments << (closure.empty() ? "0" : taken(cells))));
}

QString FunctionWriter::defaults(const Function& function) {
    Expressions values;
    for (const Parameter& parameter : function.parameters) {
        if (parameter.defaultValue && parameter.kind != Parameter::Kind::KeywordOnly) {
            values.push_back(parameter.defaultValue);
        }
    }
    if (ConstantPool::areConstant(values)) {
        return values.empty() ? "0" : program_.constants.tuple(values);
    }
    sequence(values, Kind::Tuple);
    return taken(depth_ - 1);
}

QString FunctionWriter::keywordDefaults(const Function& function) {
    std::optional<int> slot;
    for (const Parameter& parameter : function.parameters) {
        if (parameter.defaultValue && parameter.kind == Parameter::Kind::KeywordOnly) {
            slot = slot ? *slot : produce(depth_, "py_dict()");
            attempt(cCall("py_add_entry", {temporary(*slot), nameConstant(parameter.name->name),
                                           operand(*parameter.defaultValue)}));
            depth_ = *slot + 1;
        }
    }
    return slot ? taken(*slot) : "0";
}

QString FunctionWriter::annotations(const Function& function) {
    using enum Parameter::Kind;
    std::optional<int> slot;
    const auto add = [&](const QString& name, const Annotation& given) {
        if (given.value) {
            slot = slot ? *slot : produce(depth_, "py_dict()");
            attempt(
                cCall("py_add_entry", {temporary(*slot), nameConstant(name), annotation(given)}));
            depth_ = *slot + 1;
        }
    };
    for (const Parameter::Kind kind : {Ordinary, PositionalOnly, Rest, KeywordOnly, Keywords}) {
        for (const Parameter& parameter : function.parameters) {
            if (parameter.kind == kind) {
                add(parameter.name->name, parameter.annotation);
            }
        }
    }
    add("return", function.result);
    return slot ? taken(*slot) : "0";
}

QString FunctionWriter::annotation(const Annotation& annotation) {
    if (module_.defersAnnotations) {
        return nameConstant(spellAnnotation(annotation));
    }
    if (annotation.value->kind != Kind::Starred) {
        return operand(*annotation.value);
    }
    const int slot = push(*annotation.value->parts[0]);
    attempt(cCall("py_unpack", {taken(slot), address(slot), "1", "NO_STAR"}));
    return taken(slot);
}

void FunctionWriter::classDefinition(const Statement& statement) {
    constexpr int placesAfterArguments = 3;
    const Function& definition = *statement.function;
    const int slot = reserve();
    starredArguments(slot, statement.arguments, true);
    reserve(placesAfterArguments);

    const Variable* own = definition.scope->byName.value("__class__");
    const FrameLayout::Slot* cell = layout_.find(own);
    const QString name = nameConstant(definition.name);
    const auto body = [&] {
        attempt(cCall("py_begin_class", {"frame", address(slot), name,
                                         nameConstant(definition.scope->qualifiedName)}));
        if (cell) {
            attempt(field(*cell) + " = py_new_cell()");
        }
        const QScopedValueRollback scope(scope_, static_cast<const Scope*>(definition.scope));
        namespaceBody(definition);
    };
    const auto leave = [&] { perform("py_leave_class", {"frame", address(slot)}); };
    const auto whole = [&] {
        withCleanup(body, leave);
        const QString passed = cell && own->isCaptured ? field(*cell) : "0";
        produce(slot, cCall("py_finish_class", {"frame", address(slot), name, passed}));
    };
    cell ? withCleanup(whole, [&] { perform("clear", {'&' + field(*cell)}); }) : whole();
}

// The body of a class or a module.
void FunctionWriter::namespaceBody(const Function& function) {
    const QScopedValueRollback globals(globalsOfClass_, QSet<QString>());
    for (const Statement* declaration : ownStatements(function.body, Statement::Kind::Global)) {
        for (const Expression* name : declaration->targets) {
            globalsOfClass_.insert(name->name);
        }
    }
    if (!ownStatements(function.body, Statement::Kind::Annotate).empty()) {
        attempt("py_prepare_annotations(frame)");
    }
    if (const Expression* documentation = documentationOf(function)) {
        attempt(cCall(scope_->kind == Scope::Kind::Class ? "py_set_in_class" : "py_set_global",
                      {"frame", nameConstant("__doc__"), operand(*documentation)}));
    }
    block(function.body);
}

} // namespace gccai::python::capi
