#include "core/report/run_provenance.h"

#include "core/differential/differential_job.h"
#include "core/files/file_io.h"
#include "core/files/json.h"
#include "core/files/wording.h"
#include "core/pack/repeat_plan.h"
#include "core/report/report_wording.h"
#include "core/workspace/run_reader.h"

#include <QDir>

namespace gccai {
namespace {

constexpr qsizetype mostSources = 200;
constexpr qsizetype mostChangedSourcesNamed = 10;

void takeProvenance(const Json& record, RunProvenance& provenance) {
    using Digests = QMap<QString, QString>;
    const QString event = stringField(record, "event");
    provenance.events.insert(event);
    if (event == "run-started") {
        provenance.request = std::make_shared<Json>(record.at("request"));
    } else if (event == "diagnosed") {
        provenance.sourceDigests.insert(record.at("sources").get<Digests>());
    } else if (event == "candidate") {
        for (const Json& file : record.at("files")) {
            provenance.sourceDigests.insert(stringField(file, "path"), stringField(file, "before"));
        }
    } else if (event == "project") {
        provenance.compilerNames.append(stringField(record, "compiler"));
    }
    if (record.contains("compilers")) {
        record.at("compilers").get_to(provenance.compilers);
    }
    if (record.contains("source_digests")) {
        provenance.sourceDigests.insert(record.at("source_digests").get<Digests>());
    }
}

QString describeCommit(const std::optional<GitState>& git) {
    if (!git || git->commit.isEmpty()) {
        return git ? "none yet in this work tree" : "none was recorded";
    }
    return git->commit + (git->branch.isEmpty() ? "" : ", on " + git->branch) +
           (git->dirty ? ", with changes that were not committed" : ", with no changes");
}

QList<QStringList> compilerFacts(const RunProvenance& provenance) {
    QList<QStringList> facts;
    for (const Compiler& compiler : provenance.compilers) {
        facts.append(QStringList{"Compiler", compiler.describe() + ", for " + compiler.target});
        facts.append(QStringList{"Its identity", compiler.identity});
    }
    for (const QString& name : provenance.compilerNames) {
        facts.append(QStringList{"Compiler", name});
    }
    if (facts.isEmpty() && provenance.run.kind != differentialRunKind) {
        facts.append(QStringList{"Compiler", "its version was not recorded"});
    }
    return facts;
}

/// Files are read only to say that they have changed. Nothing in them is shown.
void addSourceDigests(Report& report, const RunProvenance& provenance) {
    const QMap<QString, QString>& recorded = provenance.sourceDigests;
    if (recorded.isEmpty()) {
        return report.addAside("This run recorded no digests of the files that it read.");
    }
    const QString& project = provenance.run.project;
    const bool isFolder = std::ranges::any_of(recorded.keys(), [&project](const QString& path) {
        return path.startsWith(project + '/');
    });
    const QString root = isFolder ? project : QFileInfo(project).path();
    const QMap<QString, QString> now = digestsOf(recorded.keys());
    QList<QStringList> rows{{"File", "SHA-256"}};
    QStringList changed;
    for (auto file = recorded.begin(); file != recorded.end(); ++file) {
        rows.append({displayPath(file.key(), root), *file});
        if (now.value(file.key()) != *file) {
            changed.append(rows.last().first());
        }
    }
    report.addTable("The sources, as the run read them.", rows, mostSources);
    if (const qsizetype unnamed = changed.size() - mostChangedSourcesNamed; unnamed > 0) {
        changed = changed.first(mostChangedSourcesNamed);
        changed.append("and " + groupedDigits(unnamed) + " more");
    }
    if (!changed.isEmpty()) {
        report.addWarning("Changed or gone since the run: " + changed.join(", ") +
                          ". This report shows only what the run recorded, so the command may "
                          "now give another result.");
    }
}

} // namespace

Outcome<RunProvenance> readProvenance(const QString& run) {
    const RunInfo described = describeRun(run);
    if (!described.problem.isEmpty()) {
        return failure(described.problem);
    }
    RunProvenance provenance;
    const Outcome<RunInfo> info =
        readRun(run, described.kind, [&provenance](const Json& record) -> Outcome<> {
            try {
                takeProvenance(record, provenance);
                return Done{};
            } catch (const Json::exception& error) {
                return failure(describeJsonError(error));
            }
        });
    if (!info) {
        return info.problem();
    }
    provenance.run = *info;
    if (!provenance.compilers.empty()) {
        provenance.compilerNames.clear();
    }
    provenance.compilerNames.removeAll({});
    provenance.compilerNames.removeDuplicates();
    return provenance;
}

void addProvenance(Report& report, const RunProvenance& provenance) {
    const RunInfo& run = provenance.run;
    report.addSection("Repeating it");
    report.addCommand("The command", pack::commandThatRepeats(run));
    report.addFacts(QList<QStringList>{{"Run", QDir(run.directory).dirName()},
                                       {"Started", describeMoment(run.started)},
                                       {"Status", run.status},
                                       {"Project", run.project},
                                       {"Git commit", describeCommit(run.git)}} +
                    compilerFacts(provenance));
    addSourceDigests(report, provenance);
}

} // namespace gccai
