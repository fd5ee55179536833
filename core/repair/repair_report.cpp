#include "core/repair/repair_report.h"

#include "core/files/csv.h"
#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "core/repair/repair_json.h"

#include <QFileInfo>

namespace gccai {
namespace {

constexpr std::size_t mostCausesListed = 10;
constexpr int mostRejectionsListed = 3;

QStringList describeCandidate(const RepairCandidate& candidate, const QString& root) {
    QStringList lines{
        QString("From %1: %2").arg(describeOrigin(candidate), describeEvidence(candidate))};
    for (const QString& step : describeSteps(candidate, root)) {
        lines << "  " + step;
    }
    for (const RepairCheck& check : candidate.checks) {
        if (candidate.isAcceptable() || check.result == RepairCheck::Result::Failed) {
            lines << QString("  %1 %2 %3")
                         .arg(check.name.leftJustified(9),
                              describeResult(check.result).leftJustified(8), check.detail);
        }
    }
    return lines;
}

QString describeEnding(const RepairCase& repairCase) {
    if (const std::optional<Promotion>& promotion = repairCase.promotion) {
        const QString commit = promotion->commit.isEmpty()
                                   ? QString()
                                   : "Committed as " + promotion->commit.left(12) + '.';
        return ((repairCase.isRepaired() ? "Applied, and checked again in place. "
                                         : "Not applied. ") +
                promotion->detail + commit)
            .trimmed();
    }
    return !repairCase.diagnosis || repairCase.isSound() || repairCase.isRepaired()
               ? QString()
               : "No acceptable repair was found.";
}

QString originOfStep(const RepairStep& step) {
    static const QStringList names{"GCC's fix-it", "the search", "the model ", "you"};
    return names[static_cast<int>(step.origin)] + step.model;
}

} // namespace

QString describeTrouble(Trouble trouble) {
    static const QStringList phrases{
        "nothing to repair", "does not compile",   "does not link", "crashes or hangs",
        "fails its test",    "fails the analyser", "has warnings",  "is to be made faster"};
    return phrases[static_cast<int>(trouble)];
}

QStringList describeDiagnosis(const Diagnosis& diagnosis) {
    QStringList lines;
    Diagnostics causes = diagnosis.causes();
    if (causes.empty() || diagnosis.trouble == Trouble::LinkErrors) {
        lines << diagnosis.detail << (diagnosis.crash ? diagnosis.crash->describe() : QString());
    }
    causes.resize(std::min(causes.size(), mostCausesListed));
    for (const Diagnostic& cause : causes) {
        lines << cause.describe();
        for (std::size_t index = 0; index < cause.path.size(); ++index) {
            const PathStep& step = cause.path[index];
            lines << QString("  (%1) %2:%3: %4")
                         .arg(QString::number(index + 1), step.file, QString::number(step.line),
                              step.description);
        }
    }
    return lines;
}

QString describeOrigin(const RepairCandidate& candidate) {
    QStringList origins;
    for (const RepairStep& step : candidate.steps) {
        origins << originOfStep(step);
    }
    origins.removeDuplicates();
    return origins.join(" and ");
}

QString describeEvidence(const RepairCandidate& candidate) {
    using Result = RepairCheck::Result;
    if (candidate.checks.empty()) {
        return "not checked yet";
    }
    if (const RepairCheck* failed = candidate.firstFailure()) {
        return "rejected by the " + failed->name + " check";
    }
    QString evidence = candidate.resultOf("tests") == Result::Passed
                           ? "compiles and passes the test"
                           : "compiles; not tested";
    if (candidate.resultOf("speed") == Result::Passed) {
        evidence = "faster, and agrees in the Lab's trials";
    }
    const auto cautions =
        std::ranges::count(candidate.checks, Result::Caution, &RepairCheck::result);
    return cautions == 0 ? evidence : evidence + "; " + counted(cautions, "caution");
}

QString describeResult(RepairCheck::Result result) {
    return Json(result).get<QString>().replace('-', ' ');
}

QStringList describeSteps(const RepairCandidate& candidate, const QString& root) {
    QStringList lines;
    for (const RepairStep& step : candidate.steps) {
        lines << QString("%1:%2: %3 (%4)")
                     .arg(displayPath(step.file, root), QString::number(step.line),
                          step.description, originOfStep(step));
    }
    return lines;
}

QString describeStatus(const RepairCase& repairCase) {
    if (repairCase.promotion) {
        return Json(repairCase.promotion->result).get<QString>().replace('-', ' ');
    }
    if (repairCase.isSound()) {
        return "sound";
    }
    return repairCase.isRepaired() ? "repair proposed" : "not repaired";
}

QString describeState(const RepairCase& repairCase) {
    QStringList sentences{repairCase.diagnosis && !repairCase.promotion
                              ? repairCase.name + ": " +
                                    describeTrouble(repairCase.diagnosis->trouble) + '.'
                              : QString(),
                          describeEnding(repairCase)};
    if (!repairCase.notes.empty() &&
        (repairCase.notes.back().isFailure || !repairCase.isRepaired())) {
        sentences << repairCase.notes.back().text;
    }
    return sentences.join(' ').simplified();
}

QString describeCase(const RepairCase& repairCase, const QString& root) {
    QStringList lines;
    if (repairCase.diagnosis) {
        lines << repairCase.name + ": " + describeTrouble(repairCase.diagnosis->trouble)
              << describeDiagnosis(*repairCase.diagnosis);
    }
    for (const RepairNote& note : repairCase.notes) {
        lines << (note.isFailure ? QString() : note.text);
    }
    int rejections = 0;
    for (const RepairCandidate& candidate : repairCase.candidates) {
        if (candidate.isAcceptable() ||
            (repairCase.best() == nullptr && ++rejections <= mostRejectionsListed)) {
            lines << describeCandidate(candidate, root);
        }
    }
    lines << describeEnding(repairCase);
    lines.removeAll({});
    return root == "/" ? lines.join('\n') : lines.join('\n').remove(root + '/');
}

QString summariseRepairs(const std::vector<RepairCase>& cases) {
    if (cases.size() == 1) {
        return cases.front().name + ": " + describeStatus(cases.front());
    }
    QMap<QString, int> counts;
    for (const RepairCase& repairCase : cases) {
        ++counts[describeStatus(repairCase)];
    }
    QStringList parts;
    for (auto count = counts.begin(); count != counts.end(); ++count) {
        parts << QString("%1: %2").arg(count.key()).arg(*count);
    }
    return counted(std::ssize(cases), "program") + "; " + parts.join(", ");
}

QList<QStringList> repairTable(const std::vector<RepairCase>& cases) {
    QList<QStringList> rows{{"Program", "Trouble", "Result", "From", "Edits", "Evidence"}};
    for (const RepairCase& each : cases) {
        const RepairCandidate* best = each.best();
        rows << QStringList{each.name,
                            each.diagnosis && !each.isSound()
                                ? describeTrouble(each.diagnosis->trouble)
                                : QString(),
                            describeStatus(each)} +
                    (best != nullptr
                         ? QStringList{describeOrigin(*best), QString::number(best->steps.size()),
                                       describeEvidence(*best)}
                         : QStringList{{}, {}, {}});
    }
    return rows;
}

QByteArray repairsAsCsv(const std::vector<RepairCase>& cases) {
    CsvWriter csv;
    for (const QStringList& row : repairTable(cases)) {
        for (const QString& cell : row) {
            csv.text(cell);
        }
        csv.endRow();
    }
    return csv.bytes();
}

RepairPatch patchOf(const std::vector<RepairCase>& cases, const QString& preferredFolder) {
    RepairPatch patch{.folder = preferredFolder};
    QMap<QString, FileChange> changes;
    for (const RepairCase& each : cases) {
        // Programs may share a header, which one patch can change only once.
        const std::vector<FileChange> wanted = each.changes();
        if (std::ranges::any_of(wanted, [&changes](const FileChange& change) {
                return changes.value(change.path, change) != change;
            })) {
            patch.notes << each.name + " is left out of the patch, since another program's repair "
                                       "changes the same file.";
            continue;
        }
        for (const FileChange& change : wanted) {
            changes[change.path] = change;
        }
    }
    const auto holdsAll = [&] {
        return std::ranges::all_of(
            changes.keys(), [&](const QString& path) { return isInside(path, patch.folder); });
    };
    if (!holdsAll()) {
        for (patch.folder = QFileInfo(changes.firstKey()).path(); !holdsAll();) {
            patch.folder = QFileInfo(patch.folder).path();
        }
        patch.notes << "The patch applies in " + patch.folder + '.';
    }
    for (const FileChange& change : changes) {
        patch.text += unifiedPatch(change, displayPath(change.path, patch.folder));
    }
    return patch;
}

Json repairRunAsJson(const RepairRun& run, const RepairPatch& patch) {
    Json programs = Json::array();
    for (const RepairCase& each : run.cases) {
        Json candidates = Json::array();
        std::ranges::transform(each.candidates, std::back_inserter(candidates), candidateAsJson);
        programs.push_back({{"name", each.name},
                            {"status", describeStatus(each).replace(' ', '-')},
                            {"diagnosis", each.diagnosis},
                            {"candidates", candidates},
                            {"promotion", each.promotion},
                            {"notes", each.notes}});
    }
    const bool isRepaired = std::ranges::all_of(
        run.cases, [](const RepairCase& each) { return each.isSound() || each.isRepaired(); });
    return {{"repaired", isRepaired},       {"summary", summariseRepairs(run.cases)},
            {"programs", programs},         {"patch", QString::fromUtf8(patch.text)},
            {"patch_folder", patch.folder}, {"run", run.info.directory}};
}

} // namespace gccai
