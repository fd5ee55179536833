#include "bootstrap/chain_report.h"

#include "bootstrap/mismatch.h"
#include "bootstrap/verification.h"
#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/report/report.h"
#include "core/report/report_wording.h"

#include <QFileInfo>

namespace gccai {
namespace {

constexpr qsizetype mostLogLines = 40;
constexpr qsizetype mostDifferencesListed = 15;

QDateTime startOfChain(const Chain& chain) {
    return QDateTime::fromString(chain.started, Qt::ISODate);
}

bool isChainUnfinished(const Chain& chain) {
    return !chain.holds() && !chain.firstFailure() && !chain.firstMismatch() &&
           chain.firstFailedCell() == nullptr;
}

QString secondsOfStage(const ChainStage& stage) {
    return stage.seconds > 0 ? QString::asprintf("%.2f s", stage.seconds) : QString();
}

void addChainStages(Report& report, const Chain& chain) {
    QList<QStringList> rows{{"Step", "Status", "Time", "SHA-256"}};
    QStringList lanes;
    for (int lane = 0; lane < std::ssize(chain.lanes); ++lane) {
        for (StageIndex index{lane, 0}; index.stage <= stageCount; ++index.stage) {
            const ChainStage& stage = chain.at(index);
            rows.append({chain.labelOf(index), describeStatus(stage.status), secondsOfStage(stage),
                         stage.sha256});
        }
        lanes.append(QString("From %1, stages 1 and 2 are %2.")
                         .arg(chain.lanes[lane].seed.name, chain.lanes[lane].reachesFixpoint()
                                                               ? "equal"
                                                               : "different or missing"));
    }
    report.addSection("Stages");
    report.addFigure("One row for each seed. Stages with the same hash share a letter.",
                     "A diagram of the chain. " + lanes.join(' '), chain);
    report.addTable("Each step.", rows, rows.size());
}

void addChainGrid(Report& report, const Chain& chain) {
    QList<QStringList> rows{{"Built on", "For", "Status", "SHA-256", "How it is known"}};
    for (const CrossCell& cell : chain.cross) {
        rows.append({cell.host, cell.target, describeStatus(cell.stage.status),
                     shortHash(cell.stage.sha256), cell.stage.detail});
    }
    if (!chain.cross.empty()) {
        report.addSection("Hosts and targets");
        report.addTable("The compiler, as each host builds it for each target.", rows);
    }
}

/// A record may come from someone else, and name any file as its log.
void addFailureLog(Report& report, const Chain& chain, const QString& label,
                   const ChainStage& stage) {
    report.addSection("What failed: " + label);
    report.addText(stage.detail);
    if (isInside(resolvePath(chain.pathOf(stage.log)), chain.directory)) {
        const QStringList lines = logOf(chain, stage).trimmed().split('\n');
        report.addCode("The end of its log",
                       lines.last(std::min(lines.size(), mostLogLines)).join('\n'));
    }
}

QString spelledListing(const Listing& listing) {
    QStringList lines;
    std::ranges::transform(listing, std::back_inserter(lines), &ListingLine::spelled);
    return lines.join('\n');
}

void addChainMismatch(Report& report, const Chain& chain, StageIndex left, StageIndex right) {
    report.addSection("Why they differ");
    for (const StageIndex index : {left, right}) {
        const QString path = chain.pathOf(chain.at(index).path);
        if (digestOfFile(path) != chain.at(index).sha256) {
            return report.addWarning("The file of " + chain.labelOf(index) +
                                     " has changed or gone since, so the two are not compared.");
        }
    }
    const Outcome<Mismatch> mismatch = compareStages(chain, left, right);
    if (!mismatch) {
        return report.addWarning(mismatch.problem().message);
    }
    report.addText(mismatch->explanation + ' ' + mismatch->summary);
    QList<QStringList> rows{{"Section", "Symbol", "Difference"}};
    for (const Difference& difference : mismatch->differences) {
        rows.append({difference.section, difference.symbol, difference.summary});
    }
    report.addTable("The differences, the most telling first.", rows, mostDifferencesListed);
    if (!mismatch->differences.empty()) {
        const Difference& first = mismatch->differences.front();
        report.addCode("The first, in " + chain.labelOf(left), spelledListing(first.left));
        report.addCode("The first, in " + chain.labelOf(right), spelledListing(first.right));
    }
}

void addChainMethod(Report& report, const Chain& chain) {
    report.addSection("Method");
    report.addText(
        QString("Each seed compiles the source of %1 to stage 0. Stage 0 compiles it to stage 1, "
                "and stage 1 to stage 2. Stages 1 and 2 both come from the source's own logic, so "
                "they must have the same bytes, whichever seed they started from. Stage 2 then "
                "compiles the check programs, each of which must exit with 0. This chain has %2.")
            .arg(chain.recipe.name, counted(std::ssize(chain.lanes), "seed")));
    if (chain.isLesson()) {
        report.addText(chain.embedsTime
                           ? "As a lesson, the time of each build is embedded in it on purpose."
                           : "As a lesson, one seed is marked: it plants itself in the compiler "
                             "that it builds.");
    }
    report.addFacts({{"A seed's command", joinWords(chain.recipe.seedCommand)},
                     {"A stage's command", joinWords(chain.recipe.stageCommand)},
                     {"A check's command", joinWords(chain.recipe.checkCommand)}});
}

/// A chain records no command line, but all that went into it.
BootstrapRequest requestBehind(const Chain& chain) {
    BootstrapRequest request{.recipe = chain.recipe.name,
                             .source =
                                 chain.recipe.hasCarriedSource() ? QString() : chain.recipe.source,
                             .hosts = chain.hosts(),
                             .targets = chain.targets(),
                             .way = chain.way,
                             .out = "chain",
                             .embedsTime = chain.embedsTime};
    for (const Lane& lane : chain.lanes) {
        if (lane.seed.kind == SeedIdentity::Kind::Marked) {
            request.usesMarkedSeed = true;
        } else {
            request.seeds.append(lane.seed.name);
        }
    }
    return request;
}

QString describeSourceCommit(const Chain& chain) {
    const bool hasChanges = chain.isSourceDirty && !chain.sourceCommit.isEmpty();
    return chain.sourceCommit + (hasChanges ? ", with changes that were not committed" : "");
}

void addChainProvenance(Report& report, const Chain& chain) {
    report.addSection("Repeating it");
    if (shippedRecipeNames().contains(chain.recipe.name)) {
        report.addCommand("To build such a chain", requestBehind(chain).commandLine());
    }
    if (chain.holds()) {
        report.addCommand("To build this one again from its own copy of the source, and compare",
                          VerifyRequest{.record = chain.directory}.commandLine());
    }
    report.addFacts({{"Started", describeMoment(startOfChain(chain))},
                     {"Recipe", chain.recipe.name},
                     {"Built on", chain.buildTriple},
                     {"Way", chain.way},
                     {"Git commit of the source", describeSourceCommit(chain)},
                     {"SHA-256 of the source", chain.sourceSha256},
                     {"SHA-256 of the checks", chain.checksSha256}});
    QList<QStringList> rows{{"Seed", "Version", "Path", "SHA-256"}};
    for (const Lane& lane : chain.lanes) {
        rows.append({lane.seed.name, lane.seed.version, lane.seed.path, lane.seed.sha256});
    }
    report.addTable("The seeds.", rows);
}

} // namespace

bool isChainRecord(const QString& path) {
    return QFileInfo(path).isDir() ? QFileInfo::exists(path + '/' + chainFileName)
                                   : path.endsWith(".json", Qt::CaseInsensitive);
}

RunInfo describeChain(const QString& folder) {
    RunInfo info{.kind = chainRunKind, .directory = folder};
    if (const Outcome<Chain> chain = loadChain(folder)) {
        info.started = startOfChain(*chain);
        info.status = isChainUnfinished(*chain) ? "unfinished" : "finished";
        info.summary = chain->verdict();
    } else {
        info.status = "unreadable";
        info.problem = chain.problem().message;
    }
    return info;
}

Outcome<Report> reportOnChain(const QString& path) {
    const Outcome<Chain> chain = loadChain(path);
    if (!chain) {
        return chain.problem();
    }
    Report report = Report::titled("Bootstrap of " + chain->recipe.name,
                                   "Chain of " + describeMoment(startOfChain(*chain)));
    if (isChainUnfinished(*chain)) {
        report.addWarning("This chain was cancelled or killed, or is still being built. The report "
                          "shows what it has recorded.");
    }
    report.addFinding(chain->verdict());
    addChainStages(report, *chain);
    if (const std::optional<StageIndex> failed = chain->firstFailure()) {
        addFailureLog(report, *chain, chain->labelOf(*failed), chain->at(*failed));
    } else if (const auto mismatch = chain->firstMismatch()) {
        addChainMismatch(report, *chain, mismatch->first, mismatch->second);
    } else if (const CrossCell* cell = chain->firstFailedCell()) {
        addFailureLog(report, *chain, cell->label(), cell->stage);
    }
    addChainGrid(report, *chain);
    addChainMethod(report, *chain);
    addChainProvenance(report, *chain);
    return report;
}

} // namespace gccai
