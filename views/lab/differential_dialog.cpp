#include "views/lab/differential_dialog.h"

#include "core/pack/shown_differential.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace gccai {

DifferentialDialog::DifferentialDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(session), lane_(session.jobs()), command_(new QLineEdit),
      trials_(new QSpinBox), seed_(new QSpinBox),
      errors_(new QCheckBox("Compare standard error too")),
      files_(new QCheckBox("Compare the files that they write too")), report_(new QPlainTextEdit) {
    setWindowTitle("Differential test");
    auto* form = new QFormLayout(this);
    reference_ = addPath(*form, "Reference");
    candidate_ = addPath(*form, "Candidate");
    input_ = addPath(*form, "Input of your own");
    command_->setPlaceholderText("{binary}, or such as: {binary} {input}");
    trials_->setRange(0, 1'000'000);
    trials_->setValue(TrialOptions().trials);
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(static_cast<int>(TrialOptions().seed));
    report_->setReadOnly(true);
    report_->setAccessibleName("Differential report");
    form->addRow("Command", command_);
    form->addRow("Generated inputs", trials_);
    form->addRow("Seed", seed_);
    form->addRow(QString(), errors_);
    form->addRow(QString(), files_);
    form->addRow(report_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton("Compare them", QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, &DifferentialDialog::compare);
    connect(buttons->addButton("Copy as command", QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(request().commandLine()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    resize(680, 460);
}

void DifferentialDialog::showRun(const QString& directory) {
    lane_.start(
        {}, [directory](JobContext& /*job*/) { return pack::loadDifferentialToShow(directory); },
        [this](const Outcome<DifferentialResult>& result) { showResult(result); });
    show();
}

QLineEdit* DifferentialDialog::addPath(QFormLayout& form, const QString& label) {
    auto* edit = new QLineEdit;
    edit->setAccessibleName(label);
    QAction* browse = makeAction(this, "Choose…", [this, edit, label] {
        if (const QString path = QFileDialog::getOpenFileName(this, label); !path.isEmpty()) {
            edit->setText(path);
        }
    });
    QHBoxLayout* row = controlRow({edit, buttonFor(browse)}, edit);
    row->setContentsMargins({});
    form.addRow(label, row);
    return edit;
}

DifferentialRequest DifferentialDialog::request() const {
    const QDir home(session_.hasProject() ? session_.program().home() : QDir::homePath());
    DifferentialRequest request{
        .reference = home.absoluteFilePath(reference_->text()),
        .candidate = home.absoluteFilePath(candidate_->text()),
        .options = {.trials = trials_->value(),
                    .seed = static_cast<quint32>(seed_->value()),
                    .command = command_->text().trimmed(),
                    .directory = home.path(),
                    .compareErrors = errors_->isChecked(),
                    .compareFiles = files_->isChecked()},
        .workspace = session_.hasProject()
                         ? session_.program().workspace()
                         : Workspace::locate(home.absoluteFilePath(reference_->text()))};
    if (!input_->text().isEmpty()) {
        request.options.inputFiles = {home.absoluteFilePath(input_->text())};
    }
    return request;
}

void DifferentialDialog::compare() {
    const DifferentialRequest chosen = request();
    if (const Outcome<> trusted = session_.checkTrusted({chosen.reference, chosen.candidate});
        !trusted) {
        return showResult(trusted.problem());
    }
    report_->setPlainText("Comparing…");
    lane_.start(
        {.title = "Differential test", .command = chosen.commandLine()},
        [chosen](JobContext& job) { return runDifferential(chosen, job); },
        [this](const Outcome<DifferentialResult>& result) { showResult(result); });
}

void DifferentialDialog::showResult(const Outcome<DifferentialResult>& result) {
    report_->setPlainText(result ? result->report() : result.problem().message);
}

} // namespace gccai
