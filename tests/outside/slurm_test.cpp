// Run under tests/with-slurm.

#include "core/corpus/corpus_job.h"
#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

#include <thread>

namespace gccai::test {

class SlurmTest : public QObject {
    Q_OBJECT

private slots:
    void anArrayGivesTheCorpusThatLocalCoresDo() {
        const Sandbox sandbox;
        sandbox.write("it's $HOME.cpp", exampleFile("shapes/shapes.cpp"));
        sandbox.write("plain.c", "int twice(int x) { return 2 * x; }");
        sandbox.write("broken.c", "int f(");
        const auto build = [&sandbox](const QStringList& options) {
            return sandbox.runCli(QStringList{"corpus", "--source", "it's $HOME.cpp", "--source",
                                              "plain.c", "--source", "broken.c",
                                              "--options=-Oz,-fno-gcse"} +
                                  options + QStringList{"--", "-Os"});
        };
        QVERIFY(build({"--out", "local"}).succeeded());
        const ProcessResult array = build({"--out", "100%a", "--slurm"});
        QVERIFY2(array.succeeded(), array.errors);
        QCOMPARE(sandbox.read("100%a/corpus.jsonl"), sandbox.read("local/corpus.jsonl"));
        QCOMPARE(QDir(sandbox.path("100%a/slurm")).entryList(QDir::Files),
                 (QStringList{"1.log", "2.log", "3.log"}));
    }

    void aCancelEndsTheArray() {
        const Sandbox sandbox;
        const QString source =
            sandbox.write("slow.c", "#include <unistd.h>\nint main(void) { return sleep(500); }");
        std::stop_source stop;
        bool wasCancelled = false;
        std::jthread worker([&] {
            JobContext job(stop.get_token());
            wasCancelled = runCorpus({.workloads = {{.sources = {source}, .flags = {"-O2"}}},
                                      .out = sandbox.path("c"),
                                      .passes = {"ccp"},
                                      .objective = Objective::Time,
                                      .usesSlurm = true},
                                     job)
                               .cancelled();
        });
        const auto running = [&sandbox] {
            return sandbox.run("squeue", {"--noheader", "--format=%T %h"}).output;
        };
        const bool hasStarted = QTest::qWaitFor([&] { return running() == "RUNNING NO\n"; }, 60000);
        stop.request_stop();
        worker.join();
        QVERIFY(hasStarted && wasCancelled);
        QTRY_COMPARE_WITH_TIMEOUT(running(), "", 90000);
    }
};

REGISTER_TEST(SlurmTest)

} // namespace gccai::test

#include "slurm_test.moc"
