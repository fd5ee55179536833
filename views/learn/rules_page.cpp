#include "views/learn/rules_page.h"

#include "core/files/file_io.h"
#include "core/learn/synthesis_report.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/learn/gain_scatter.h"

#include <QFormLayout>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace gccai {

RulesPage::RulesPage(Session& session)
    : lane_(session.jobs()), controls_(makeControls()), outcome_(new Banner),
      findings_(makeList({})), verdict_(plainLabel()), scatter_(new GainScatter) {
    findings_->setAccessibleName("Rules and refusals");
    verdict_->setAccessibleName("Verdict");
    verdict_->setWordWrap(true);
    auto* evidence = new QWidget;
    QVBoxLayout* below = tightColumn(evidence);
    below->addLayout(controlRow({verdict_}, verdict_));
    below->addWidget(scatter_, 1);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(findings_);
    rows->addWidget(evidence);
    rows->setSizes({4500, 5500});
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(controls_);
    column->addWidget(outcome_);
    column->addWidget(rows, 1);
    controls_->setEnabled(false);

    connect(findings_, &QTreeWidget::currentItemChanged, this, &RulesPage::showFinding);
    connect(scatter_, &GainScatter::chosen, this, [this](const Observation* observation) {
        emit observationChosen(observation, findings_->currentItem()->text(0));
    });
    showTable(findings_, findingTable({}));
    showFinding();
}

QWidget* RulesPage::makeControls() {
    auto* controls = new QWidget;
    auto* searchButton = new QPushButton("Search for rules");
    connect(searchButton, &QPushButton::clicked, this, &RulesPage::search);
    auto* menu = new QMenu(this);
    for (const auto& [title, use] :
         {std::pair("That ranks what Tune tries…", policy::Model::Use::Rank),
          std::pair("That decides in one build…", policy::Model::Use::Decide)}) {
        menu->addAction(title, [this, use = use] {
            exportFile(this, "learned", {"model"}, [this, use](const QString& path) -> Outcome<> {
                trainModel(use, path);
                return Done{};
            });
        });
    }
    QHBoxLayout* row = controlRow({searchButton, menuButton("Train a model", menu)});
    controls->setLayout(row);
    const auto addCell = [row]() -> QFormLayout& {
        auto* cell = new QFormLayout;
        row->addLayout(cell);
        return *cell;
    };
    bindings_.addNumber(addCell(), "Margin", &SynthesisRequest::marginPoints, 0, 50, " points");
    bindings_.addNumber(addCell(), "Support", &SynthesisRequest::leastSupport, 1, 1e6);
    bindings_.addNumber(addCell(), "Conditions", &SynthesisRequest::mostConditions, 1, 5);
    bindings_.show({});
    return controls;
}

void RulesPage::setCorpus(const SharedCorpus& corpus) {
    lane_.abandon();
    showTable(findings_, findingTable({}));
    showFinding();
    corpus_ = corpus;
    controls_->setEnabled(true);
    outcome_->clear();
}

SynthesisRequest RulesPage::request() const {
    SynthesisRequest request = bindings_.read();
    request.corpus = corpus_ ? corpus_->corpus.folder : QString();
    return request;
}

void RulesPage::search() {
    outcome_->say(Banner::Tone::Information, "Searching…");
    lane_.start(
        {.title = "Search for rules", .command = commandLine()},
        [corpus = corpus_, request = request()](JobContext& job) {
            return synthesize(corpus->corpus, request, job);
        },
        [this](Outcome<Synthesis> synthesis) { showSynthesis(std::move(synthesis)); });
}

void RulesPage::showSynthesis(Outcome<Synthesis> synthesis) {
    if (!synthesis) {
        return outcome_->say(Banner::Tone::Problem, synthesis.problem().message);
    }
    findings_->clear();
    synthesis_ = std::move(*synthesis);
    showTable(findings_, findingTable(synthesis_));
    findings_->setCurrentItem(findings_->topLevelItem(0));
    if (synthesis_.policy.isEmpty()) {
        return outcome_->say(Banner::Tone::Information, describeSynthesis(synthesis_));
    }
    outcome_->say(Banner::Tone::Success, describeSynthesis(synthesis_),
                  {{"Save the policy…", [this] { savePolicy(); }}});
}

void RulesPage::showFinding() {
    const int row = findings_->indexOfTopLevelItem(findings_->currentItem());
    GainScatter::Content content{.emptyMessage = "A rule's split is drawn here."};
    verdict_->clear();
    if (row >= 0) {
        const RuleFinding& finding = synthesis_.findings.at(row);
        verdict_->setText(finding.refusal.isEmpty()
                              ? finding.action + " if " + finding.conditions +
                                    " holds on the workloads that were held out."
                              : finding.action + " is refused. " + finding.refusal);
        if (!finding.split.bounds.empty()) {
            const Observations& observations = corpus_->observations;
            const Bound& first = finding.split.bounds.front();
            content.feature = observations.featureName(first.feature);
            content.points = gainPoints(observations, observations.actions.indexOf(finding.action),
                                        {.index = first.feature});
            content.threshold = first.threshold;
            content.isInside = [split = finding.split](const Observation& observation) {
                return split.holds(observation);
            };
        }
    }
    scatter_->setContent(std::move(content));
}

void RulesPage::savePolicy() {
    exportFile(this, "learned", {"policy"}, [this](const QString& path) {
        Outcome<> written = writeFile(path, synthesis_.policy.toUtf8());
        if (written) {
            emit policyWritten(path);
        }
        return written;
    });
}

void RulesPage::trainModel(policy::Model::Use use, const QString& path) {
    TrainingRequest request{.corpus = corpus_->corpus.folder, .use = use, .modelOut = path};
    if (use == policy::Model::Use::Decide) {
        request.policyOut = path.section('.', 0, -2) + ".policy";
    }
    if (QFile::exists(request.policyOut) && !confirm(this, "Replace " + request.policyOut + '?')) {
        return;
    }
    outcome_->say(Banner::Tone::Information, "Training…");
    lane_.start(
        {.title = "Train a model", .command = request.commandLine()},
        [corpus = corpus_, request](JobContext& job) {
            return trainAndSave(corpus->corpus, request, job);
        },
        [this, request](const Outcome<Training>& training) {
            if (!training) {
                return outcome_->say(Banner::Tone::Problem, training.problem().message);
            }
            outcome_->say(Banner::Tone::Success, training->describe());
            emit modelTrained(request.modelOut);
            if (!request.policyOut.isEmpty()) {
                emit policyWritten(request.policyOut);
            }
        });
}

} // namespace gccai
