#include "views/runs/pack_dialog.h"

#include "core/files/wording.h"
#include "core/pack/pack_job.h"
#include "core/pack/repeat_plan.h"
#include "core/pack/unpacked_folder.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>

namespace gccai {

PackDialog::PackDialog(Session& session, RunInfo run, QWidget* parent)
    : QDialog(parent), session_(session), run_(std::move(run)), lane_(session.jobs()),
      commandLane_(session.jobs()), output_(new QLineEdit), added_(new QPlainTextEdit),
      acceptsNewer_(new QCheckBox("Accept &newer files, of which the run has no digest")),
      contents_(makeList({"Role", "Size", "File"})), outcome_(new Banner) {
    setWindowTitle("Pack a run");
    setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout;
    addFields(*form);
    contents_->setAccessibleName("Packed files");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* start = buttons->addButton("Pack", QDialogButtonBox::ActionRole);
    connect(start, &QPushButton::clicked, this, &PackDialog::startPacking);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::projectChanged, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(contents_, 1);
    column->addWidget(outcome_);
    column->addWidget(buttons);
    start->setDefault(true);
    output_->setFocus();
    resize(860, 600);
    outcome_->say(Banner::Tone::Information,
                  "To find the headers, packing runs this run's compiler with its flags.");
}

void PackDialog::addFields(QFormLayout& form) {
    const int threeLines = 4 * fontMetrics().lineSpacing();
    QPlainTextEdit* command = makeTextPane("The run's command");
    commandLane_.start(
        {}, [run = run_.directory](JobContext& job) { return pack::commandOfRequest(run, job); },
        [command](const Outcome<QString>& line) {
            command->setPlainText(printable(line ? *line : line.problem().message));
        });
    command->setFixedHeight(threeLines);
    form.addRow("Run", command);

    output_->setAccessibleName("Pack file");
    output_->setText(QDir(session_.program().home())
                         .filePath(QFileInfo(run_.directory).fileName() + '.' + pack::packSuffix));
    QAction* choose = makeAction(this, "Choose…", [this] {
        const QPointer<PackDialog> stillOpen(this);
        const QString path = QFileDialog::getSaveFileName(
            parentWidget(), "Pack a run", output_->text(), "Packed runs (*.gccai-run)", nullptr,
            QFileDialog::DontConfirmOverwrite);
        if (stillOpen && !path.isEmpty()) {
            output_->setText(pack::isPackFile(path) ? path : path + '.' + pack::packSuffix);
        }
    });
    QHBoxLayout* row = controlRow({output_, buttonFor(choose)}, output_);
    row->setContentsMargins({});
    form.addRow("Pack file", row);

    added_->setAccessibleName("Also bring");
    added_->setPlaceholderText("Files or folders that its commands read, one on each line");
    added_->setTabChangesFocus(true);
    added_->setFixedHeight(threeLines);
    form.addRow("Also &bring", added_);
    form.addRow(QString(), acceptsNewer_);
}

void PackDialog::startPacking() {
    if (const Outcome<> trusted = session_.checkTrusted({run_.directory}); !trusted) {
        return outcome_->say(Banner::Tone::Problem,
                             "Packing runs the compiler. " + trusted.problem().message);
    }
    const QDir home(session_.program().home());
    pack::PackRequest request{.run = run_.directory,
                              .output = home.absoluteFilePath(output_->text()),
                              .acceptsNewer = acceptsNewer_->isChecked(),
                              .trustsRun = !pack::findPackManifest(run_.directory).isEmpty()};
    for (const QString& line : added_->toPlainText().split('\n')) {
        if (!line.trimmed().isEmpty()) {
            request.added << home.absoluteFilePath(line.trimmed());
        }
    }
    // Another project may be opened behind a question, and that deletes this dialog.
    const QPointer<PackDialog> stillOpen(this);
    if (request.output != written_ && pack::isPackFile(request.output) &&
        QFile::exists(request.output) &&
        (!confirm(parentWidget(), request.output + " exists. Replace it?") || !stillOpen)) {
        return;
    }
    contents_->clear();
    outcome_->say(Banner::Tone::Information, "Packing…");
    lane_.start(
        {.title = "Pack the " + run_.kind + " run", .command = request.commandLine()},
        [request](JobContext& job) { return pack::packRun(request, job); },
        [this, output = request.output](const Outcome<pack::PackResult>& result) {
            if (!result) {
                return outcome_->say(Banner::Tone::Problem, result.problem().message);
            }
            written_ = output;
            showTable(contents_, result->table());
            outcome_->say(Banner::Tone::Success, result->summary());
        });
}

} // namespace gccai
