// Comprehensions, and the generator expressions that run in place because a built-in consumes them
// at once.

#include "native/python/typed/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python {

FunctionWriter::Code FunctionWriter::comprehension(const Expression& expression) {
    if (expression.kind == Kind::GeneratorExpression &&
        layout_.consumerOf(*expression.function) == Consumer::Nothing) {
        return generator(expression);
    }
    const Consumer consumer = expression.kind == Kind::SetComprehension    ? Consumer::Set
                              : expression.kind == Kind::DictComprehension ? Consumer::Dict
                              : expression.kind == Kind::ListComprehension
                                  ? Consumer::List
                                  : layout_.consumerOf(*expression.function);
    Collector collector = {.consumer = consumer, .source = &expression};
    const Type yielded = inference_.returnedBy(*expression.function);
    if (consumer == Consumer::Any || consumer == Consumer::All) {
        collector.result = {temporary("bool", consumer == Consumer::All ? "true" : "false"),
                            Held::Bool};
        collector.end = newLabel("decided");
    } else if (consumer == Consumer::Sum) {
        const bool addsFloats = yielded.sole() && yielded.sole()->items.isOnly(Type::Float);
        collector.result = addsFloats ? Code{temporary("double", "0"), Held::Double}
                                      : Code{temporary("Value", "SMALL(0)")};
        collector.hasItems = addsFloats ? temporary("bool", "false") : QString();
    } else {
        collector.result = {temporary("Value", consumer == Consumer::List  ? "py_list(0, NULL)"
                                               : consumer == Consumer::Set ? "py_new_set()"
                                                                           : "py_new_dict()")};
    }
    const Function& body = *expression.function;
    const QScopedValueRollback<const Scope*> inside(scope_, body.scope);
    const QScopedValueRollback collecting(collector_, &collector);
    declareVariables(*body.scope);
    startScope(*body.scope);
    block(body.body);
    if (!collector.end.isEmpty()) {
        place(collector.end);
    }
    if (!collector.standIn.isEmpty()) {
        line(QString("py_running = %1.caller;").arg(collector.standIn));
    }
    if (!collector.hasItems.isEmpty()) {
        return {temporary(
            "Value",
            QString("%1 ? %2 : SMALL(0)").arg(collector.hasItems, boxed(collector.result)))};
    }
    return collector.result;
}

FunctionWriter::Code FunctionWriter::generator(const Expression& expression) {
    const Function& body = *expression.function;
    const Expression* iterable = expression.parts[0];
    const Code source = iterable->kind == Kind::Set ? frozenSet(*iterable) : value(iterable);
    // The loop over a list or a tuple counts by itself.
    const bool isIndexed = isListOrTuple(inference_.of(*body.parameters[0].name->variable));
    const Code first = saved(isIndexed ? source : raising(cCall("py_iterate", {boxed(source)})));
    QStringList arguments = {as(first, layout_.heldAs(*body.parameters[0].name->variable))};
    if (!body.scope->freeVariables.empty()) {
        arguments.prepend(QString("AS(Function, %1)").arg(functionObject(body).text));
    }
    return saved({cCall(program_.stemOf(body) + "_def", arguments)});
}

// `key` is null but for a dict.
void FunctionWriter::collect(Expression* key, Expression* item) {
    const Collector& into = *collector_;
    const QString& result = into.result.text;
    if (into.consumer == Consumer::Any || into.consumer == Consumer::All) {
        open(cIf((into.consumer == Consumer::Any ? "" : "!") + condition(item).text));
        line(QString("%1 = !%1;").arg(result));
        line(QString("goto %1;").arg(into.end));
        return close();
    }
    const Codes parts = operands(key ? Expressions{key, item} : Expressions{item}, item->at.line);
    if (into.result.held == Held::Double) {
        line(QString("%1 += %2;").arg(result, as(parts[0], Held::Double)));
        line(into.hasItems + " = true;");
    } else if (into.consumer == Consumer::Sum) {
        line(QString("%1 = %2;")
                 .arg(result, raising(cCall("py_add", {result, boxed(parts[0])})).text));
    } else {
        const char* function = into.consumer == Consumer::List  ? "py_list_append"
                               : into.consumer == Consumer::Set ? "py_set_add"
                                                                : "py_dict_set_item";
        discard(raising(cCall(function, QStringList{result} + boxed(parts)), Held::Void));
    }
}

} // namespace gccai::python
