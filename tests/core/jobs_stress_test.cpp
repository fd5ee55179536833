// Many lanes, cancels and exclusive jobs at once. `./dev test-sanitizers` also runs this under
// ThreadSanitizer.

#include "core/jobs/job_lane.h"
#include "tests/support/random_text.h"
#include "tests/support/test_registry.h"

#include <deque>

namespace gccai::test {
namespace {

constexpr int stepsOfStressJob = 6;

struct StressStep {
    int request = 0;
    QString text;
};

QByteArray runLine(const StressStep& step) {
    return step.text.toUtf8();
}

/// Who is on the machine. Relaxed, so that it gives the sanitizer no order of its own.
struct MachineLoad {
    std::atomic<int> running = 0;
    std::atomic<int> intrusions = 0;
    int exclusiveRuns = 0; ///< Only the gate protects it.
};

Outcome<QStringList> runStressJob(int request, MachineUse use, MachineLoad& load, JobContext& job) {
    constexpr auto relaxed = std::memory_order_relaxed;
    const bool isExclusive = use == MachineUse::Exclusive;
    bool hadCompany = load.running.fetch_add(1, relaxed) > 0;
    if (isExclusive) {
        ++load.exclusiveRuns;
    }
    QStringList recorded;
    job.setRecorder([&recorded](const QByteArray& line) { recorded.append(line); });
    job.forEachInParallel(stepsOfStressJob, 3, [&](std::size_t step) {
        JobContext inner = job.nested();
        inner.report({static_cast<int>(step), stepsOfStressJob, QString::number(request)});
        inner.log(QString::number(step));
        if (step == 0 && request % 5 == 0) {
            std::ignore = inner.run({.program = "true"});
        }
        job.publish(StressStep{request, QString::number(step)});
    });
    job.setRecorder({});
    hadCompany = load.running.fetch_sub(1, relaxed) > 1 || hadCompany;
    load.intrusions.fetch_add(isExclusive && hadCompany ? 1 : 0, relaxed);
    return job.stopRequested() ? Outcome<QStringList>(cancellation()) : recorded;
}

/// A lane that notes whatever it should not have heard.
struct StressedLane {
    explicit StressedLane(JobRunner& runner) : lane(runner) {}

    void start(int request, MachineUse use, MachineLoad& load) {
        wanted = request;
        heard.clear();
        lane.start(
            {.machineUse = use},
            [request, use, &load](JobContext& job) {
                return runStressJob(request, use, load, job);
            },
            [this, request](const Outcome<QStringList>& steps) {
                const bool isWhole = steps && *steps == heard && heard.size() == stepsOfStressJob;
                faults += request != wanted || (steps && !isWhole) ? 1 : 0;
                wholeResults += isWhole ? 1 : 0;
                wanted = -1;
            },
            [this](const std::any& partial) {
                const auto& step = std::any_cast<const StressStep&>(partial);
                faults += step.request != wanted ? 1 : 0;
                heard.append(step.text);
            });
    }

    JobLane lane;
    int wanted = -1;
    QStringList heard;
    int faults = 0;
    int wholeResults = 0;
};

} // namespace

class JobsStressTest : public QObject {
    Q_OBJECT

private slots:
    void lanesHearOnlyTheirNewestJob() {
        MachineLoad load;
        JobRunner runner;
        int unfinished = 0;
        connect(&runner, &JobRunner::started, this, [&] { ++unfinished; });
        connect(&runner, &JobRunner::finished, this, [&] { --unfinished; });
        std::deque<StressedLane> lanes;
        for (int count = 0; count < 6; ++count) {
            lanes.emplace_back(runner);
        }
        RandomText random(1);
        for (int request = 0; request < 1500; ++request) {
            StressedLane& chosen = lanes[random.below(6)];
            if (const int move = random.below(10); move == 0) {
                chosen.lane.cancel();
            } else if (move == 1) {
                chosen.lane.abandon();
                chosen.wanted = -1;
            } else {
                chosen.start(request, move < 4 ? MachineUse::Exclusive : MachineUse::Shared, load);
            }
            QCoreApplication::processEvents();
            if (request % 50 == 49) {
                QVERIFY(QTest::qWaitFor([&runner] { return runner.isIdle(); }, 60000));
            }
        }
        QCOMPARE(unfinished, 0);
        QCOMPARE(load.intrusions.load(), 0);
        QVERIFY(load.exclusiveRuns > 0);
        for (const StressedLane& each : lanes) {
            QCOMPARE(each.faults, 0);
            QCOMPARE(each.wanted, -1);
            QVERIFY(each.wholeResults > 0);
        }
    }

    void aRunnerThatGoesWaitsForItsJobs() {
        MachineLoad load;
        for (int round = 0; round < 50; ++round) {
            {
                JobRunner runner;
                std::deque<StressedLane> lanes;
                for (int request = 0; request < 4; ++request) {
                    const bool isExclusive = request == round % 4;
                    lanes.emplace_back(runner).start(
                        request, isExclusive ? MachineUse::Exclusive : MachineUse::Shared, load);
                }
                QCoreApplication::processEvents();
            }
            QCOMPARE(load.running.load(), 0);
        }
        QCOMPARE(load.intrusions.load(), 0);
    }
};

REGISTER_TEST(JobsStressTest)

} // namespace gccai::test

#include "jobs_stress_test.moc"
