#include "views/learn/choice_pane.h"

#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/learn/exploration.h"
#include "core/learn/model_choice.h"
#include "core/tune/opening.h"
#include "views/common/widget_kit.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QPushButton>

namespace gccai {

ChoicePane::ChoicePane(Session& session)
    : session_(session), modelLane_(session.jobs()), title_(plainLabel()), summary_(plainLabel()),
      models_(new QComboBox), inspect_(new QPushButton("Show in Inspect")), choices_(makeList({})) {
    QFont bold = title_->font();
    bold.setBold(true);
    title_->setFont(bold);
    title_->setAccessibleName("Chosen function");
    summary_->setAccessibleName("Model's verdict");
    choices_->setAccessibleName("Model's choices");
    models_->setAccessibleName("Model");
    models_->addItem("The one-build model", ":/policies/size.model");
    models_->addItem("The ranking model", shippedRankingModel);
    QAction* open = makeAction(this, "Other…", [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, "Open a model");
            !path.isEmpty()) {
            offerModel(path);
        }
    });
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow({title_, inspect_}, title_));
    column->addLayout(controlRow({summary_, models_, buttonFor(open)}, summary_));
    column->addWidget(choices_, 1);
    connect(models_, &QComboBox::currentIndexChanged, this, &ChoicePane::loadModel);
    connect(inspect_, &QPushButton::clicked, this, &ChoicePane::showInInspect);
    refresh();
}

void ChoicePane::showObservation(const Observation* observation) {
    observation_ = observation;
    if (observation != nullptr && !model_) {
        loadModel();
    }
    refresh();
}

void ChoicePane::offerModel(const QString& path) {
    models_->addItem(QFileInfo(path).fileName(), path);
    models_->setCurrentIndex(models_->count() - 1);
}

QString ChoicePane::commandLine(const QString& corpus) const {
    return observation_ == nullptr ? QString()
                                   : joinWords({"gcc-ai", "explain", "--corpus", corpus,
                                                "--function", observation_->function->record.symbol,
                                                "--model", models_->currentData().toString()});
}

void ChoicePane::loadModel() {
    modelLane_.start(
        {}, [path = models_->currentData().toString()](JobContext&) { return readModelFile(path); },
        [this](Outcome<ModelFile> model) {
            model_ = std::move(model);
            refresh();
        });
}

void ChoicePane::refresh() {
    inspect_->setEnabled(observation_ != nullptr);
    const policy::Model none;
    showTable(choices_, choiceTable({}, model_ ? model_->model : none));
    if (observation_ == nullptr) {
        title_->setText("Choose a point, or a row.");
        return summary_->clear();
    }
    const CorpusFunction& function = *observation_->function;
    const CorpusDesign& design = observation_->workload->design;
    title_->setText(titleOf(*observation_) + ", in " + observation_->workload->name);
    if (!design.isPerFunction || !model_) {
        return summary_->setText(design.isPerFunction ? model_.problem().message
                                                      : "Models judge single functions.");
    }
    const std::vector<ActionChoice> choices =
        choicesFor(function, *observation_->workload, model_->model);
    summary_->setText(
        counted(function.cost, design.objective == Objective::Size ? "byte" : "instruction") +
        ". " + describeChoices(choices, model_->model));
    showTable(choices_, choiceTable(choices, model_->model));
}

void ChoicePane::showInInspect() {
    const FunctionRecord& record = observation_->function->record;
    const QString project = observation_->workload->path;
    if (!QFile::exists(project)) {
        return showProblem(this, failure(project + " is not on this machine."));
    }
    const Selection selection{
        .unit = unitLabelOf(*observation_), .symbol = record.symbol, .file = record.file};
    if (session_.program().project != project) {
        emit session_.openRequested(project);
    }
    if (session_.program().project == project) { // The user may have chosen to stay.
        session_.reveal(selection);
    }
}

} // namespace gccai
