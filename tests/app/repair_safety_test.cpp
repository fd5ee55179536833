// Writing a repair, and taking it back, never loses anything.

#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

const QByteArray right = programWith("puts(\"hello\");");
const QByteArray wrong = programWith("puts(\"hello\")");

} // namespace

class RepairSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void keepsALinkAndTheMode() {
        const Sandbox sandbox;
        const QFile::Permissions mode =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QFile::setPermissions(sandbox.write("elsewhere/real.c", "#include \"beside.h\"\n" + wrong),
                              mode);
        sandbox.write("project/beside.h", "");
        QFile::link("../elsewhere/real.c", sandbox.path("project/a.c"));
        QCOMPARE(runRepairCommand(sandbox, {"project/a.c", "--offline", "--apply"}).status, 0);
        QVERIFY(QFileInfo(sandbox.path("project/a.c")).isSymLink());
        QCOMPARE(sandbox.read("elsewhere/real.c"), "#include \"beside.h\"\n" + right);
        QCOMPARE(QFile::permissions(sandbox.path("elsewhere/real.c")), mode);
        QCOMPARE(runRepairCommand(sandbox, {"project/a.c", "--undo"}).status, 0);
        QCOMPARE(sandbox.read("project/a.c"), "#include \"beside.h\"\n" + wrong);
    }

    void doesNotFollowALinkThatTheUserDidNotName() {
        const Sandbox sandbox;
        sandbox.write("elsewhere/real.h", "int value\nint other;\n");
        sandbox.write("project/a.c", "#include \"linked.h\"\n" + right);
        QFile::link("../elsewhere/real.h", sandbox.path("project/linked.h"));
        QCOMPARE(runRepairCommand(sandbox, {"project", "--offline", "--apply"}).status, 1);
        QCOMPARE(sandbox.read("elsewhere/real.h"), "int value\nint other;\n");
    }

    void doesNotOverwriteAFileThatChangedMeanwhile() {
        const Sandbox sandbox;
        const Sandbox outside;
        const QString editor = outside.writeScript(
            "editor", "echo '/* mine */' >> '" + sandbox.write("a.c", wrong).toUtf8() + "'");
        const RepairOutput result = runRepairCommand(
            sandbox, {"a.c", "--offline", "--apply", "--test-cmd", '\'' + editor + '\''});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.said, "has changed since it was analysed");
        QCOMPARE(sandbox.read("a.c"), wrong + "/* mine */\n");
    }

    void rollsBackWhatFailsFromTheRealPath() {
        const Sandbox sandbox;
        const Sandbox outside;
        sandbox.write("a.c", wrong);
        const RepairOutput result =
            runRepairCommand(sandbox, {"a.c", "--offline", "--apply", "--test-cmd",
                                       "mkdir '" + outside.path("only-once") + '\''});
        QCOMPARE(result.status, 1);
        QCOMPARE(stringField(result.json["programs"][0], "status"), "rolled-back");
        QCOMPARE(sandbox.read("a.c"), wrong);
        QCOMPARE(runRepairCommand(sandbox, {"a.c", "--undo"}).status, 2);
    }

    void undoSparesLaterEditsAndFollowsACopiedProject() {
        const Sandbox sandbox;
        sandbox.write("first/a.c", wrong);
        QCOMPARE(runRepairCommand(sandbox, {"first/a.c", "--offline", "--apply"}).status, 0);
        QVERIFY(sandbox.run("cp", {"-a", "first", "second"}).succeeded());
        QCOMPARE(runRepairCommand(sandbox, {"second", "--undo"}).status, 0);
        QCOMPARE(std::pair(sandbox.read("first/a.c"), sandbox.read("second/a.c")),
                 std::pair(right, wrong));

        sandbox.write("first/a.c", right + "/* later */\n");
        VERIFY_CONTAINS(runRepairCommand(sandbox, {"first/a.c", "--undo"}).said,
                        "edited after the repair");
        QCOMPARE(sandbox.read("first/a.c"), right + "/* later */\n");
    }

    void anUndoRecordCannotReachBeyondTheSources() {
        const Sandbox sandbox;
        sandbox.write("project/a.c", wrong);
        sandbox.write("other.c", right);
        QCOMPARE(runRepairCommand(sandbox, {"project", "--offline", "--apply"}).status, 0);
        const QString record =
            "project/.gcc-ai/repairs/" +
            QDir(sandbox.path("project/.gcc-ai/repairs")).entryList({"*.undo.json"}).first();
        sandbox.write(record, sandbox.read(record).replace("\"../a.c\"", "\"../../other.c\""));
        VERIFY_CONTAINS(runRepairCommand(sandbox, {"project", "--undo"}).said,
                        "no source of this project");
        QCOMPARE(sandbox.read("other.c"), right);
    }

    void commitsTheAppliedRepairsThatStillStand() {
        const Sandbox sandbox;
        for (const QString name : {"edited.c", "kept.c", "undone.c"}) {
            sandbox.write(name, programWith("puts(\"a\")"));
        }
        commitEverything(sandbox);
        sandbox.write("untracked.c", wrong);
        QCOMPARE(runRepairCommand(sandbox, {".", "--offline", "--apply"}).status, 0);
        QCOMPARE(runRepairCommand(sandbox, {"undone.c", "--undo"}).status, 0);
        sandbox.write("edited.c", sandbox.read("edited.c") + "int unchecked;\n");

        QCOMPARE(runRepairCommand(sandbox, {".", "--commit-applied"}).status, 0);
        QCOMPARE(sandbox.run("git", {"show", "--name-only", "--format=%s"}).output,
                 "Repair kept.c\n\nkept.c\n");
        QCOMPARE(sandbox.run("git", {"status", "--porcelain"}).output,
                 " M edited.c\n?? untracked.c\n");
        VERIFY_CONTAINS(runRepairCommand(sandbox, {".", "--commit-applied"}).said,
                        "untracked.c is not committed itself");
    }

    void commitsOnlyTheRepair() {
        const Sandbox sandbox;
        const QByteArray padding = QByteArray("/* far */\n").repeated(8);
        sandbox.write("a.c", padding + wrong);
        commitEverything(sandbox);
        sandbox.write("staged.txt", "mine\n");
        sandbox.write("a.c", "/* staged */\n" + padding + wrong);
        QVERIFY(sandbox.run("git", {"add", "."}).succeeded());
        QCOMPARE(runRepairCommand(sandbox, {"a.c", "--offline", "--apply", "--commit"}).status, 0);
        QCOMPARE(sandbox.run("git", {"show", "HEAD:a.c"}).output, padding + right);
        QCOMPARE(sandbox.run("git", {"status", "--porcelain"}).output, "M  a.c\nA  staged.txt\n");
        QCOMPARE(sandbox.read("a.c"), "/* staged */\n" + padding + right);
    }

    /// strace kills us just before the Nth call of each kind that puts a file in place or on the
    /// disk.
    void aKillAtAnyStepLosesNothing() {
        const QMap<QString, std::pair<QByteArray, QByteArray>> files{
            {"main.c", {wrong, right}}, {"other.c", {"int other = 1\n", "int other = 1;\n"}}};
        QSet<int> statesSeen;
        for (const QString call : {"rename,renameat,renameat2", "link,linkat", "fsync,fdatasync",
                                   "fchmod", "fchown", "write"}) {
            for (int nth = 1;; ++nth) {
                const Sandbox sandbox;
                for (auto file = files.begin(); file != files.end(); ++file) {
                    sandbox.write("project/" + file.key(), file->first);
                }
                const ProcessResult killed = sandbox.run(
                    "strace", {"-o", "/dev/null", "-e",
                               QString("inject=%1:signal=KILL:when=%2").arg(call).arg(nth),
                               builtProgram("gcc-ai"), "repair", "project", "--offline", "--apply",
                               "--no-analyzer"});
                int repaired = 0;
                for (auto file = files.begin(); file != files.end(); ++file) {
                    const QByteArray now = sandbox.read("project/" + file.key());
                    QVERIFY2(now == file->first || now == file->second, now);
                    repaired += now == file->second ? 1 : 0;
                }
                QCOMPARE(runRepairCommand(sandbox, {"project", "--undo"}).status,
                         repaired > 0 ? 0 : 2);
                for (auto file = files.begin(); file != files.end(); ++file) {
                    QCOMPARE(sandbox.read("project/" + file.key()), file->first);
                }
                if (killed.ending != ProcessResult::Ending::Signalled) {
                    QVERIFY2(killed.succeeded(), killed.errors);
                    break;
                }
                statesSeen.insert(repaired);
            }
        }
        QCOMPARE(statesSeen, (QSet{0, 1, 2}));
    }
};

REGISTER_TEST(RepairSafetyTest)

} // namespace gccai::test

#include "repair_safety_test.moc"
