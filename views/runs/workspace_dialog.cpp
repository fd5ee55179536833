#include "views/runs/workspace_dialog.h"

#include "core/files/shell_words.h"
#include "core/prune/workspace_usage.h"
#include "views/common/banner.h"
#include "views/common/widget_kit.h"
#include "views/shell/session.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

namespace gccai {

WorkspaceDialog::WorkspaceDialog(Session& session, QWidget* parent)
    : QDialog(parent), workspace_(session.program().workspace()), lane_(session.jobs()),
      parts_(makeList({"Part"})), outcome_(new Banner) {
    setWindowTitle("Workspace");
    setAttribute(Qt::WA_DeleteOnClose);
    parts_->setAccessibleName("Parts of the workspace");
    QLabel* place = plainLabel(workspace_.directory());
    place->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    pruneButton_ = buttons->addButton("Prune", QDialogButtonBox::ActionRole);
    connect(pruneButton_, &QPushButton::clicked, this, [this] { measure(true); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::projectChanged, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(place);
    column->addWidget(parts_, 1);
    column->addWidget(outcome_);
    column->addWidget(buttons);
    resize(600, 340);
    measure(false);
}

void WorkspaceDialog::measure(bool prunes) {
    pruneButton_->setEnabled(false);
    outcome_->say(Banner::Tone::Information, prunes ? "Pruning…" : "Measuring…");
    const JobInfo pruning{.title = "Prune the workspace",
                          .command = joinWords({"gcc-ai", "workspace", "--workspace",
                                                workspace_.directory(), "--prune"})};
    lane_.start(
        prunes ? pruning : JobInfo(),
        [workspace = workspace_, prunes](JobContext& job) {
            return (prunes ? pruneWorkspace : measureWorkspace)(workspace, job);
        },
        [this, prunes](const Outcome<WorkspaceUsage>& usage) {
            pruneButton_->setEnabled(usage ? !usage->unneeded.isEmpty() : prunes);
            if (!usage) {
                return outcome_->say(Banner::Tone::Problem, usage.problem().message);
            }
            showTable(parts_, usage->table());
            parts_->header()->setSectionResizeMode(QHeaderView::Stretch);
            alignNumbers(parts_->headerItem(), 1);
            for (int row = 0; row < parts_->topLevelItemCount(); ++row) {
                alignNumbers(parts_->topLevelItem(row), 1);
            }
            outcome_->say(prunes ? Banner::Tone::Success : Banner::Tone::Information,
                          usage->summary());
        });
}

} // namespace gccai
