#include "core/files/file_io.h"
#include "core/workspace/project_settings.h"
#include "core/workspace/run_reader.h"
#include "core/workspace/run_writer.h"
#include "tests/support/random_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

RunInfo recordRun(const Sandbox& sandbox) {
    JobContext job;
    const auto writer =
        require(RunWriter::begin(Workspace(sandbox.path()), {.kind = "trial"}, {}, job));
    return require(writer->finish("all well"));
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheCommitAndTheDirtyState() {
        const Sandbox sandbox;
        QVERIFY(!readGitState(sandbox.path()));
        sandbox.write("src/a.c", "");
        sandbox.run("git", {"init", "-q", "-b", "trunk"});
        sandbox.run("git", {"add", "."});
        sandbox.run("git", {"-c", "user.name=test", "-c", "user.email=test@localhost", "commit",
                            "-qm", "a"});
        VERIFY_OK(Workspace::locate(sandbox.path()).create());

        const GitState clean = readGitState(sandbox.path("src")).value();
        QCOMPARE(clean.commit, sandbox.run("git", {"rev-parse", "HEAD"}).output.trimmed());
        QCOMPARE(clean.branch, "trunk");
        QVERIFY(!clean.dirty);
        sandbox.write("src/a.c", "int x;");
        QVERIFY(readGitState(sandbox.path()).value().dirty);
    }

    void keepsSettingsForEachProject() {
        const Sandbox sandbox;
        const Workspace workspace = Workspace::locate(sandbox.write("a.c", ""));
        const ProjectSettings settings{.compiler = "gcc-12", .flags = {"-Os", "-DA=\"é\""}};
        VERIFY_OK(saveSettings(workspace, sandbox.path("a.c"), settings));
        QVERIFY(require(loadSettings(workspace, sandbox.path("a.c"))) == settings);
        QVERIFY(!require(loadSettings(workspace, sandbox.path("b.c"))));
    }

    void leavesSettingsThatItCannotRead() {
        const Sandbox sandbox;
        const QByteArray newer = R"({"schema":"gcc-ai.project.v9"})";
        sandbox.write(".gcc-ai/project.json", newer);
        VERIFY_FAILS_WITH(saveSettings(Workspace::locate(sandbox.path()), sandbox.path(), {}),
                          "gcc-ai.project.v9");
        QCOMPARE(sandbox.read(".gcc-ai/project.json"), newer);
    }

    void aTornLastLineLosesOnlyItself() {
        const Sandbox sandbox;
        const RunInfo run = recordRun(sandbox);
        const QByteArray whole = require(readFile(run.file()));
        QCOMPARE(listRuns(Workspace(sandbox.path()), 5).at(0).summary, "all well");

        VERIFY_OK(writeFile(run.file(), whole.chopped(9)));
        int records = 0;
        const RunInfo torn = require(readRun(run.directory, "trial", [&](const Json&) {
            ++records;
            return Outcome<>(Done{});
        }));
        QCOMPARE(records, 1);
        QCOMPARE(torn.status, "unfinished");
    }

    void aRunThatCannotBeginLeavesNoFolder() {
        const Sandbox sandbox;
        const Workspace workspace(sandbox.path());
        JobContext job;
        const auto writer =
            RunWriter::begin(workspace, {.kind = "trial"}, {}, job, sandbox.path("no/journal"));
        QVERIFY(!writer);
        VERIFY_CONTAINS(writer.problem().message, "no/journal");
        QVERIFY(listRuns(workspace, 5).empty());
    }

    void refusesANewerRunByName() {
        const Sandbox sandbox;
        const RunInfo run = recordRun(sandbox);
        VERIFY_OK(writeFile(run.file(), require(readFile(run.file())).replace("run.v1", "run.v2")));
        VERIFY_FAILS_WITH(readRun(run.directory, "trial", {}),
                          "gcc-ai.run.v2, from a newer release");
    }

    void aDamagedRunOpensOrNamesItself() {
        const Sandbox sandbox;
        const RunInfo run = recordRun(sandbox);
        const QByteArray whole = require(readFile(run.file()));
        RandomText random(2);
        for (int round = 0; round < 300; ++round) {
            VERIFY_OK(writeCacheFile(run.file(), random.damage(whole)));
            const Outcome<RunInfo> read = readRun(run.directory, "trial", {});
            QVERIFY(read || read.problem().message.contains(run.directory));
        }
    }
};

REGISTER_TEST(WorkspaceTest)

} // namespace gccai::test

#include "workspace_test.moc"
