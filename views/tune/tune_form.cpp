#include "views/tune/tune_form.h"

#include "views/lab/recipe_fields.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace gccai {

TuneForm::TuneForm() : dialog_(new QDialog(this)) {
    auto* strip = new QHBoxLayout(this);
    strip->setContentsMargins({});
    const auto addCell = [strip](int stretch) -> QFormLayout& {
        auto* cell = new QFormLayout;
        strip->addLayout(cell, stretch);
        return *cell;
    };
    bindings_.addChoice(addCell(0), "Objective", objectiveNames(), &TuneRequest::objective);
    bindings_.addNumber(addCell(0), "Builds", &TuneRequest::builds, 0, 100'000);
    bindings_.addText(addCell(1), "Tests", "such as: {binary} --test", &TuneRequest::testCommand)
        ->setToolTip("A shell command with {binary} or {objects}. Status 0 is a pass.");
    bindings_
        .addText(addCell(1), "Workload", "such as: {binary} input", &TuneRequest::benchmarkCommand)
        ->setToolTip(
            "A shell command with {binary}. For speed, the default is the program itself.");
    addRarerSettings();
    setRequest({});
}

void TuneForm::showAllSettings() {
    dialog_->exec();
}

void TuneForm::addRarerSettings() {
    dialog_->setWindowTitle("Tune settings");
    dialog_->setMinimumWidth(560);
    QFormLayout& form = *new QFormLayout(dialog_);
    bindings_.addText(form, "Write the policy to", "a path from the project's folder",
                      &TuneRequest::policyOut);
    bindings_.addText(form, "Bring up to date",
                      "an earlier policy; only its stale functions are tuned",
                      &TuneRequest::earlierFile);
    bindings_.addText(form, "Ranking model", "a file, or none; empty for the one that is shipped",
                      &TuneRequest::model);
    bindings_.addNumber(form, "Time budget (0: none)", &TuneRequest::seconds, 0, 2'592'000, " s");
    bindings_.addNumber(form, "Builds at once (0: automatic)", &TuneRequest::width, 0, 256);
    bindings_.addNumber(form, "Seed", &TuneRequest::seed, 0, std::numeric_limits<quint32>::max());
    bindings_.addText(form, "Workload for the Lab", "one that the search does not use",
                      &TuneRequest::judgeCommand);
    bindings_.addNumber(form, "Runs in the Lab", &TuneRequest::runs, 1, 10'000);
    bindings_.addNumber(form, "Time limit of one run", &TuneRequest::timeLimitSeconds, 0.001,
                        86'400, " s");
    addDifferentialFields(bindings_, form);
    addRecipeFields(bindings_, form);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog_, &QDialog::accept);
    form.addRow(buttons);
}

} // namespace gccai
