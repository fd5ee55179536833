// The file's sections, in their order. program_tables.cpp has what goes into them.

#include "native/python/typed/program_writer.h"

#include "native/python/library/runtime_source.h"
#include "native/python/typed/function_writer.h"

namespace gccai::python {
namespace {

void append(CLines& lines, const QStringList& texts) {
    for (const QString& text : texts) {
        lines.push_back({text});
    }
}

const char* const preamble =
    R"(// A Python program as C11, for GCC, Clang (both with -lm) or selfcc. First come the parts of the
// runtime that it needs, which are 0BSD. The program itself starts at line %1.

#define _POSIX_C_SOURCE 200809L

// Python rounds after every operation on floats.
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#elif defined(__FP_FAST_FMA) && !defined(__SELFCC__)
#pragma GCC optimize("fp-contract=off")
#endif)";

} // namespace

ProgramWriter::ProgramWriter(const Program& written, const Inference& inferred,
                             Translation& translation)
    : program(written), inference(inferred), layout(written, inferred), translation_(translation) {
    int linesBefore = 0;
    for (const auto& module : program.modules) {
        modulePlaces_.emplace(module.get(), std::pair(int(modulePlaces_.size()), linesBefore));
        linesBefore += int(module->lines.size());
    }
    for (const auto& [attribute, symbol] : Library::carried().fixedNames()) {
        names_[attribute] = symbol;
    }
}

void ProgramWriter::refuse(const Module& module, Position at, const QString& reason) {
    translation_.refusals.push_back(module.diagnostic(at, reason));
}

void ProgramWriter::caution(const Module& module, Position at, const QString& reason) {
    translation_.cautions.push_back(module.diagnostic(at, reason));
}

Origin ProgramWriter::originOf(const Module& module, int line) const {
    return {modulePlaces_.at(&module).first, line};
}

QString ProgramWriter::lineNumber(const Module& module, int line) const {
    const int before = modulePlaces_.at(&module).second;
    return before == 0 ? QString::number(line) : QString("%1 + %2").arg(before).arg(line);
}

void ProgramWriter::add(const CLines& declarations, const CLines& definitions) {
    declarations_.insert(declarations_.end(), declarations.begin(), declarations.end());
    definitions_.insert(definitions_.end(), definitions.begin(), definitions.end());
}

void ProgramWriter::write() {
    for (const auto& module : program.modules) {
        std::vector<const Function*> functions = {&module->top};
        for (const Function& function : module->functions) {
            if (function.scope->kind == Scope::Kind::Function &&
                layout.consumerOf(function) == Consumer::Nothing) {
                functions.push_back(&function);
            }
        }
        for (const Function* function : functions) {
            FunctionWriter(*this, *function).write();
            translation_.functions.push_back(
                {.name = function->scope->qualifiedName,
                 .symbol = stemOf(*function) + (Layout::needsFrame(*function) ? "_body" : "_def"),
                 .origin = originOf(*module, function->at.line)});
        }
    }
    if (!translation_.refusals.empty()) {
        return;
    }
    for (const auto& [className, type] : Library::carried().classes()) {
        if (inference.mayCallAnyClass()) {
            noteConstructible(type);
        }
    }
    const CLines last = ending();
    CLines own;
    append(own, {"// ---- The program", "", "// These are the Python's to mind."});
    for (const char* warning :
         {"unused-variable", "unused-parameter", "unused-but-set-variable",
          "unused-but-set-parameter", "tautological-compare", "infinite-recursion"}) {
        append(own, {QString("#pragma GCC diagnostic ignored \"-W%1\"").arg(warning)});
    }
    append(own, {""});
    for (const CLines& section :
         {nameTable(), storage(), declarations_, CLines(1), tables_, definitions_, last}) {
        own.insert(own.end(), section.begin(), section.end());
    }
    assemble(own);
}

CLines ProgramWriter::nameTable() const {
    CLines lines;
    QStringList spellings;
    for (const auto& [attribute, symbol] : Library::carried().fixedNames()) {
        spellings.append(cString(attribute));
    }
    append(lines, {"enum {", "    LAST_FIXED_NAME = FIRST_PROGRAM_NAME - 1,"});
    for (const QString& attribute : ownNames_) {
        append(lines, {"    " + names_[attribute] + ','});
        spellings.append(cString(attribute));
    }
    append(lines, {"    NAME_COUNT", "};", "", "const int py_name_count = NAME_COUNT;",
                   "const char* const py_names[] = {"});
    constexpr qsizetype inOneLine = 6;
    for (qsizetype first = 0; first < spellings.size(); first += inOneLine) {
        append(lines, {"    " + spellings.mid(first, inOneLine).join(", ") + ','});
    }
    append(lines, {"};", ""});
    return lines;
}

CLines ProgramWriter::storage() const {
    CLines lines;
    for (const auto& [members, name] :
         {std::pair(globalMembers_, "globals"), {constantMembers_, "constants"}}) {
        if (!members.isEmpty()) {
            append(lines, QStringList{"static struct {"} + members +
                              QStringList{QString("} %1;").arg(name), ""});
        }
    }
    return lines;
}

CLines ProgramWriter::ending() {
    QStringList statements;
    for (const auto& [members, name] :
         {std::pair(globalMembers_, "globals"), {constantMembers_, "constants"}}) {
        statements += members.isEmpty()
                          ? QStringList()
                          : QStringList{QString("py_add_roots(&%1, sizeof %1);").arg(name)};
    }
    CLines lines;
    append(lines, {"static void prepare_program(void) {"});
    for (const QString& statement : statements + preparations_) {
        append(lines, {"    " + statement});
    }
    append(lines, {"}", "", "int main(int count, char** arguments) {",
                   "    static const SourceFile files[] = {"});
    for (const auto& module : program.modules) {
        append(lines, {QString("        {%1, %2},")
                           .arg(cString(module->relativePath),
                                QString::number(modulePlaces_.at(module.get()).second))});
    }
    append(lines,
           {"        {NULL, 0}};",
            QString("    static const Program program = {files, prepare_program, %1_def, %2};")
                .arg(stemOf(program.modules[0]->top),
                     closesGenerators_ ? "py_close_all_generators" : "NULL"),
            "    return py_main(&program, count, arguments);", "}"});
    return lines;
}

void ProgramWriter::assemble(const CLines& own) {
    QString ownText;
    for (const CLine& line : own) {
        ownText += line.text + '\n';
    }
    const QStringList runtime = RuntimeSource::carried().neededBy(ownText);
    const qsizetype linesBefore = QString(preamble).count('\n') + 1 + runtime.size();
    translation_.code =
        (QString(preamble).arg(linesBefore + 1) + '\n' + runtime.join('\n') + '\n' + ownText)
            .toUtf8();
    translation_.origins.resize(size_t(linesBefore));
    std::ranges::transform(own, std::back_inserter(translation_.origins), &CLine::origin);
}

} // namespace gccai::python
