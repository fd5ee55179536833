// A function's outline, and the means that all parts of the writer use.

#include "native/python/capi/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {

QString ProgramParts::enqueue(const Function& function, int module, int line) {
    const Scope& scope = *function.scope;
    QString name = module == 0 ? "main" : scope.module->name;
    if (scope.kind != Scope::Kind::Module) {
        name += '_' + QString(scope.qualifiedName).remove("<locals>.");
    }
    units.push_back({&function, symbols.make("python_" + name), module, line});
    return "code_of_" + units.back().symbol;
}

FunctionWriter::FunctionWriter(ProgramParts& program, const ProgramParts::Unit& unit)
    : program_(program), unit_(unit), module_(*unit.function->scope->module),
      layout_(*unit.function), scope_(unit.function->scope), line_(unit.line) {}

void FunctionWriter::write(CSource& into) {
    const Function& function = *unit_.function;
    body_.indent();
    for (const Parameter& parameter : function.parameters) {
        if (!parameter.name->variable->isDeleted) {
            bound_.insert(parameter.name->variable);
        }
    }
    const QString failure = "failed";
    inRegion({.failure = failure}, [&] {
        scope_->kind == Scope::Kind::Module ? namespaceBody(function) : block(function.body);
    });
    if (function.body.empty() || function.body.back()->kind != Statement::Kind::Return) {
        put("return NONE;");
    }
    if (placeLabel(failure)) {
        put("return 0;");
    }
    put("}");

    into.origin = {unit_.module, unit_.line};
    writeHead(into);
    into.add(body_);
    into.add("");
    writeCode(into);
}

void FunctionWriter::writeHead(CSource& into) {
    CSource head;
    head.origin = into.origin;
    head.add(cComment(
        QString("%1:%2: %3")
            .arg(module_.relativePath, QString::number(unit_.line), scope_->qualifiedName)));
    head.add("static Value " + unit_.symbol + "(Frame* frame) {");
    if (!layout_.places.empty()) {
        head.add("struct {");
        for (const FrameLayout::Slot& slot : layout_.places) {
            head.add("Value " + slot.field + (slot.isCell() ? "; // In a cell." : ";"));
        }
        head.add("}* v = (void*)frame->slots;");
    }
    head.add(QString("Value* t = frame->slots + %1;").arg(layout_.places.size()));
    head.add("int truth;");
    if (resumeCount_ > 0) {
        head.add("switch (frame->resume_point) {");
        for (int point = 1; point <= resumeCount_; ++point) {
            head.add(QString("case %1: goto resume_%1;").arg(point));
        }
        head.add("}");
    }
    into.add(head);
}

void FunctionWriter::writeCode(CSource& into) {
    const Function& function = *unit_.function;
    QStringList names;
    QByteArray kinds;
    for (const FrameLayout::Slot& slot : layout_.places) {
        names.append(slot.variable->name);
        kinds += slot.kind;
    }
    const auto number = [](qsizetype value) { return value ? QString::number(value) : QString(); };
    const Expression* documentation = documentationOf(function);
    const std::pair<const char*, QString> fields[] = {
        {"run", unit_.symbol},
        {"name", '&' + nameConstant(function.name)},
        {"qualified_name", '&' + nameConstant(scope_->qualifiedName)},
        {"documentation", documentation ? '&' + program_.constants.constant(*documentation) : ""},
        {"module", number(unit_.module)},
        {"line", number(unit_.line)},
        {"flags", layout_.flags.join(" | ")},
        {"positional_only_count", number(layout_.positionalOnlyCount)},
        {"positional_count", number(layout_.positionalCount)},
        {"keyword_only_count", number(layout_.keywordOnlyCount)},
        {"free_count", number(kinds.count('f'))},
        {"has_cells", kinds.contains('f') || kinds.contains('c') ? "true" : ""},
        {"variable_count", number(names.size())},
        {"slot_count", number(names.size() + deepest_)},
        {"variable_names", '&' + program_.constants.strings(names)},
        {"variable_kinds", cString(kinds)}};
    into.add("static Code code_of_" + unit_.symbol + " = {");
    for (const auto& [name, value] : fields) {
        if (!value.isEmpty()) {
            into.add(QString(".") + name + " = " + value + ',');
        }
    }
    into.add("};");
    into.add("");
}

void FunctionWriter::put(const QString& line) {
    if (line.startsWith('}') || line.startsWith("for ") || line.endsWith(":;")) {
        storedLine_ = 0; // Paths meet here.
    }
    body_.origin = {unit_.module, line_};
    body_.add(line);
}

void FunctionWriter::perform(const QString& function, const QStringList& arguments) {
    put(cCall(function, arguments) + ';');
}

void FunctionWriter::noteLine() {
    if (storedLine_ != line_) {
        put(QString("frame->line = %1;").arg(line_));
        storedLine_ = line_;
    }
}

void FunctionWriter::attempt(const QString& operation) {
    noteLine();
    usedLabels_.insert(regions_.back().failure);
    perform("TRY", {operation, regions_.back().failure});
}

void FunctionWriter::test(const QString& operation) {
    noteLine();
    usedLabels_.insert(regions_.back().failure);
    perform("TEST", {operation, regions_.back().failure});
}

void FunctionWriter::fail(const QString& operation) {
    noteLine();
    put(operation + ';');
    jumpToFailure();
}

void FunctionWriter::refuse(Position at, const QString& message) {
    program_.refusals.push_back(module_.diagnostic(at, message));
}

QString FunctionWriter::newLabel(const QString& stem) {
    return stem + '_' + QString::number(++labelCount_);
}

QString FunctionWriter::jumpTo(const QString& label) {
    usedLabels_.insert(label);
    return "goto " + label + ';';
}

void FunctionWriter::jumpIf(const QString& condition, const QString& label) {
    put("if (" + condition + ") " + jumpTo(label));
}

void FunctionWriter::jumpToFailure() {
    put(jumpTo(regions_.back().failure));
}

// Jumps go forward, so it is known by now whether there is one.
bool FunctionWriter::placeLabel(const QString& label) {
    if (usedLabels_.contains(label)) {
        put(label + ":;");
    }
    return usedLabels_.contains(label);
}

QString FunctionWriter::temporary(int slot) {
    return QString("t[%1]").arg(slot);
}

int FunctionWriter::reserve(int count) {
    depth_ += count;
    deepest_ = std::max(deepest_, depth_);
    return depth_ - count;
}

// The operation has consumed all from `slot` on.
int FunctionWriter::produce(int slot, const QString& operation) {
    depth_ = slot;
    attempt(temporary(reserve()) + " = " + operation);
    return slot;
}

void FunctionWriter::clearFrom(int slot, int end) {
    if (end == slot + 1) {
        perform("clear", {address(slot)});
    } else if (end > slot) {
        perform("clear_all", {address(slot), QString::number(end - slot)});
    }
}

void FunctionWriter::inRegion(Region region, const Action& body) {
    if (region.failure.isEmpty()) {
        region.failure = regions_.back().failure;
    }
    regions_.push_back(std::move(region));
    body();
    regions_.pop_back();
}

// The code that comes before jumps over the handler, which may run on into what comes after.
bool FunctionWriter::onFailure(const QString& label, const Action& handler) {
    if (!usedLabels_.contains(label)) {
        return false;
    }
    const QString after = newLabel("after");
    put(jumpTo(after));
    placeLabel(label);
    clearFrom(depth_, deepest_);
    handler();
    return placeLabel(after);
}

// The cleanup cannot fail, and runs however the body is left.
void FunctionWriter::withCleanup(const Action& body, const Action& cleanup) {
    const QString label = newLabel("cleanup");
    inRegion({.failure = label, .leave = cleanup}, body);
    onFailure(label, [&] {
        cleanup();
        jumpToFailure();
    });
    cleanup();
}

// What fails on the way out of a region is no longer that region's to handle.
void FunctionWriter::leaveRegions(size_t kept) {
    const QScopedValueRollback restored(regions_);
    while (regions_.size() > kept) {
        const Action leave = std::move(regions_.back().leave);
        regions_.pop_back();
        if (leave) {
            leave();
        }
    }
}

} // namespace gccai::python::capi
