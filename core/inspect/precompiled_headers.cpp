#include "core/inspect/precompiled_headers.h"

#include "core/project/compiler_flags.h"
#include "core/project/dependency_file.h"
#include "core/project/unit_compiler.h"

#include <QDateTime>
#include <QDir>

namespace gccai {
namespace {

PrecompiledHeaders::Use bypass() {
    return {.leadingFlags = flagsAgainstPrecompiledHeaders()};
}

PrecompiledHeaders::Use examine(const Unit& unit, const QString& header, JobContext& job) {
    Unit headerOnly = unit;
    headerOnly.input = "/dev/null";
    if (unit.language.isEmpty()) {
        headerOnly.language = isCxxSourceFile(unit.source) ? "c++" : "c";
    }
    const Outcome<CompileOutcome> rule =
        compileUnit(headerOnly, bypass().leadingFlags, {"-M"}, job);
    if (!rule || !rule->process.succeeded()) {
        return bypass();
    }
    QStringList contents = parseDependencyRule(rule->process.output, unit.directory);
    contents.removeAll("/dev/null");
    const QDateTime built = QFileInfo(header + ".gch").lastModified();
    for (const QString& file : contents) {
        if (QFileInfo(file).lastModified() > built) {
            return bypass();
        }
    }
    return {.hiddenDependencies = contents};
}

} // namespace

PrecompiledHeaders::Use PrecompiledHeaders::decide(const Unit& unit, JobContext& job) {
    const QStringList flags = unit.projectFlags + unit.userFlags;
    const qsizetype option = flags.indexOf("-include");
    const QString header = QDir(unit.directory).absoluteFilePath(flags.value(option + 1));
    if (option < 0 || !QFileInfo(header + ".gch").isFile()) {
        return bypass();
    }
    const std::scoped_lock lock(mutex_);
    if (!decided_.contains(header)) {
        decided_.insert(header, examine(unit, header, job));
    }
    return decided_[header];
}

} // namespace gccai
