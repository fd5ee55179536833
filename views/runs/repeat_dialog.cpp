#include "views/runs/repeat_dialog.h"

#include "core/files/shell_words.h"
#include "core/pack/repeat_job.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"

#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gccai {

RepeatDialog::RepeatDialog(Session& session, const QString& run, QWidget* parent)
    : QDialog(parent), lane_(session.jobs()), plan_(makeTextPane("What would run")),
      outcome_(new Banner) {
    setWindowTitle("Repeat a run");
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    repeatButton_ = buttons->addButton("Run this", QDialogButtonBox::ActionRole);
    repeatButton_->setEnabled(false);
    repeatButton_->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setDefault(true); // A stray Enter agrees to nothing.
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::projectChanged, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(plan_, 1);
    column->addWidget(outcome_);
    column->addWidget(buttons);
    resize(860, 480);

    lane_.start(
        {}, [run](JobContext& job) { return pack::planRepeat(run, {}, job); },
        [this](const Outcome<pack::RepeatPlan>& plan) {
            if (plan) {
                offer(*plan);
            } else {
                outcome_->say(Banner::Tone::Problem, plan.problem().message);
            }
        });
}

void RepeatDialog::offer(const pack::RepeatPlan& plan) {
    plan_->setPlainText(plan.description);
    repeatButton_->setText(plan.isPacked() ? "Run this in the sandbox" : "Run this");
    repeatButton_->setEnabled(true);
    connect(repeatButton_, &QPushButton::clicked, this, [this, plan] { repeat(plan); });
}

void RepeatDialog::repeat(const pack::RepeatPlan& plan) {
    repeatButton_->setEnabled(false);
    outcome_->say(Banner::Tone::Information, "Repeating…", {{"Stop", [this] { lane_.cancel(); }}});
    lane_.start(
        {.title = "Repeat the " + plan.run.kind + " run",
         .command = joinWords({"gcc-ai", "repeat", plan.run.directory}),
         .machineUse = plan.mayMeasureTime() ? MachineUse::Exclusive : MachineUse::Shared},
        [plan](JobContext& job) { return pack::runRepeat(plan, job); },
        [this](const Outcome<pack::RepeatResult>& result) {
            repeatButton_->setEnabled(true);
            if (!result) {
                return outcome_->say(result.cancelled() ? Banner::Tone::Information
                                                        : Banner::Tone::Problem,
                                     result.problem().message);
            }
            outcome_->say(result->agrees() ? Banner::Tone::Success : Banner::Tone::Problem,
                          result->summary(), {{"Show the new run", [this, run = result->run] {
                                                   emit runRequested(run);
                                                   accept();
                                               }}});
        });
}

} // namespace gccai
