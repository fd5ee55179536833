#include "core/files/file_io.h"
#include "core/files/json.h"
#include "core/workspace/run_reader.h"
#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"

#include <csignal>

namespace gccai::test {
namespace {

const QByteArray brokenProgram = programWith("puts(\"a\")");
const QByteArray repairedProgram = programWith("puts(\"a\");");

constexpr auto toyBootstrap = "bootstrap --recipe toy.json --seed cp --out out";

/// A row for each job but those that the mishap does not touch.
void addJobRows(const QStringList& leftOut = {}) {
    QTest::addColumn<QString>("job");
    for (const char* job :
         {"inspect --source a.c -- -O2", "graph --source a.c --function main -o out.svg",
          "lab --source a.c --passes evrp --objective size -- -O2",
          "tune --source a.c --builds 3 --policy-out out.policy -- -Os",
          "bisect --source a.c --test-cmd {binary} -- -O2",
          "differential --reference /bin/true --candidate /bin/true",
          "repair broken.c --offline --no-analyzer --apply", "native --source a.c -o out",
          "py compile a.py -o out", "passes --source a.c --function main -- -O2", toyBootstrap,
          "corpus --source a.c --passes evrp --objective size --out out -- -O2",
          "evaluate --source a.c --policy off.policy --differential-trials 0 -- -Os",
          "pack .gcc-ai/runs/*-inspect -o out.gccai-run"}) {
        if (const QString name = QString(job).section(' ', 0, 0); !leftOut.contains(name)) {
            QTest::newRow(qPrintable(name)) << QString(job);
        }
    }
}

/// A project in the folder "project", with one run from before the mishap.
class UsedProject {
public:
    UsedProject() {
        // It fails only when it is optimised, which gives a bisection something to look for.
        sandbox.write("project/a.c", "int main(int count, char** words) {\n"
                                     "    int one = 1;\n"
                                     "    return __builtin_constant_p(one) && words[count - 1];\n"
                                     "}\n");
        sandbox.write("project/a.py", "print(1 + 2)\n");
        sandbox.write("project/broken.c", brokenProgram);
        sandbox.write("project/off.policy", "disable_pass=tree-evrp\n");
        // A "compiler" that is a shell script, and compiles by copying its source.
        sandbox.writeScript("project/toy/cc.sh", "cp \"$1\" \"$2\"\n");
        sandbox.write("project/toy/notes.txt", "A second file.\n");
        const QStringList command{"{compiler}", "{sources}", "{output}"};
        sandbox.write("project/toy.json", toJsonLine({{"schema", "gcc-ai.recipe.v1"},
                                                      {"name", "toy"},
                                                      {"source", "toy"},
                                                      {"sources", QStringList{"*.sh"}},
                                                      {"seed_command", command},
                                                      {"stage_command", command}}));
        sandbox.runCli({"inspect", "--source", "project/a.c"});
        before_ = sandbox.snapshot();
    }

    /// Runs a shell script in the project, in which $gcc_ai is the program and $job its arguments;
    /// $elsewhere is that folder. `mounts` are bubblewrap's.
    [[nodiscard]] ProcessResult run(const QStringList& mounts, const QString& script,
                                    const QString& job) const {
        return sandbox.run("bwrap", QStringList{"--dev-bind", "/", "/"} + mounts +
                                        QStringList{"--chdir", sandbox.path("project"), "--setenv",
                                                    "gcc_ai", builtProgram("gcc-ai"), "--setenv",
                                                    "job", job, "--setenv", "elsewhere",
                                                    elsewhere.path(), "sh", "-c", script});
    }

    /// What is wrong with the files now: each is as it was or as it should be, and all runs open.
    [[nodiscard]] QStringList damage() const {
        QStringList found;
        const QMap<QString, QString> now = sandbox.snapshot();
        for (const auto [name, digest] : before_.asKeyValueRange()) {
            const bool isRepair =
                name == "project/broken.c" && now.value(name) == sha256(repairedProgram);
            if (now.value(name) != digest && !isRepair) {
                found << name + " changed";
            }
        }
        for (const QString& name : now.keys()) {
            const bool isOutput = name.startsWith("project/out");
            if (!before_.contains(name) && !isOutput && !name.startsWith("project/.gcc-ai/")) {
                found << name + " was left behind";
            } else if (isOutput && !name.startsWith("project/out/") &&
                       sandbox.read(name).isEmpty()) {
                found << name + " is empty";
            }
        }
        for (const RunInfo& run : listRuns(Workspace(sandbox.path("project/.gcc-ai")), 100)) {
            found << run.problem;
        }
        found.removeAll(QString());
        return found;
    }

    Sandbox sandbox;
    Sandbox elsewhere; ///< A place to mount on.

private:
    QMap<QString, QString> before_;
};

/// Fills the disk of the current folder, but for so many pages.
QString fillDisk(int freePages) {
    return QString("head -c %1 /dev/zero > spare; cat /dev/zero > filler 2> /dev/null; rm spare; ")
        .arg(freePages * 4096);
}

} // namespace

class MishapsTest : public QObject {
    Q_OBJECT

private slots:
    void aFullDiskIsNamedAndLosesNothing_data() { addJobRows(QStringList{"passes"}); }
    void aFullDiskIsNamedAndLosesNothing() {
        QFETCH(QString, job);
        int refusals = 0;
        for (const int freePages : {0, 1, 2, 4}) {
            const UsedProject project;
            const QString folder = project.sandbox.path("project");
            const ProcessResult result = project.run(
                {"--bind", folder, project.elsewhere.path(), "--size", "1048576", "--tmpfs",
                 folder},
                "cp -a \"$elsewhere\"/. .; " + fillDisk(freePages) +
                    "\"$gcc_ai\" $job; status=$?; rm filler; cp -a . \"$elsewhere\"; exit $status",
                job);
            QCOMPARE(project.damage(), QStringList());
            if (!result.succeeded()) {
                VERIFY_CONTAINS(result.errors, "No space left on device");
                ++refusals;
            }
        }
        QVERIFY(refusals > 0);
    }

    void aChainThatAFullDiskCutShortIsBuiltAgain() {
        const UsedProject project;
        const QString folder = project.sandbox.path("project");
        // There is room for the record, and for one of the source's two files.
        const ProcessResult result = project.run(
            {"--bind", folder, project.elsewhere.path(), "--size", "1048576", "--tmpfs", folder},
            "cp -a \"$elsewhere\"/. .; " + fillDisk(2) +
                "\"$gcc_ai\" $job; rm filler; \"$gcc_ai\" $job",
            toyBootstrap);
        VERIFY_CONTAINS(result.errors, "No space left on device");
        QVERIFY2(result.succeeded(), result.errors);
    }

    void aFullTemporaryFolderIsNoVerdictOnTheCode_data() {
        addJobRows(QStringList{"bootstrap", "pack"});
    }
    void aFullTemporaryFolderIsNoVerdictOnTheCode() {
        QFETCH(QString, job);
        const UsedProject project;
        const ProcessResult result = project.run(
            {"--size", "65536", "--tmpfs", project.elsewhere.path()},
            "(cd \"$elsewhere\"; " + fillDisk(0) + "); TMPDIR=\"$elsewhere\" \"$gcc_ai\" $job",
            job);
        QCOMPARE(result.code, 2);
        VERIFY_CONTAINS(result.errors, "No space left on device");
        QVERIFY2(!result.errors.contains("does not compile:"), result.errors);
        QCOMPARE(project.damage(), QStringList());
    }

    void withoutATemporaryFolderNothingLandsInTheProject_data() {
        addJobRows(QStringList{"bootstrap"});
    }
    void withoutATemporaryFolderNothingLandsInTheProject() {
        QFETCH(QString, job);
        const UsedProject project;
        const ProcessResult result = project.run(
            {"--tmpfs", project.elsewhere.path(), "--remount-ro", project.elsewhere.path()},
            "TMPDIR=\"$elsewhere\" \"$gcc_ai\" $job", job);
        QCOMPARE(result.code, 2);
        VERIFY_CONTAINS(result.errors,
                        "Cannot make a temporary folder in " + project.elsewhere.path());
        QCOMPARE(project.damage(), QStringList());
    }

    void aReadOnlyProjectWorksUnlessItMustBeWritten_data() { addJobRows(); }
    void aReadOnlyProjectWorksUnlessItMustBeWritten() {
        QFETCH(QString, job);
        const UsedProject project;
        const QString folder = project.sandbox.path("project");
        const ProcessResult result =
            project.run({"--ro-bind", folder, folder}, "\"$gcc_ai\" $job", job);
        const bool writes = job.contains(" out") || job.contains("--apply");
        QVERIFY2(result.succeeded() != writes, result.errors);
        QVERIFY2(!writes || result.errors.toLower().contains("read-only"), result.errors);
    }

    // strace kills it as it starts its first child, its second, its fourth, and so on.
    void aKillLeavesTheWorkspaceUsable_data() { addJobRows(); }
    void aKillLeavesTheWorkspaceUsable() {
        QFETCH(QString, job);
        const UsedProject project;
        int kills = 0;
        for (int child = 1;; child *= 2) {
            const ProcessResult result = project.run(
                {"--tmpfs", project.elsewhere.path()},
                QString(
                    "TMPDIR=\"$elsewhere\" strace -f -b execve -o /dev/null -e trace=clone,clone3 "
                    "-e inject=clone,clone3:signal=KILL:when=%1 \"$gcc_ai\" $job")
                    .arg(child),
                job);
            QCOMPARE(project.damage(), QStringList());
            if (result.code != 128 + SIGKILL) {
                QVERIFY2(result.succeeded(), result.errors);
                break;
            }
            ++kills;
        }
        QVERIFY(kills > 0);
    }
};

REGISTER_TEST(MishapsTest)

} // namespace gccai::test

#include "mishaps_test.moc"
