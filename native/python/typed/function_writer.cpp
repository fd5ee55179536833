// What goes around a function's statements.

#include "native/python/typed/function_writer.h"

#include "native/python/syntax/walk.h"

namespace gccai::python {
namespace {

bool isParameterOf(const Function& function, const Variable* variable) {
    return std::ranges::count(function.parameters, variable,
                              [](const Parameter& each) { return each.name->variable; }) > 0;
}

} // namespace

FunctionWriter::FunctionWriter(ProgramWriter& program, const Function& function)
    : program_(program), inference_(program.inference), layout_(program.layout),
      function_(function), module_(*function.scope->module), scope_(function.scope),
      isFramed_(Layout::needsFrame(function)), countsDepth_(layout_.takesDepth(function)),
      pythonLine_(function.at.line) {
    Walk{.onExpression =
             [&](const Expression& expression) {
                 if (expression.kind == Kind::Walrus) {
                     walrusTargets_.insert(expression.parts[0]->variable);
                 }
                 return true;
             },
         .entersFunctions = true}
        .over(function.body);
}

void FunctionWriter::declareVariables(const Scope& scope) {
    for (Variable* variable : scope.variables) {
        const bool isValue = inference_.references.of(*variable).kind == Reference::Kind::Variable;
        if (Layout::isStatic(*variable) || !isValue) {
            continue;
        }
        const QString name = names_.make(variable->name) + '_';
        const bool isInCell = layout_.isInCell(*variable);
        places_[variable] = (isFramed_ ? "f->" : "") + name;
        if (isFramed_ || isInCell || !isParameterOf(function_, variable)) {
            const Held held = layout_.heldAs(*variable);
            const QString initial = isInCell              ? "NULL"
                                    : held == Held::Value ? "ABSENT"
                                    : held == Held::Bool  ? "false"
                                                          : "0";
            variables_.append(QString("    %1 %2%3; %4")
                                  .arg(isInCell ? "Value*" : cType(held), name,
                                       isFramed_ ? "" : " = " + initial,
                                       cComment(inference_.of(*variable).spelled())));
        }
    }
}

// Each run of a class, a comprehension or a module that failed before starts with fresh variables.
void FunctionWriter::startScope(const Scope& scope) {
    for (Variable* variable : scope.variables) {
        if (Layout::isStatic(*variable) && module_.name != "__main__" &&
            inference_.certainty.doubtfulVariables.contains(variable) &&
            inference_.references.of(*variable).variable) {
            line(placeOf(*variable) + " = ABSENT;");
        }
        if (!places_.contains(variable) || isParameterOf(function_, variable)) {
            continue;
        }
        if (layout_.isInCell(*variable)) {
            line(cellOf(*variable) + " = py_cell(ABSENT);");
        } else if (&scope != function_.scope &&
                   inference_.certainty.doubtfulVariables.contains(variable)) {
            line(placeOf(*variable) + " = ABSENT;");
        }
    }
}

void FunctionWriter::write() {
    declareVariables(*function_.scope);
    startScope(*function_.scope);
    block(function_.body);
    const bool isModule = function_.scope->kind == Scope::Kind::Module;
    if (isModule || inference_.certainty.endingWithoutReturn.contains(&function_)) {
        writeReturn({"PY_NONE"});
    } else if (function_.body.back()->kind != Statement::Kind::Return) {
        line("py_fail(&py_system_error, \"this place cannot be reached\");");
    }
    const QString stem = program_.stemOf(function_);
    CLines declarations = {{prototype() + ';'}};
    CLines lines = isFramed_ ? framedDefinition() : plainDefinition();
    if (isModule) {
        declarations.push_back({QString("static ModuleState %1_state;").arg(stem)});
    } else {
        declarations.push_back({QString("static const FunctionInfo %1_info;").arg(stem)});
        std::ranges::copy(description(), std::back_inserter(lines));
    }
    program_.add(declarations, lines);
}

// A parameter that the body keeps elsewhere arrives under another name.
QString FunctionWriter::prototype() {
    QStringList parameters =
        layout_.takesDepth(function_) ? QStringList{"int depth"} : QStringList();
    if (!function_.scope->freeVariables.empty()) {
        parameters.append("Function* self");
    }
    for (const Parameter& parameter : function_.parameters) {
        const Variable& variable = *parameter.name->variable;
        const QString name = QString(places_[&variable]).remove("f->");
        parameters.append(cType(layout_.heldAs(variable)) + ' ' + name +
                          (layout_.isInCell(variable) ? "given" : ""));
    }
    return QString("static %1 %2_def(%3)")
        .arg(cType(layout_.resultHeldAs(function_)), program_.stemOf(function_),
             parameters.isEmpty() ? "void" : parameters.join(", "));
}

CLines FunctionWriter::plainDefinition() {
    QStringList start = QStringList{prototype() + " {"} + variables_;
    for (const Parameter& parameter : function_.parameters) {
        if (layout_.isInCell(*parameter.name->variable)) {
            start.append(
                QString("    %1 = py_cell(%1given);").arg(places_[parameter.name->variable]));
        }
    }
    start += countsDepth_ ? QStringList{"    py_enter_at(depth);"} : QStringList();
    const Origin origin = program_.originOf(module_, function_.at.line);
    CLines lines;
    for (const QString& text : start) {
        lines.push_back({text, origin});
    }
    lines.insert(lines.end(), body_.begin(), body_.end());
    lines.insert(lines.end(), {{"}", origin}, {}});
    return lines;
}

CLines FunctionWriter::framedDefinition() {
    const QString stem = program_.stemOf(function_);
    const QString type = QString("struct %1_frame").arg(stem);
    const bool hasCells = !function_.scope->freeVariables.empty();
    QStringList before = QStringList{type + " {", "    Frame frame;"} +
                         (hasCells ? QStringList{"    Function* self;"} : QStringList()) +
                         variables_;
    before += {"};", "", QString("static Value %1_body(Frame* frame) {").arg(stem),
               QString("    %1* f = (%1*)frame;").arg(type), "    switch (frame->resume) {"};
    for (int point = 1; point <= resumePointCount_; ++point) {
        before.append(QString("    case %1: goto resume_%1;").arg(point));
    }
    before += {"    default: break;", "    }"};

    QStringList after = {"}", "", prototype() + " {"};
    if (function_.scope->isGenerator) {
        after +=
            QString("    %1* f = py_new_generator(sizeof *f, %2_body, &%2_info);").arg(type, stem);
        after += Layout::hasHandlers(function_.body)
                     ? QStringList{"    f->frame.has_handlers = true;"}
                     : QStringList();
    } else {
        after +=
            QString("    %1 storage = {.frame.body = %2_body}, *f = &storage;").arg(type, stem);
    }
    after += hasCells ? QStringList{"    f->self = self;"} : QStringList();
    for (const Parameter& parameter : function_.parameters) {
        const QString& member = places_[parameter.name->variable];
        after += QString(layout_.isInCell(*parameter.name->variable) ? "    %1 = py_cell(%2given);"
                                                                     : "    %1 = %2;")
                     .arg(member, member.mid(3));
    }
    if (needsClosing(function_)) {
        program_.noteGeneratorToClose();
        after += "    py_close_when_dropped(&f->frame);";
    }
    after += function_.scope->isGenerator ? "    return VALUE_OF(f);"
                                          : "    return py_call_frame(&f->frame);";
    after += {"}", ""};

    const auto withOrigin = [&](const QString& text) {
        return CLine{text, program_.originOf(module_, function_.at.line)};
    };
    CLines lines;
    std::ranges::transform(before, std::back_inserter(lines), withOrigin);
    lines.insert(lines.end(), body_.begin(), body_.end());
    std::ranges::transform(after, std::back_inserter(lines), withOrigin);
    return lines;
}

CLines FunctionWriter::description() {
    ProgramWriter::Description described = {.stem = program_.stemOf(function_),
                                            .name = function_.name,
                                            .qualifiedName = function_.scope->qualifiedName,
                                            .module = module_.name,
                                            .doc = docOf(function_),
                                            .moreMembers = "0, NULL, false"};
    QStringList arguments =
        function_.scope->freeVariables.empty() ? QStringList() : QStringList{"self"};
    if (countsDepth_) {
        arguments.prepend("py_depth + 1");
    }
    for (const Parameter& parameter : function_.parameters) {
        arguments.append(converted(QString("arguments[%1]").arg(described.parameters.size()),
                                   Held::Value, layout_.heldAs(*parameter.name->variable)));
        described.parameters.push_back({.name = parameter.name->name, .kind = parameter.kind});
    }
    const QString result = converted(cCall(described.stem + "_def", arguments),
                                     layout_.resultHeldAs(function_), Held::Value);
    described.entry = countsDepth_ || isFramed_
                          ? QStringList{"return " + result + ';'}
                          : QStringList{"py_enter();", "Value result = " + result + ';',
                                        "py_leave();", "return result;"};
    return ProgramWriter::described(described, program_.originOf(module_, function_.at.line));
}

} // namespace gccai::python
