#include "views/learn/learn_mode.h"

#include "core/corpus/corpus_report.h"
#include "core/corpus/corpus_store.h"
#include "core/files/file_io.h"
#include "core/project/examples.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/learn/choice_pane.h"
#include "views/learn/corpus_page.h"
#include "views/learn/evaluation_page.h"
#include "views/learn/explore_page.h"
#include "views/learn/program_list.h"
#include "views/learn/rules_page.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>

namespace gccai {
namespace {

constexpr auto corpusFolderKey = "corpus";

Outcome<SharedCorpus> shared(Outcome<Corpus> corpus) {
    return corpus ? Outcome<SharedCorpus>(std::make_shared<const OpenCorpus>(std::move(*corpus)))
                  : corpus.problem();
}

Outcome<SharedCorpus> buildCorpus(const CorpusRequest& request, JobContext& job) {
    Outcome<CorpusResult> result = runCorpus(request, job);
    if (result && !result->missing.isEmpty()) {
        return failure(describeMissing(*result));
    }
    return result ? shared(std::move(result->corpus)) : result.problem();
}

} // namespace

LearnMode::LearnMode(Session& session)
    : lane_(session.jobs()), folder_(new QLineEdit), button_(new QPushButton),
      progress_(new QProgressBar), status_(new Banner), pages_(new QTabWidget),
      corpusPage_(new CorpusPage), explorePage_(new ExplorePage(session)),
      rulesPage_(new RulesPage(session)), evaluationPage_(new EvaluationPage(session)) {
    setWindowTitle("Learn");
    folder_->setAccessibleName("Corpus folder");
    folder_->setPlaceholderText("where the measurements are kept");
    progress_->setAccessibleName("Progress of the corpus");
    auto* open = new QPushButton("Open…");
    pages_->setDocumentMode(true);
    pages_->addTab(corpusPage_, "Corpus");
    pages_->addTab(explorePage_, "Explore");
    pages_->addTab(rulesPage_, "Rules");
    pages_->addTab(evaluationPage_, "Held out");
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow({new QLabel("Corpus"), folder_, open, button_}, folder_));
    column->addWidget(progress_);
    column->addWidget(status_);
    column->addWidget(pages_, 1);

    addAction(makeAction(this, "&Open a corpus…", [this] { askForCorpus(); }));
    addAction(makeAction(
        this, "&Build the corpus, or cancel", [this] { buildOrCancel(); }, QKeySequence("Ctrl+R")));
    connect(open, &QPushButton::clicked, this, &LearnMode::askForCorpus);
    connect(button_, &QPushButton::clicked, this, &LearnMode::buildOrCancel);
    connect(folder_, &QLineEdit::returnPressed, this, [this] { openCorpus(folder_->text()); });
    connect(&session, &Session::corpusRequested, this, &LearnMode::openCorpus);
    connect(&session.jobs(), &JobRunner::progressed, this,
            [this](JobId id, const Progress& progress) {
                if (lane_.isRunning(id) && progress.total > 0) {
                    progress_->setRange(0, progress.total);
                    progress_->setValue(progress.done);
                    progress_->setFormat(progress.activity);
                }
            });
    connectPages();
    status_->say(
        Banner::Tone::Information,
        "One program cannot justify a policy. Measure many into a corpus, learn rules or a "
        "model from it, and test those on programs that it has not seen.",
        {{"Try it on the examples", [this] { buildFromExamples(); }}});
    refreshControls();
}

void LearnMode::connectPages() {
    connect(rulesPage_, &RulesPage::observationChosen, this,
            [this](const Observation* observation, const QString& action) {
                explorePage_->chooseAction(action);
                explorePage_->choose(observation);
                pages_->setCurrentWidget(explorePage_);
            });
    connect(rulesPage_, &RulesPage::modelTrained, &explorePage_->choices(),
            &ChoicePane::offerModel);
    connect(rulesPage_, &RulesPage::policyWritten, evaluationPage_, &EvaluationPage::setPolicyFile);
}

QString LearnMode::commandLine() const {
    const QWidget* page = pages_->currentWidget();
    if (page == rulesPage_ || page == evaluationPage_) {
        return page == rulesPage_ ? rulesPage_->commandLine() : evaluationPage_->commandLine();
    }
    if (page == explorePage_) {
        return explorePage_->choices().commandLine(folder_->text());
    }
    const Outcome<CorpusRequest> request = corpusPage_->request(folder_->text());
    return request ? request->commandLine() : QString();
}

bool LearnMode::openRun(const RunInfo& run) {
    if (run.kind == evaluationRunKind) {
        evaluationPage_->open(run.directory);
        pages_->setCurrentWidget(evaluationPage_);
    }
    return run.kind == evaluationRunKind;
}

void LearnMode::saveLayout(QSettings& settings) const {
    settings.setValue(corpusFolderKey, folder_->text());
}

void LearnMode::restoreLayout(const QSettings& settings) {
    folder_->setText(settings.value(corpusFolderKey).toString());
}

void LearnMode::askForCorpus() {
    if (const QString path =
            QFileDialog::getExistingDirectory(this, "Open a corpus", folder_->text());
        !path.isEmpty()) {
        openCorpus(path);
    }
}

void LearnMode::openCorpus(const QString& path) {
    if (lane_.isBusy()) {
        return showProblem(this, failure("A corpus is being built. Let it end, or cancel it."));
    }
    folder_->setText(resolvePath(path));
    lane_.start(
        {.title = "Open the corpus"},
        [path = folder_->text()](JobContext& job) { return shared(loadCorpus(path, job)); },
        [this](const Outcome<SharedCorpus>& corpus) {
            showCorpus(corpus);
            if (corpus && pages_->currentWidget() == corpusPage_) {
                pages_->setCurrentWidget(explorePage_);
            }
        });
    refreshControls();
}

void LearnMode::buildOrCancel() {
    if (lane_.isBusy()) {
        return lane_.cancel();
    }
    pages_->setCurrentWidget(corpusPage_);
    const Outcome<CorpusRequest> request = corpusPage_->request(folder_->text());
    if (!request) {
        return status_->say(Banner::Tone::Problem, request.problem().message);
    }
    if (!corpusPage_->workloads().mayRun(request->workloads)) {
        return;
    }
    status_->clear();
    const bool isTimed = request->objective == Objective::Time && !request->usesSlurm;
    lane_.start(
        {.title = "Build the corpus",
         .command = request->commandLine(),
         .machineUse = isTimed ? MachineUse::Exclusive : MachineUse::Shared},
        [request = *request](JobContext& job) { return buildCorpus(request, job); },
        [this](const Outcome<SharedCorpus>& corpus) { showCorpus(corpus); });
    refreshControls();
}

void LearnMode::buildFromExamples() {
    QStringList paths;
    for (const char* name : {"loops", "shapes", "journey", "bubbles"}) {
        const Outcome<QString> path = installExample(name);
        if (!path) {
            return showProblem(this, path.problem());
        }
        paths.append(*path);
    }
    folder_->setText(QFileInfo(paths.first()).dir().filePath("corpus"));
    evaluationPage_->programs().setPaths({paths.takeLast()});
    corpusPage_->workloads().setPaths(paths);
    buildOrCancel();
}

void LearnMode::showCorpus(const Outcome<SharedCorpus>& corpus) {
    refreshControls();
    if (corpus.cancelled()) {
        return status_->say(Banner::Tone::Information, "Cancelled. Build again to resume.");
    }
    if (!corpus) {
        return status_->say(Banner::Tone::Problem, corpus.problem().message);
    }
    status_->say(Banner::Tone::Information, describeCorpus((*corpus)->corpus));
    corpusPage_->showCorpus((*corpus)->corpus);
    explorePage_->setCorpus(*corpus);
    rulesPage_->setCorpus(*corpus);
}

void LearnMode::refreshControls() {
    button_->setText(lane_.isBusy() ? "Cancel" : "Build");
    progress_->setVisible(lane_.isBusy());
    progress_->setRange(0, 0);
}

} // namespace gccai
