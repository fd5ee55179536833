#include "core/jobs/job_lane.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

ProcessSpec shell(const QString& script) {
    return {.program = "sh", .arguments = {"-c", script}};
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void passesArgumentsWithoutAShell() {
        const ProcessResult result = Sandbox().run("printf", {"%s|", "a b", "$HOME", "; rm x", ""});
        QCOMPARE(result.output, "a b|$HOME|; rm x||");
    }

    void reportsHowAProgramEnded() {
        QCOMPARE(require(JobContext().run(shell("exit 3"))).describeEnding(),
                 "exited with status 3");
        QCOMPARE(require(JobContext().run(shell("kill -KILL $$"))).ending,
                 ProcessResult::Ending::Signalled);
        VERIFY_FAILS_WITH(JobContext().run({.program = "no-such-program"}),
                          "Cannot run no-such-program");
    }

    void feedsMoreInputThanAPipeHolds() {
        const QByteArray input(3000000, 'x');
        const ProcessResult result = require(JobContext().run({.program = "cat", .input = input}));
        QVERIFY(result.output == input);
        QVERIFY(result.cpuTime.count() > 0);
    }

    void enforcesLimits() {
        ProcessSpec slow = shell("sleep 60");
        slow.timeLimit = std::chrono::milliseconds(50);
        QCOMPARE(require(JobContext().run(slow)).ending, ProcessResult::Ending::TimedOut);
        QCOMPARE(require(JobContext().run({.program = "yes", .outputLimit = 10000})).ending,
                 ProcessResult::Ending::TooMuchOutput);
    }

    void cancellingEndsTheWholeGroup() {
        std::stop_source stop;
        const JobContext job(stop.get_token());
        const auto child =
            require(job.startInteractive(shell("trap '' TERM; sleep 60 & echo $!; wait")));
        const qint64 grandchild = require(child->readLine()).trimmed().toLongLong();
        QVERIFY(isAlive(grandchild));
        stop.request_stop();
        QVERIFY(child->wait().cancelled());
        QTRY_VERIFY(!isAlive(grandchild));
    }

    void talksToGdb() {
        const auto gdb = require(JobContext().startInteractive(
            {.program = "gdb", .arguments = {"--nx", "--quiet", "--interpreter=mi"}}));
        VERIFY_OK(gdb->send("7-data-evaluate-expression 6*7\n"));
        QByteArray line;
        while (!line.startsWith('7')) {
            line = require(gdb->readLine());
        }
        QCOMPARE(line.trimmed(), "7^done,value=\"42\"");
    }

    void aNewerRequestOutdatesTheOlder() {
        JobRunner runner;
        JobLane lane(runner);
        QList<int> results;
        const auto keep = [&](const Outcome<int>& value) { results.append(value ? *value : -1); };
        lane.start(
            {}, [](JobContext& job) { return Outcome(job.run(shell("sleep 60")) ? 0 : 1); }, keep);
        lane.start(
            {}, [](JobContext&) { return Outcome(2); }, keep);
        QTRY_VERIFY_WITH_TIMEOUT(runner.isIdle(), 30000);
        QCOMPARE(results, QList{2});
    }

    void aTimingJobHasTheMachineToItself() {
        MachineGate gate;
        std::stop_source stopped;
        stopped.request_stop(); // So that a job which would have to wait gives up.
        QVERIFY(gate.enter(MachineUse::Shared, {}));
        QVERIFY(!gate.enter(MachineUse::Exclusive, stopped.get_token()));
        gate.leave();
        QVERIFY(gate.enter(MachineUse::Exclusive, {}));
        QVERIFY(!gate.enter(MachineUse::Shared, stopped.get_token()));
    }
};

REGISTER_TEST(JobsTest)

} // namespace gccai::test

#include "jobs_test.moc"
