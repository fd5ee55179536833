#include "views/runs/pack_banner.h"

#include "core/files/shell_words.h"
#include "core/pack/unpack_job.h"
#include "core/workspace/run_reader.h"
#include "views/common/widget_kit.h"
#include "views/runs/repeat_dialog.h"
#include "views/shell/session.h"

#include <QFileInfo>

namespace gccai {

PackBanner::PackBanner(Session& session) : session_(session), lane_(session.jobs()) {
    setAccessibleName("Packed run");
    connect(&session, &Session::projectChanged, this, &PackBanner::showRecordedRun);
    connect(&session, &Session::buildChanged, this, &PackBanner::refresh);
}

bool PackBanner::openIfPack(const QString& path) {
    if (!pack::isPackFile(path)) {
        return false;
    }
    lane_.start(
        {.title = "Unpack " + QFileInfo(path).fileName(),
         .command = joinWords({"gcc-ai", "unpack", resolvePath(path)})},
        [path](JobContext& job) { return pack::unpackRun(path, {}, job); },
        [this](const Outcome<pack::UnpackedFolder>& folder) {
            if (folder) {
                emit session_.openRequested(folder->directory);
            } else if (!folder.cancelled()) {
                say(Tone::Problem, folder.problem().message, {{"Close", [this] { refresh(); }}});
            }
        });
    return true;
}

void PackBanner::showRecordedRun() {
    lane_.abandon();
    const QString project = session_.program().project;
    const Outcome<pack::UnpackedFolder> folder =
        pack::readUnpackedFolder(pack::findPackManifest(project));
    run_ = folder ? folder->run() : QString();
    if (!folder || folder->project() != project) {
        return;
    }
    lane_.start(
        {}, [run = run_](JobContext& /*job*/) { return Outcome(describeRun(run)); },
        [this](const Outcome<RunInfo>& run) {
            if (run) {
                emit runRequested(*run);
            }
        });
}

void PackBanner::refresh() {
    if (!session_.untrustedFile().endsWith(pack::manifestName)) {
        return clear();
    }
    std::vector<Choice> choices;
    if (!run_.isEmpty()) {
        choices.push_back({"Repeat in a sandbox…", [this] {
                               auto* dialog = new RepeatDialog(session_, run_, this);
                               connect(dialog, &RepeatDialog::runRequested, this,
                                       &PackBanner::runRequested);
                               dialog->show();
                           }});
    }
    choices.push_back({"Trust…", [this] { askForTrust(); }});
    say(Tone::Information,
        "This came in a packed run. You see what was recorded, and nothing is compiled or run "
        "until you agree.",
        choices);
}

void PackBanner::askForTrust() {
    if (confirm(this, "Trust this pack, and compile it now?\n\nFrom then on every mode uses its "
                      "compiler flags, its compilation database and its programs outside any "
                      "sandbox. These can do all that you can: read, change and send your files."
                      "\n\nRepeating the run in a sandbox needs no trust.")) {
        session_.trust();
    }
}

} // namespace gccai
