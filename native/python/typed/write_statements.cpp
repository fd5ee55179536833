#include "native/python/typed/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python {

void FunctionWriter::block(const Block& statements) {
    for (const Statement* each : statements) {
        const bool isDoc =
            each->kind == Statement::Kind::Evaluate && each->value->kind == Kind::String;
        if (isDoc || inference_.references.makesAlias(*each)) {
            continue;
        }
        if (std::exchange(pythonLine_, each->at.line) != each->at.line ||
            each == function_.body.front()) {
            line(cComment(module_.lines[each->at.line - 1]));
        }
        Expressions own = {each->value, each->extra};
        for (const Expressions& more : {each->targets, each->decorators, each->arguments}) {
            own.insert(own.end(), more.begin(), more.end());
        }
        for (const Parameter& parameter :
             each->function ? each->function->parameters : std::vector<Parameter>()) {
            own.push_back(parameter.defaultValue);
        }
        const QScopedValueRollback aroundYield(isAroundYield_,
                                               function_.scope->isGenerator && hasYield(own));
        statement(*each);
    }
}

void FunctionWriter::statement(const Statement& each) {
    using enum Statement::Kind;
    switch (each.kind) {
    case Evaluate:
        return collector_ ? collect(nullptr, each.value->parts[0]) : discard(value(each.value));
    case Assign:
    case Annotate:
        return writeAssignment(each);
    case Update:
        return writeUpdate(each);
    case Delete:
        return remove(*each.target());
    case Return:
        return writeReturn(value(each.value));
    case Raise:
        return writeRaise(each);
    case Assert:
        return writeAssert(each);
    case Break:
    case Continue:
        return writeJump(each);
    case If:
        return writeIf(each);
    case While:
        return writeWhile(each);
    case For:
        return writeFor(each);
    case Try:
        return writeTry(each);
    case With:
        return writeWith(each);
    case Def:
    case Class:
        return writeDefinition(each);
    case Import:
        if (inference_.references.of(*each.target()).kind != Reference::Kind::Module) {
            refuse(each.at, QString("'%1' names a module, so nothing else can be assigned to it")
                                .arg(each.target()->name));
        }
        return importModule(each.module);
    case ImportFrom:
        return writeImportFrom(each);
    case Collect:
        return collect(each.extra, each.value);
    default:
        return;
    }
}

// It cannot fail or change anything, so it does not matter when it is evaluated.
bool FunctionWriter::isQuiet(const Expression* expression) const {
    if (!expression || constantInteger(*expression)) {
        return true;
    }
    if (expression->kind == Kind::Binary && expression->op <= Operator::Subtract) {
        return std::ranges::all_of(expression->parts, [&](const Expression* part) {
            return typeOf(part).isOnly(Type::Int) && isQuiet(part);
        });
    }
    return expression->kind == Kind::Name &&
           !inference_.certainty.doubtfulReads.contains(expression);
}

// `a[i:j] = b[k:l:m]` for lists, which needs no list in between.
bool FunctionWriter::copiesSlice(const Expression& target, const Expression& value) const {
    const auto isQuietSlice = [&](const Expression& side) {
        return side.kind == Kind::Subscript && side.parts[1]->kind == Kind::Slice &&
               isQuiet(side.parts[0]) && certainClassName(typeOf(side.parts[0])) == "list" &&
               std::ranges::all_of(side.parts[1]->parts,
                                   [&](const Expression* bound) { return isQuiet(bound); });
    };
    return isQuietSlice(target) && isQuietSlice(value) && !target.parts[1]->parts[2];
}

void FunctionWriter::writeAssignment(const Statement& each) {
    const auto isPlainRow = [](const Expression* expression) {
        return (expression->kind == Kind::Tuple || expression->kind == Kind::List) &&
               std::ranges::count(expression->parts, Kind::Starred, &Expression::kind) == 0;
    };
    if (!each.value) {
        return;
    }
    // `a, b = b, a` needs no tuple.
    if (each.targets.size() == 1 && isPlainRow(each.value) && isPlainRow(each.target()) &&
        each.value->parts.size() == each.target()->parts.size()) {
        Codes values;
        for (const Expression* part : each.value->parts) {
            values.push_back(saved(value(part)));
        }
        for (size_t index = 0; index < values.size(); ++index) {
            assign(*each.target()->parts[index], values[index]);
        }
        return;
    }
    if (each.targets.size() == 1 && copiesSlice(*each.target(), *each.value)) {
        const QStringList arguments = boxed(subscriptOperands(*each.target())).mid(0, 3) +
                                      boxed(subscriptOperands(*each.value));
        return discard(raising(cCall("py_assign_list_slice", arguments), Held::Void));
    }
    const Code assigned = each.targets.size() == 1 ? value(each.value) : saved(value(each.value));
    for (const Expression* target : each.targets) {
        assign(*target, assigned);
    }
}

void FunctionWriter::writeUpdate(const Statement& each) {
    const Expression& target = *each.target();
    const bool isVariable = inference_.references.of(target).kind != Reference::Kind::Nothing;
    Codes parts;
    if (!isVariable) {
        parts = target.kind == Kind::Subscript ? subscriptOperands(target)
                                               : Codes{value(target.parts[0])};
        std::ranges::transform(parts, parts.begin(),
                               [&](const Code& part) { return settled(part); });
    }
    const auto read = [&] {
        return isVariable ? value(&target)
               : target.kind == Kind::Subscript
                   ? getItem(target, parts)
                   : getAttribute(parts[0], typeOf(target.parts[0]), target.name, target.at,
                                  typeOf(&target));
    };
    const Codes sides = inOrder({read, [&] { return value(each.value); }}, each.at.line);
    const Code result =
        binary(each.op, operand(&target, sides[0]), operand(each.value, sides[1]), true);
    if (isVariable) {
        assign(target, result);
    } else if (target.kind == Kind::Subscript) {
        setItem(target, parts, result);
    } else {
        setAttribute(parts[0], typeOf(target.parts[0]), target.name, result, target.at);
    }
}

// A long chain of `elif` is flat, since compilers limit how deep blocks nest.
void FunctionWriter::writeIf(const Statement& each) {
    constexpr size_t longestNested = 3;
    std::vector<const Statement*> chain = {&each};
    while (chain.back()->otherwise.size() == 1 &&
           chain.back()->otherwise[0]->kind == Statement::Kind::If) {
        chain.push_back(chain.back()->otherwise[0]);
    }
    if (typeOf(each.value).isOnly(Type::Bool) && isTypeCheckingTest(*each.value)) {
        return block(each.otherwise);
    }
    if (chain.size() <= longestNested) {
        open(cIf(condition(each.value).text));
        block(each.body);
        if (!each.otherwise.empty()) {
            close("} else {");
            block(each.otherwise);
        }
        return close();
    }
    const QString end = newLabel("end_if");
    for (const Statement* link : chain) {
        pythonLine_ = link->at.line;
        if (link != &each) {
            line(cComment(module_.lines[pythonLine_ - 1]));
        }
        isAroundYield_ = function_.scope->isGenerator && hasYield(Expressions{link->value});
        open(cIf(condition(link->value).text));
        block(link->body);
        line(QString("goto %1;").arg(end));
        close();
    }
    block(chain.back()->otherwise);
    place(end);
}

void FunctionWriter::writeRaise(const Statement& each) {
    if (!each.value) {
        return discard(raising("py_raise_handled()", Held::Void));
    }
    const QStringList parts = boxed(operands({each.value, each.extra}, each.at.line));
    discard(raising(cCall("py_raise", {parts[0], each.extra ? parts[1] : "ABSENT"}), Held::Void));
}

void FunctionWriter::writeAssert(const Statement& each) {
    open(QString("if (UNLIKELY(!%1))").arg(condition(each.value).text));
    const QString message = each.extra ? boxed(operands({each.extra}, each.at.line)[0]) : "ABSENT";
    pythonLine_ = each.at.line;
    discard(raising(cCall("py_fail_assertion", {message}), Held::Void));
    close();
}

} // namespace gccai::python
