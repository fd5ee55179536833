#include "native/jobs/selfcc_report.h"

#include "core/files/wording.h"
#include "core/targets/instructions.h"
#include "native/jobs/native_json.h"

#include <QRegularExpression>

namespace gccai {
namespace {

constexpr auto reportSchema = "gcc-ai.selfcc-report.v1";

/// What is said of the code at one offset.
struct Mark {
    quint64 offset = 0;
    int line = 0;
    QString name;
};

using gccai::from_json; // Lookup by argument stops at this namespace.

auto jsonFields(Mark& mark) {
    return std::tuple(field("offset", mark.offset), field("line", mark.line),
                      field("name", mark.name));
}

struct ReportedFunction {
    QString name;
    QStringList parameters;
    std::vector<IrStep> steps;
    QString code;
    std::vector<Mark> lines;
    std::vector<Mark> references;
};

struct Report {
    QString target;
    QString way;
    std::vector<NativeFunction> functions;
    ReportedFunction function;
    std::vector<MapEntry> map;
};

auto jsonFields(ReportedFunction& function) {
    return std::tuple(field("name", function.name), field("parameters", function.parameters),
                      field("steps", function.steps), field("code", function.code),
                      field("lines", function.lines), field("references", function.references));
}

auto jsonFields(Report& report) {
    return std::tuple(field("target", report.target), field("way", report.way),
                      field("functions", report.functions), field("function", report.function),
                      field("map", report.map));
}

/// A distance to a symbol says nothing, so its name takes that place.
QString withName(const Instruction& instruction, const QString& name) {
    static const QRegularExpression distance(R"(rip(?: [+-] \w+)?|#?-?(?:0x)?[0-9a-f]+$)");
    const QRegularExpressionMatch match = distance.match(instruction.operands);
    return QString(instruction.operands)
        .replace(match.capturedStart(), match.capturedLength(), name);
}

/// Addresses count from the function's start, so a jump names the line that it goes to.
CodeLines disassemble(const ReportedFunction& function, bool isArm64) {
    CodeLines lines;
    auto origin = function.lines.begin();
    auto reference = function.references.begin();
    int sourceLine = 0;
    QString pageOf; // arm64 makes an address in two instructions.
    for (const Instruction& instruction :
         decodeInstructions(QByteArray::fromHex(function.code.toLatin1()), 0, isArm64)) {
        for (; origin != function.lines.end() && origin->offset <= instruction.address; ++origin) {
            sourceLine = origin->line;
        }
        QString name = pageOf.isEmpty() ? QString() : ":lo12:" + std::exchange(pageOf, {});
        if (reference != function.references.end() &&
            reference->offset < instruction.address + instruction.bytes.size()) {
            name = reference++->name;
            pageOf = instruction.mnemonic == "adrp" ? name : QString();
        }
        lines.push_back(
            {QString("%1  %2 %3")
                 .arg(QString::number(instruction.address, 16).rightJustified(3),
                      instruction.mnemonic,
                      name.isEmpty() ? instruction.operands : withName(instruction, name)),
             sourceLine});
    }
    return lines;
}

NativeBuild buildOf(const Report& report) {
    const ReportedFunction& function = report.function;
    NativeBuild build{.target = report.target,
                      .way = report.way,
                      .functions = report.functions,
                      .parameters = function.parameters,
                      .steps = function.steps,
                      .map = report.map};
    const auto listed = std::ranges::find(build.functions, function.name, &NativeFunction::name);
    build.function = listed == build.functions.end() ? NativeFunction() : *listed;
    for (std::size_t step = 0; step < build.steps.size(); ++step) {
        build.steps[step].changed = !build.steps[step].blocks.empty();
        if (step > 0 && !build.steps[step].changed) {
            build.steps[step].blocks = build.steps[step - 1].blocks;
        }
    }
    build.code.lines = disassemble(function, isForArm64(report.target));
    build.code.title = QString("%1: %2, %3")
                           .arg(report.target, counted(std::ssize(build.code.lines), "instruction"),
                                counted(function.code.size() / 2, "byte"));
    return build;
}

} // namespace

Outcome<NativeBuild> readSelfccReport(const QByteArray& json) {
    // Paths and names are the user's bytes, and JSON has only UTF-8.
    const Outcome<Json> parsed = parseJson(QString::fromUtf8(json).toUtf8());
    const Outcome<> known = parsed ? checkSchema(*parsed, reportSchema) : parsed.problem();
    const Outcome<Report> report = known ? decode<Report>(*parsed) : known.problem();
    if (!report) {
        return failure("Cannot read selfcc's report: " + report.problem().message + '.');
    }
    return buildOf(*report);
}

} // namespace gccai
