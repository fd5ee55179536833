#include "core/files/json.h"
#include "core/files/wording.h"
#include "core/pack/repeat_job.h"

namespace gccai::pack {
namespace {

constexpr qsizetype mostShownDifferences = 12;

QStringList describeCompilers(const RepeatResult& result) {
    const auto named = [](const Compiler& compiler) {
        return compiler.describe() + " for " + compiler.target;
    };
    const QString match = result.compilerMatch();
    if (match == "none") {
        return {};
    }
    if (match == "not-recorded") {
        return {"The record does not say which compiler made it."};
    }
    if (match == "same") {
        return {"The compiler is the same: " + named(*result.compiler) + '.'};
    }
    return {QString("The compiler is %1: recorded %2; now %3.")
                .arg(match == "different" ? "different" : "another build of the same version",
                     named(*result.recordedCompiler), named(*result.compiler))};
}

} // namespace

QString RepeatResult::compilerMatch() const {
    if (!recordedCompiler || !compiler) {
        return run.kind == "differential" ? "none" : "not-recorded";
    }
    if (recordedCompiler->identity == compiler->identity) {
        return "same";
    }
    const bool isAlike = recordedCompiler->version == compiler->version &&
                         recordedCompiler->target == compiler->target;
    return isAlike ? "other-build" : "different";
}

QString RepeatResult::summary() const {
    QStringList lines = describeCompilers(*this);
    if (findings == 0) {
        lines << "The recorded run ended without an outcome to compare with.";
    } else if (agrees()) {
        lines << QString("The outcome agrees with the record (%1).")
                     .arg(counted(findings, "finding"));
    } else {
        lines << QString("The outcome differs from the record, in %1 of %2:")
                     .arg(differences.size())
                     .arg(counted(findings, "finding"))
              << differences.mid(0, mostShownDifferences);
    }
    lines += complaint.split('\n', Qt::SkipEmptyParts);
    return printableLines(lines << "Recorded in " + run.directory);
}

Json repeatAsJson(const RepeatResult& result) {
    return {{"run", result.run.directory},
            {"agrees", result.agrees()},
            {"findings", result.findings},
            {"differences", result.differences},
            {"compiler_match", result.compilerMatch()},
            {"recorded_compiler", result.recordedCompiler},
            {"compiler", result.compiler},
            {"complaint", result.complaint}};
}

} // namespace gccai::pack
