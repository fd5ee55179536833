#include "views/bootstrap/bootstrap_form.h"

#include "views/common/widget_kit.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace gccai {

BootstrapForm::BootstrapForm() {
    auto* seeds = new QWidget;
    auto* seedRow = new QFormLayout(seeds);
    seedRow->setContentsMargins({});
    bindings_.addWords(*seedRow, "Seeds", "compilers to start from, or: pinned",
                       &BootstrapRequest::seeds);

    QCheckBox* time = bindings_.makeSwitch("Embed the time", &BootstrapRequest::embedsTime);
    time->setToolTip("Build the time into each stage, and see the fixpoint missed");
    QCheckBox* trust = bindings_.makeSwitch("Trusting Trust", &BootstrapRequest::usesMarkedSeed);
    trust->setToolTip(
        "Add a seed that carries a harmless marker into every compiler that it builds");

    QDialog* dialog = makeRecipeDialog();
    QHBoxLayout* row = controlRow(
        {seeds, time, trust, buttonFor(makeAction(this, "Recipe…", [dialog] { dialog->exec(); }))},
        seeds);
    row->setContentsMargins({});
    setLayout(row);
    bindings_.show({.seeds = installedSeeds()});
}

QDialog* BootstrapForm::makeRecipeDialog() {
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle("Which compiler to bootstrap");
    dialog->setMinimumWidth(600);
    QFormLayout& form = *new QFormLayout(dialog);
    bindings_.addText(form, "Recipe", shippedRecipeNames().join(", ") + ", or a recipe's file",
                      &BootstrapRequest::recipe);
    bindings_.addText(form, "Source", "its folder; selfcc's own is built in",
                      &BootstrapRequest::source);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::accept);
    form.addRow(buttons);
    return dialog;
}

BootstrapRequest BootstrapForm::request() const {
    BootstrapRequest request = bindings_.read();
    request.recipe = request.recipe.isEmpty() ? ownRecipeName : request.recipe;
    request.seeds = request.seeds.join(',').split(',', Qt::SkipEmptyParts);
    return request;
}

} // namespace gccai
