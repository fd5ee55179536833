// Calls whose callee or arguments only the runtime can match.

#include "native/python/typed/call_plan.h"
#include "native/python/typed/function_writer.h"

#include <span>

namespace gccai::python {

FunctionWriter::Code FunctionWriter::dynamicCall(const Expression& expression) {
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
    for (const Expression* part : std::span(expression.parts).subspan(1)) {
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
