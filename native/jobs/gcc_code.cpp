#include "native/jobs/gcc_code.h"

#include "core/files/wording.h"
#include "core/toolchain/compiler.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace gccai {
namespace {

Outcome<QString> gccFor(const QString& target, const Unit& unit) {
    static const QMap<QString, std::pair<QString, QString>> compilersAndPackages{
        {"x86_64-linux-gnu", {"x86_64-linux-gnu-gcc", "gcc-x86-64-linux-gnu"}},
        {"aarch64-linux-gnu", {"aarch64-linux-gnu-gcc", "gcc-aarch64-linux-gnu"}},
        {"x86_64-windows", {"x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64"}}};
    if (target == machineTriple()) {
        return unit.compiler.isEmpty() ? defaultCompiler : unit.compiler;
    }
    const auto [compiler, package] = compilersAndPackages.value(target);
    if (compiler.isEmpty()) {
        return failure("Debian has no GCC for " + target + '.');
    }
    if (QStandardPaths::findExecutable(compiler).isEmpty()) {
        return failure(QString("GCC for %1 is in the package %2.").arg(target, package));
    }
    return compiler;
}

/// From the function's label, or a clone's, to the directive that ends it.
CodeLines linesOf(const QString& assembly, const QString& function) {
    static const QRegularExpression location(R"(^\.loc (\d+) (\d+))");
    static const QRegularExpression debuggersLabel(R"(^\.L[A-Z])");
    const QRegularExpression start('^' + QRegularExpression::escape(function) + R"((\.\w+)*:$)");
    CodeLines lines;
    QString ownFile;
    int sourceLine = 0;
    bool isInside = false;
    for (const QString& spelled : assembly.split('\n')) {
        const QString line = spelled.simplified();
        if (!isInside) {
            isInside = line.contains(start);
        } else if (line.startsWith(".size") || line == ".seh_endproc") {
            break;
        } else if (const QRegularExpressionMatch place = location.match(line); place.hasMatch()) {
            ownFile = ownFile.isEmpty() ? place.captured(1) : ownFile;
            sourceLine = place.captured(1) == ownFile ? place.captured(2).toInt() : 0;
        } else if (line.endsWith(':') && !line.contains(debuggersLabel)) {
            lines.push_back({line});
        } else if (!line.isEmpty() && line.front().isLetter()) {
            lines.push_back({"  " + line, sourceLine});
        }
    }
    return lines;
}

} // namespace

Outcome<MachineCode> gccCodeOf(const Unit& unit, const QString& function, const QString& target,
                               const QString& level, JobContext& job) {
    const Outcome<QString> compiler = gccFor(target, unit);
    QStringList arguments = unit.projectFlags + unit.userFlags;
    arguments << level << "-g1"
              << "-w"
              << "-fno-lto"
              << "-fkeep-static-functions"
              << "-fkeep-inline-functions"
              << "-S"
              << "-o"
              << "-"
              << "-x"
              << "c" << unit.source;
    arguments += isForArm64(target) ? QStringList() : QStringList{"-masm=intel"};
    const Outcome<ProcessResult> result =
        compiler
            ? job.run({.program = *compiler, .arguments = arguments, .directory = unit.directory})
            : compiler.problem();
    if (!result || !result->succeeded()) {
        return result ? failure(QString::fromUtf8(result->errors.left(2000)).trimmed())
                      : result.problem();
    }
    const CodeLines lines = linesOf(QString::fromUtf8(result->output), function);
    if (lines.empty()) {
        return failure("GCC gives " + function + " no code of its own.");
    }
    const auto instructions = std::ranges::count_if(
        lines, [](const CodeLine& line) { return line.text.startsWith(' '); });
    return MachineCode{QString("GCC %1: %2").arg(level, counted(instructions, "instruction")),
                       lines};
}

} // namespace gccai
