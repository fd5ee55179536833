#include "views/repair/repair_form.h"

#include "core/files/file_io.h"
#include "views/common/widget_kit.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace gccai {
namespace {

template <typename Value>
auto ofTests(Value TestPlan::*member) {
    return [member](RepairRequest& request) -> Value& { return request.tests.*member; };
}

} // namespace

RepairForm::RepairForm() {
    QDialog* dialog = makeTestDialog();
    QCheckBox* runs = bindings_.makeSwitch("Run and debug", ofTests(&TestPlan::huntsCrashes));
    runs->setToolTip("Run the program. A crash or a hang is reproduced under GDB, and the "
                     "sanitizers look for more.");
    QHBoxLayout* row = controlRow(
        {bindings_.makeSwitch("Warnings", &RepairRequest::repairsWarnings), runs,
         buttonFor(makeAction(
             this, "Tests and settings…", [dialog] { dialog->exec(); }, QKeySequence("Ctrl+,")))});
    row->setContentsMargins({});
    setLayout(row);
    reset();
}

QDialog* RepairForm::makeTestDialog() {
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle("Tests and settings");
    dialog->setMinimumWidth(600);
    QFormLayout& form = *new QFormLayout(dialog);
    bindings_.addText(form, "Expected output", "a file, from the project's folder",
                      ofTests(&TestPlan::expectedOutputFile));
    bindings_.addText(form, "Input", "a file for standard input", ofTests(&TestPlan::inputFile));
    bindings_.addWords(form, "Arguments", "quoted as in a shell", ofTests(&TestPlan::arguments));
    bindings_.addText(form, "Test command", "such as: make check, or: ./run-tests {binary}",
                      ofTests(&TestPlan::command));
    form.addRow(QString(),
                plainLabel("GDB applies to direct runs only, and not to a test command."));
    bindings_.addNumber(form, "Time limit (0: automatic)", ofTests(&TestPlan::timeLimitSeconds), 0,
                        86'400, " s");
    form.addRow(QString(),
                bindings_.makeSwitch("Check C with GCC's analyser", &RepairRequest::usesAnalyzer));
    form.addRow(QString(),
                bindings_.makeSwitch("Make it faster: a model rewrites, and the Lab judges",
                                     &RepairRequest::optimizes));
    bindings_.addNumber(form, "Questions to a model, at most", &RepairRequest::maxAttempts, 1, 50);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::accept);
    form.addRow(buttons);
    return dialog;
}

RepairRequest RepairForm::request(const QString& directory) const {
    RepairRequest request = bindings_.read();
    resolveGiven({&request.tests.expectedOutputFile, &request.tests.inputFile}, directory);
    return request;
}

} // namespace gccai
