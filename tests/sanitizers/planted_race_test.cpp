// A mistake that ThreadSanitizer must report, or else its silence on the other tests means nothing.

#include "core/jobs/job_lane.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class PlantedRaceTest : public QObject {
    Q_OBJECT

private slots:
    void aJobWritesWhatTheWindowReads() {
        JobRunner runner;
        JobLane writer(runner);
        JobLane reader(runner);
        int shared = 0;
        // Relaxed, so that they arrange the race without ordering anything.
        std::atomic<bool> wasWritten = false;
        std::atomic<bool> wasRead = false;
        writer.start(
            {},
            [&](JobContext& job) {
                job.log("A queued call before the write does not order it.");
                shared = 1;
                wasWritten.store(true, std::memory_order_relaxed);
                while (!wasRead.load(std::memory_order_relaxed)) {
                    std::this_thread::yield();
                }
                return Outcome(0);
            },
            [](const Outcome<int>&) {});
        int seen = 0;
        reader.start(
            {},
            [&](JobContext&) {
                while (!wasWritten.load(std::memory_order_relaxed)) {
                    std::this_thread::yield();
                }
                return Outcome(0);
            },
            [&](const Outcome<int>&) {
                seen = shared;
                wasRead.store(true, std::memory_order_relaxed);
            });
        QTRY_VERIFY_WITH_TIMEOUT(runner.isIdle(), 60000);
        QCOMPARE(seen, 1);
    }
};

REGISTER_TEST(PlantedRaceTest)

} // namespace gccai::test

#include "planted_race_test.moc"
