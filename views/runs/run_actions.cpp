#include "views/runs/run_actions.h"

#include "core/pack/repeat_plan.h"
#include "views/common/widget_kit.h"
#include "views/runs/pack_dialog.h"
#include "views/runs/repeat_dialog.h"
#include "views/runs/workspace_dialog.h"
#include "views/shell/project_panel.h"
#include "views/shell/session.h"

#include <QApplication>
#include <QClipboard>

namespace gccai {

QList<QAction*> addRunActions(ProjectPanel& panel, Session& session) {
    QAction* packRun = panel.addRunAction("&Pack the run…", [&panel, &session](const RunInfo& run) {
        (new PackDialog(session, run, &panel))->show();
    });
    QAction* repeatRun =
        panel.addRunAction("Repea&t the run…", [&panel, &session](const RunInfo& run) {
            auto* dialog = new RepeatDialog(session, run.directory, &panel);
            QObject::connect(dialog, &RepeatDialog::runRequested, &panel, &ProjectPanel::runChosen);
            dialog->show();
        });
    QAction* copyCommand = panel.addRunAction("Cop&y the run's command", [](const RunInfo& run) {
        QApplication::clipboard()->setText(pack::commandThatRepeats(run));
    });
    QAction* workspace = makeAction(&panel, "&Workspace…", [&panel, &session] {
        (new WorkspaceDialog(session, &panel))->show();
    });
    workspace->setEnabled(session.hasProject());
    QObject::connect(&session, &Session::projectChanged, workspace,
                     [workspace] { workspace->setEnabled(true); });
    return {packRun, repeatRun, copyCommand, workspace};
}

} // namespace gccai
