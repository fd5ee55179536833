#include "app/gui/report_actions.h"

#include "app/gui/main_window.h"
#include "bootstrap/chain_folder.h"
#include "bootstrap/chain_report.h"
#include "core/bisect/bisect_job.h"
#include "core/differential/differential_job.h"
#include "core/files/file_io.h"
#include "core/inspect/inspect_job.h"
#include "core/learn/evaluation.h"
#include "core/repair/repair_request.h"
#include "core/report/export_job.h"
#include "core/tune/tune_request.h"
#include "core/workspace/run_reader.h"
#include "views/bootstrap/chain_diagram.h"
#include "views/common/widget_kit.h"
#include "views/report/run_chooser.h"
#include "views/shell/mode.h"

#include <QStatusBar>

namespace gccai {
namespace {

/// Of each kind, since every edit adds an inspection, and those would push the others out.
constexpr qsizetype mostRunsOfAKind = 20;

const QMap<QString, QString>& modeOfEachKind() {
    static const QMap<QString, QString> modes{
        {inspectRunKind, "inspect"},  {bisectRunKind, "passes"},  {labRunKind, "lab"},
        {differentialRunKind, "lab"}, {tuneRunKind, "tune"},      {evaluationRunKind, "learn"},
        {repairRunKind, "repair"},    {chainRunKind, "bootstrap"}};
    return modes;
}

/// A lane for one job, so that one export does not cancel another. It goes with the window's
/// views, which go before the session.
class Errand : public QObject {
public:
    explicit Errand(MainWindow& window)
        : QObject(window.centralWidget()), lane_(window.session().jobs()) {}

    template <typename Work, typename OnResult>
    void start(const JobInfo& info, Work work, OnResult onResult) {
        lane_.start(info, work, [this, onResult](const auto& result) {
            deleteLater();
            onResult(result);
        });
    }

private:
    JobLane lane_;
};

/// The newest first.
std::vector<RunInfo> listExportableRuns(const Program& program, const QString& shownChain) {
    std::vector<RunInfo> runs;
    for (const QString& kind :
         program.project.isEmpty() ? QStringList() : modeOfEachKind().keys()) {
        std::ranges::copy(listRuns(program.workspace(), mostRunsOfAKind, kind),
                          std::back_inserter(runs));
    }
    QStringList chains{shownChain};
    for (const QString& folder : keptChainFolders().mid(0, mostRunsOfAKind)) {
        chains.append(resolvePath(folder));
    }
    chains.removeAll({});
    chains.removeDuplicates();
    std::ranges::transform(chains, std::back_inserter(runs), describeChain);
    std::ranges::stable_sort(runs, std::greater(), &RunInfo::started);
    return runs;
}

QString nameOfShownMode(const MainWindow& window) {
    const QList<Mode*> modes = window.findChildren<Mode*>();
    const auto shown = std::ranges::find_if(modes, &Mode::isVisible);
    return shown == modes.end() ? QString() : (*shown)->name();
}

void offerRuns(MainWindow& window, const std::vector<RunInfo>& runs, const QString& shownChain) {
    if (runs.empty()) {
        return showProblem(&window, failure("There is no run to export yet. Open a project, or "
                                            "run a bootstrap."));
    }
    const QString mode = nameOfShownMode(window);
    const auto suggested = std::ranges::find_if(runs, [&](const RunInfo& run) {
        const bool isOtherChain =
            run.kind == chainRunKind && !shownChain.isEmpty() && run.directory != shownChain;
        return modeOfEachKind().value(run.kind) == mode && !isOtherChain;
    });
    auto* chooser =
        new RunChooser(runs, suggested == runs.end() ? 0 : suggested - runs.begin(), &window);
    QObject::connect(chooser, &QDialog::finished, &window, [&window, chooser](int answer) {
        if (answer == QDialog::Accepted) {
            exportReportOf(window, chooser->chosen());
        }
        chooser->deleteLater();
    });
    chooser->open();
}

} // namespace

void chooseAndExportReport(MainWindow& window) {
    const auto* diagram = window.findChild<ChainDiagram*>();
    const QString shownChain = diagram != nullptr ? diagram->chain().directory : QString();
    (new Errand(window))
        ->start(
            {.title = "Find runs to export"}, // It may have to wait for a timing job.
            [program = window.session().program(), shownChain](JobContext& /*job*/) {
                return Outcome(listExportableRuns(program, shownChain));
            },
            [&window, shownChain](const Outcome<std::vector<RunInfo>>& runs) {
                if (runs) {
                    offerRuns(window, *runs, shownChain);
                }
            });
}

void exportReportOf(MainWindow& window, const RunInfo& run) {
    if (!run.problem.isEmpty()) {
        return showProblem(&window, failure(run.problem));
    }
    const QString name = run.kind + run.started.toLocalTime().toString("-yyyyMMdd-HHmmss");
    // A copy, since `run` may be in a list that is refreshed while the dialog is open.
    exportFile(
        &window, name, {"html", "pdf"}, [&window, folder = run.directory](const QString& path) {
            const ExportRequest request{folder, path};
            (new Errand(window))
                ->start(
                    {.title = "Export a report", .command = request.commandLine()},
                    [request](JobContext& job) { return runExport(request, job); },
                    [&window, path](const Outcome<>& written) {
                        if (written) {
                            window.statusBar()->showMessage("The report is in " + path, 10'000);
                        } else if (!written.cancelled()) {
                            showProblem(&window, written.problem());
                        }
                    });
            return Done{};
        });
}

} // namespace gccai
