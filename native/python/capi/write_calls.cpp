#include "native/python/capi/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {
namespace {

bool isUnpacked(const Expression* argument) {
    return argument->kind == Expression::Kind::Starred ||
           (argument->kind == Expression::Kind::Keyword && argument->name.isEmpty());
}

} // namespace

// The runtime knows the built-ins that look at frames. A library's functions can only be guessed
// from their names, and a wrong guess costs nothing but time.
QString FunctionWriter::sightOf(const Expression& expression) const {
    static const QStringList walkers = {"currentframe", "stack",         "print_stack",
                                        "format_stack", "extract_stack", "walk_stack",
                                        "set_trace",    "breakpoint"};
    static const QStringList evaluators = {"eval", "query"};
    const Expression& callee = *expression.parts[0];
    const QString name = program_.importedNames.value(callee.variable, callee.name);
    if (walkers.contains(name)) {
        return "SHOWS_EVERYTHING";
    }
    if (layout_.handsOnInspector || evaluators.contains(name)) {
        return "SHOWS_VARIABLES";
    }
    const bool countsCallers = std::ranges::any_of(expression.parts, [](const Expression* part) {
        return part->kind == Kind::Keyword &&
               (part->name == "stacklevel" || part->name == "stack_info");
    });
    return countsCallers ? "SHOWS_CALLERS" : "SHOWS_PLACE";
}

void FunctionWriter::call(const Expression& expression) {
    const Expression& callee = *expression.parts[0];
    const Expressions arguments(expression.parts.begin() + 1, expression.parts.end());
    const QScopedValueRollback line(line_, callee.kind == Kind::Attribute ? callee.at.line : line_);
    if (callee.kind == Kind::Name && callee.name == "super" && arguments.empty()) {
        superCall(expression);
    } else if (std::ranges::any_of(arguments, isUnpacked)) {
        const int slot = push(callee);
        starredArguments(slot, arguments, false);
        produce(slot, cCall("py_call_starred", {"frame", address(slot), sightOf(expression)}));
    } else {
        plainCall(expression);
    }
}

void FunctionWriter::plainCall(const Expression& expression) {
    const Expression& callee = *expression.parts[0];
    const int slot = depth_;
    if (callee.kind == Kind::Attribute) {
        const QString object = operand(*callee.parts[0]);
        attempt(cCall("py_method", {address(slot), object, nameConstant(callee.name)}));
    } else {
        push(callee);
    }
    depth_ = slot;
    reserve(2);
    QStringList keywords;
    for (size_t index = 1; index < expression.parts.size(); ++index) {
        const Expression& argument = *expression.parts[index];
        push(argument.kind == Kind::Keyword ? *argument.parts[0] : argument);
        if (argument.kind == Kind::Keyword) {
            keywords.append(argument.name);
        }
    }
    QStringList details = {"frame", address(slot), QString::number(expression.parts.size() - 1)};
    const QString sight = sightOf(expression);
    const bool isUsual = keywords.isEmpty() && sight == "SHOWS_PLACE";
    if (!isUsual) {
        details << (keywords.isEmpty() ? "0" : program_.constants.strings(keywords)) << sight;
    }
    produce(slot, cCall(isUsual ? "py_call" : "py_call_with", details));
}

void FunctionWriter::superCall(const Expression& expression) {
    const FrameLayout::Slot* cell = nullptr;
    for (const Scope* scope = scope_->parent; scope && !cell; scope = scope->parent) {
        if (scope->kind == Scope::Kind::Class) {
            cell = layout_.find(scope->byName.value("__class__"));
        }
    }
    const bool hasFirst = layout_.positionalCount > 0 && scope_->kind != Scope::Kind::Class;
    const int slot = push(*expression.parts[0]);
    reserve();
    produce(slot, cCall("py_call_super", {"frame", address(slot), cell ? field(*cell) : "0",
                                          hasFirst ? '&' + field(layout_.places[0]) : "NULL"}));
}

// Fills the two temporaries after the callee's.
void FunctionWriter::starredArguments(int slot, const Expressions& arguments, bool needsTuple) {
    const auto firstKeyword = std::ranges::find(arguments, Kind::Keyword, &Expression::kind);
    const Expressions positional(arguments.begin(), firstKeyword);
    if (!needsTuple && positional.size() == 1 && positional[0]->kind == Kind::Starred) {
        push(*positional[0]->parts[0]);
    } else {
        sequence(positional, Kind::Tuple);
    }
    firstKeyword == arguments.end() ? reserve() : produce(depth_, "py_dict()");
    for (const Expression* keyword : Expressions(firstKeyword, arguments.end())) {
        const QScopedValueRollback depth(depth_);
        const QString value = operand(*keyword->parts[0]);
        attempt(keyword->name.isEmpty()
                    ? cCall("py_add_keywords", {address(slot), value})
                    : cCall("py_add_keyword", {address(slot), nameConstant(keyword->name), value}));
    }
}

} // namespace gccai::python::capi
