#include "views/lab/lab_form.h"

#include "core/files/shell_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gccai {

LabForm::LabForm() : dialog_(new QDialog(this)) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(6, 3, 6, 3);
    addObjective(*form);
    addText(*form, "Workload", "{binary}", &LabRequest::benchmarkCommand)
        ->setToolTip("A shell command in which {binary} is the program, as in: {binary} input.txt");
    addNumber(*form, "Runs", &LabRequest::runs, 1, 10'000);
    addRarerSettings();
    setRequest({});
}

LabRequest LabForm::request() const {
    LabRequest request;
    for (const Binding& binding : bindings_) {
        binding.read(request);
    }
    return request;
}

void LabForm::setRequest(const LabRequest& request) {
    LabRequest shown = request;
    for (const Binding& binding : bindings_) {
        binding.show(shown);
    }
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
    bindings_.push_back({[box](LabRequest& request) {
                             const LabRequest& choice = choices.at(box->currentIndex());
                             request.objective = choice.objective;
                             request.usesWallTime = choice.usesWallTime;
                             request.usesLoadedBytes = choice.usesLoadedBytes;
                         },
                         [box](LabRequest& request) { box->setCurrentText(request.metric()); }});
}

void LabForm::addRarerSettings() {
    dialog_->setWindowTitle("Lab settings");
    dialog_->setMinimumWidth(560);
    QFormLayout& form = *new QFormLayout(dialog_);
    addNumber(form, "Margin", &LabRequest::marginPercent, 0, 99, " %");
    addNumber(form, "Chance of any false win", &LabRequest::falseWinPercent, 0.001, 25, " %");
    addNumber(form, "Confirmation runs (0: automatic)", &LabRequest::confirmationRuns, 0, 10'000);
    addNumber(form, "Warm-up runs", &LabRequest::warmUpRuns, 0, 10'000);
    addNumber(form, "Time limit of one run", &LabRequest::timeLimitSeconds, 0.001, 86'400, " s");
    addNumber(form, "Seed", &LabRequest::seed, 0, std::numeric_limits<quint32>::max());

    addNumber(form, "Differential trials", &LabRequest::differentialTrials, 0, 1'000'000);
    addText(form, "Command for a trial", "{binary}, or such as: {binary} {input}",
            &LabRequest::differentialCommand);
    auto* inputs = new QLineEdit;
    inputs->setPlaceholderText("absolute paths, quoted as in a shell");
    form.addRow("Inputs of your own", inputs);
    bindings_.push_back({[inputs](LabRequest& request) {
                             const Outcome<QStringList> files = splitWords(inputs->text());
                             request.differentialInputs =
                                 files ? *files : QStringList{inputs->text()};
                         },
                         [inputs](LabRequest& request) {
                             inputs->setText(joinWords(request.differentialInputs));
                         }});
    addSwitch(form, "Check that the builds are reproducible", &LabRequest::checkReproducible);

    addText(form, "Build command", "none: compile and link the sources",
            [](LabRequest& request) -> QString& { return request.recipe.command; });
    addText(form, "What it makes", "a path from the project's folder",
            [](LabRequest& request) -> QString& { return request.recipe.binary; });
    addText(form, "Source of main", "only if several have one",
            [](LabRequest& request) -> QString& { return request.recipe.mainFile; });
    addSwitch(form, "Allow passes that are unsafe to disable",
              [](LabRequest& request) -> bool& { return request.recipe.allowUnsafePasses; });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog_, &QDialog::accept);
    form.addRow(buttons);
}

QWidget* LabForm::addText(QFormLayout& form, const QString& label, const QString& hint,
                          const Field<QString>& field) {
    auto* edit = new QLineEdit;
    edit->setAccessibleName(label);
    edit->setPlaceholderText(hint);
    form.addRow(label, edit);
    bindings_.push_back(
        {[edit, field](LabRequest& request) { field(request) = edit->text().trimmed(); },
         [edit, field](LabRequest& request) { edit->setText(field(request)); }});
    return edit;
}

void LabForm::addSwitch(QFormLayout& form, const QString& label, const Field<bool>& field) {
    auto* box = new QCheckBox(label);
    form.addRow(QString(), box);
    bindings_.push_back({[box, field](LabRequest& request) { field(request) = box->isChecked(); },
                         [box, field](LabRequest& request) { box->setChecked(field(request)); }});
}

template <typename Number>
void LabForm::addNumber(QFormLayout& form, const QString& label, Number LabRequest::*field,
                        double least, double most, const QString& unit) {
    auto* box = new QDoubleSpinBox;
    box->setAccessibleName(label);
    box->setDecimals(std::is_integral_v<Number> ? 0 : 3);
    box->setRange(least, most);
    box->setSuffix(unit);
    form.addRow(label, box);
    bindings_.push_back(
        {[box, field](LabRequest& request) { request.*field = static_cast<Number>(box->value()); },
         [box, field](LabRequest& request) { box->setValue(request.*field); }});
}

} // namespace gccai
