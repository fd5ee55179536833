#include "views/bootstrap/bootstrap_form.h"

#include "views/common/widget_kit.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace gccai {

BootstrapForm::BootstrapForm() : everyTarget_(new QCheckBox("All targets")) {
    everyTarget_->setToolTip(
        "Build selfcc for all six, and have each that can run here do so again");
    auto* seeds = new QWidget;
    auto* seedRow = new QFormLayout(seeds);
    seedRow->setContentsMargins({});
    bindings_.addWords(*seedRow, "Seeds", "compilers to start from, or: pinned, interpreter",
                       &BootstrapRequest::seeds);

    QCheckBox* time = bindings_.makeSwitch("Embed the time", &BootstrapRequest::embedsTime);
    time->setToolTip("Build the time into each stage, and see the fixpoint missed");
    QCheckBox* trust = bindings_.makeSwitch("Trusting Trust", &BootstrapRequest::usesMarkedSeed);
    trust->setToolTip(
        "Add a seed that carries a harmless marker into every compiler that it builds");

    QDialog* dialog = makeRecipeDialog();
    QHBoxLayout* row =
        controlRow({seeds, everyTarget_, time, trust,
                    buttonFor(makeAction(
                        this, "More…", [dialog] { dialog->exec(); }, QKeySequence("Ctrl+,")))},
                   seeds);
    row->setContentsMargins({});
    setLayout(row);
    bindings_.show({.seeds = installedSeeds()});
}

QDialog* BootstrapForm::makeRecipeDialog() {
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle("What to bootstrap");
    dialog->setMinimumWidth(600);
    QFormLayout& form = *new QFormLayout(dialog);
    bindings_.addWords(form, "Hosts", "triples that selfcc is to run on, or: all",
                       &BootstrapRequest::hosts);
    bindings_.addWords(form, "Targets", "triples that each host builds it for, or: all",
                       &BootstrapRequest::targets);
    bindings_.addText(form, "Way", "release, debug or profile", &BootstrapRequest::way);
    bindings_.addText(form, "Recipe", shippedRecipeNames().join(", ") + ", or a recipe's file",
                      &BootstrapRequest::recipe);
    bindings_.addText(form, "Source", "its folder; selfcc's own is built in",
                      &BootstrapRequest::source);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::accept);
    form.addRow(buttons);
    return dialog;
}

void BootstrapForm::setRequest(const BootstrapRequest& request) {
    everyTarget_->setChecked(false);
    bindings_.show(request);
}

BootstrapRequest BootstrapForm::request() const {
    BootstrapRequest request = bindings_.read();
    request.recipe = request.recipe.isEmpty() ? ownRecipeName : request.recipe;
    request.way = request.way.isEmpty() ? usualWay : request.way;
    for (QStringList* names : {&request.seeds, &request.hosts, &request.targets}) {
        *names = names->join(',').split(',', Qt::SkipEmptyParts);
    }
    if (everyTarget_->isChecked()) {
        request.hosts.clear();
        request.targets = QStringList{allTargets};
    }
    return request;
}

} // namespace gccai
