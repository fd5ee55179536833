#include "views/lab/lab_form.h"

#include "views/lab/recipe_fields.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>

namespace gccai {

LabForm::LabForm() : dialog_(new QDialog(this)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(6, 3, 6, 3);
    addObjective(*form);
    bindings_.addText(*form, "Workload", "{binary}", &LabRequest::benchmarkCommand)
        ->setToolTip("A shell command in which {binary} is the program, as in: {binary} input.txt");
    bindings_.addNumber(*form, "Runs", &LabRequest::runs, 1, 10'000);
    addRarerSettings();
    setRequest({});
}

void LabForm::showAllSettings() {
    const QStringList before = request().recipe.options();
    dialog_->exec();
    if (request().recipe.options() != before) {
        emit recipeChanged();
    }
}

void LabForm::addObjective(QFormLayout& form) {
    static const std::array choices{
        LabRequest{}, LabRequest{.usesWallTime = true},
        LabRequest{.objective = Objective::Instructions}, LabRequest{.objective = Objective::Size},
        LabRequest{.objective = Objective::Size, .usesLoadedBytes = true}};
    auto* box = new QComboBox;
    box->setAccessibleName("Objective");
    for (const LabRequest& choice : choices) {
        box->addItem(choice.metric());
    }
    form.addRow("Objective", box);
    bindings_.bind(
        [box](LabRequest& request) {
            const LabRequest& choice = choices.at(box->currentIndex());
            request.objective = choice.objective;
            request.usesWallTime = choice.usesWallTime;
            request.usesLoadedBytes = choice.usesLoadedBytes;
        },
        [box](LabRequest& request) { box->setCurrentText(request.metric()); });
}

void LabForm::addRarerSettings() {
    dialog_->setWindowTitle("Lab settings");
    dialog_->setMinimumWidth(560);
    QFormLayout& form = *new QFormLayout(dialog_);
    bindings_.addNumber(form, "Margin", &LabRequest::marginPercent, 0, 99, " %");
    bindings_.addNumber(form, "Chance of any false win", &LabRequest::falseWinPercent, 0.001, 25,
                        " %");
    bindings_.addNumber(form, "Confirmation runs (0: automatic)", &LabRequest::confirmationRuns, 0,
                        10'000);
    bindings_.addNumber(form, "Warm-up runs", &LabRequest::warmUpRuns, 0, 10'000);
    bindings_.addNumber(form, "Time limit of one run", &LabRequest::timeLimitSeconds, 0.001, 86'400,
                        " s");
    bindings_.addNumber(form, "Seed", &LabRequest::seed, 0, std::numeric_limits<quint32>::max());

    addDifferentialFields(bindings_, form);
    form.addRow(QString(), bindings_.makeSwitch("Check that the builds are reproducible",
                                                &LabRequest::checkReproducible));

    addRecipeFields(bindings_, form);
    form.addRow(QString(), bindings_.makeSwitch("Allow passes that are unsafe to disable",
                                                [](LabRequest& request) -> bool& {
                                                    return request.recipe.allowUnsafePasses;
                                                }));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog_, &QDialog::accept);
    form.addRow(buttons);
}

} // namespace gccai
