#include "app/cli/program_options.h"
#include "app/cli/text_table.h"
#include "core/files/file_io.h"
#include "core/prune/workspace_usage.h"

#include <QFileInfo>

namespace gccai {
namespace {

class WorkspaceCommand : public ProgramCommand {
public:
    explicit WorkspaceCommand(CLI::App& parent)
        : ProgramCommand(parent, "workspace", "Show the size of a workspace, and prune it") {
        addText(options(), "path", given().project, "The project, as for --project [here]")
            ->type_name("PATH")
            ->excludes("--project")
            ->excludes("--source");
        options().add_flag("--prune", prunes_, "Delete what no run, undo record or setting needs");
    }

    Outcome<Answer> run(const Invocation& invocation) override {
        const QString anchor = resolvePath(given().anchor());
        if (!QFileInfo::exists(anchor)) {
            return failure(anchor + " does not exist.");
        }
        const Workspace workspace = Workspace::locate(anchor, given().chosenWorkspace);
        const Outcome<WorkspaceUsage> usage =
            (prunes_ ? pruneWorkspace : measureWorkspace)(workspace, invocation.job);
        if (!usage) {
            return usage.problem();
        }
        return Answer{.text = usage->directory.toUtf8() + "\n\n" +
                              textTable(usage->table(), {1, 2, 3}) + '\n' +
                              usage->summary().toUtf8() + '\n',
                      .json = usageAsJson(*usage)};
    }

private:
    bool prunes_ = false;
};

} // namespace

void addWorkspaceCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<WorkspaceCommand>(parent));
}

} // namespace gccai
