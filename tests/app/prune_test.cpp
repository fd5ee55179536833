#include "core/files/file_io.h"
#include "tests/support/repair_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class PruneTest : public QObject {
    Q_OBJECT

private slots:
    /// Leaves two inspections, of which the first is deleted, so that its telemetry is unneeded.
    void init() {
        sandbox_ = std::make_unique<Sandbox>();
        for (const char* text :
             {"int first(void) { return 1; }", "int second(void) { return 2; }"}) {
            sandbox_->write("a.c", text);
            QCOMPARE(sandbox_->runCli({"inspect", "--source", "a.c"}).code, 0);
        }
        QDir(runs().first()).removeRecursively();
    }

    void everyRunAndUndoOutlivesPruning() {
        const QByteArray broken = programWith("return 0");
        sandbox_->write("b.c", broken);
        QCOMPARE(runRepairCommand(*sandbox_, {"b.c", "--offline", "--apply"}).status, 0);
        QDir(runs().last()).removeRecursively(); // Only the undo record needs its texts now.
        const QString digest(32, 'a');
        const QStringList leftovers{"telemetry/" + digest + ".details.z." + digest,
                                    "repairs/texts/" + digest + digest, "cache/repeat-AbCdEf/x",
                                    "runs/20200101-000000-000-lab/run.jsonl"};
        for (const QString& name : leftovers) {
            sandbox_->write(".gcc-ai/" + name, name.startsWith("runs") ? "" : "left");
        }
        sandbox_->write(".gcc-ai/cache/notes.txt", "not ours");
        const auto before = sandbox_->snapshot();
        const Json measured = workspace({});
        QCOMPARE(sandbox_->snapshot(), before);

        const Json pruned = workspace({"--prune"});
        QCOMPARE(pruned["pruned_bytes"], measured["prunable_bytes"]);
        QCOMPARE(pruned["bytes"].get<int>() + pruned["pruned_bytes"].get<int>(),
                 measured["bytes"].get<int>());
        QCOMPARE(pruned["parts"]["telemetry"]["files"], 2);
        QCOMPARE(filesIn("cache"), QStringList{".gcc-ai/cache/notes.txt"});
        for (const QString& name : leftovers) {
            QVERIFY(!QFile::exists(sandbox_->path(".gcc-ai/" + name)));
        }
        // Packing opens the run, and reads all that it refers to.
        QCOMPARE(sandbox_->runCli({"pack", runs().first(), "-o", "p.gccai-run"}).code, 0);
        QCOMPARE(runRepairCommand(*sandbox_, {"b.c", "--undo"}).status, 0);
        QCOMPARE(sandbox_->read("b.c"), broken);
    }

    void allIsKeptForARecordThatCannotBeRead_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("newer") << "runs/20200101-000000-000-lab/run.jsonl"
                               << QByteArray("{\"schema\":\"gcc-ai.run.v2\"}\n");
        QTest::newRow("damaged") << "runs/20200101-000000-000-lab/run.jsonl"
                                 << QByteArray("{\n{}\n");
        QTest::newRow("undo") << "repairs/1.undo.json" << QByteArray("{");
    }

    void allIsKeptForARecordThatCannotBeRead() {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        sandbox_->write(".gcc-ai/" + name, text);
        const Json pruned = workspace({"--prune"});
        VERIFY_CONTAINS(pruned["unreadable"][0].get<QString>(), name);
        QCOMPARE(filesIn("telemetry").size(), 4);
        QCOMPARE(filesIn("cache"), QStringList());
        QCOMPARE(sandbox_->read(".gcc-ai/" + name), text);
    }

    void noLinkIsFollowed() {
        QVERIFY(QDir(sandbox_->path()).rename(".gcc-ai/telemetry", "outside"));
        QVERIFY(QFile::link(sandbox_->path("outside"), sandbox_->path(".gcc-ai/telemetry")));
        QVERIFY(
            QFile::link(sandbox_->path("outside"), sandbox_->path(".gcc-ai/cache/repeat-AbCdEf")));
        QCOMPARE(workspace({"--prune"})["parts"]["telemetry"]["bytes"], 0);
        QCOMPARE(QDir(sandbox_->path("outside")).entryList(QDir::Files).size(), 4);
    }

    void aFolderThatIsNoWorkspaceIsRefused() {
        const QString file =
            sandbox_->write("mine/telemetry/" + QString(32, 'a') + ".details.z", "");
        const ProcessResult result =
            sandbox_->runCli({"workspace", "--workspace", "mine", "--prune"});
        VERIFY_CONTAINS(result.errors, "mine is not a workspace");
        QCOMPARE(result.code, 2);
        QVERIFY(QFile::exists(file));
    }

    void aJobAtWorkKeepsPruningOut() {
        const QString compiler = sandbox_->writeScript(
            "cc", "case \"$*\" in *a.c) touch \"$0.began\"\n"
                  "while [ ! -e \"$0.go\" ]; do sleep 0.05; done;; esac; exec gcc \"$@\"");
        const auto job = require(JobContext().startInteractive(
            {.program = builtProgram("gcc-ai"),
             .arguments = {"inspect", "--source", sandbox_->path("a.c"), "--compiler", compiler}}));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(compiler + ".began"), 120'000);
        VERIFY_CONTAINS(workspace({"--prune"})["error"].get<QString>(), "A job is working in");
        QCOMPARE(filesIn("telemetry").size(), 4);
        sandbox_->write("cc.go", "");
        QVERIFY(require(job->wait()).succeeded());
        QVERIFY(workspace({"--prune"})["pruned_bytes"] > 0);
    }

private:
    [[nodiscard]] Json workspace(const QStringList& options) const {
        return require(parseJson(
            sandbox_->runCli(QStringList{"workspace", "--source", "a.c", "--json"} + options)
                .output));
    }

    [[nodiscard]] QStringList filesIn(const QString& part) const {
        return sandbox_->snapshot().keys().filter(".gcc-ai/" + part + '/');
    }

    [[nodiscard]] QStringList runs() const {
        const QString folder = sandbox_->path(".gcc-ai/runs");
        return QDir(folder).entryList({"2*"}).replaceInStrings(QRegularExpression("^"),
                                                               folder + '/');
    }

    std::unique_ptr<Sandbox> sandbox_;
};

REGISTER_TEST(PruneTest)

} // namespace gccai::test

#include "prune_test.moc"
