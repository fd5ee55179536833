#include "tests/support/test_registry.h"
#include "tests/support/walk.h"

#include <thread>

namespace gccai::test {

class RandomWalkTest : public QObject {
    Q_OBJECT

private slots:
    void nothingCrashesHangsOrMisusesQt() {
        const unsigned seed = qEnvironmentVariable("GCC_AI_WALK_SEED", "1").toUInt();
        const int actions = qEnvironmentVariable("GCC_AI_WALK_ACTIONS", "300").toInt();
        const WalkReport report = walkThroughWindow(seed, actions);
        std::printf("Seed %u\n%s\n", seed, qUtf8Printable(report.describe()));
        QVERIFY2(report.misuses.isEmpty(), qUtf8Printable(report.misuses.join('\n')));
        for (const char* kind : {"button", "key", "menu", "mode"}) {
            QVERIFY2(report.actions.contains(kind), kind);
        }
    }

    void aPlantedMisuseIsReported() {
        QTimer::singleShot(0, this, [] {
            QTimer timer;
            const std::jthread other([&timer] { timer.start(); });
        });
        VERIFY_CONTAINS(walkThroughWindow(1, 0).misuses.join('\n'), "QObject::startTimer");
    }
};

REGISTER_TEST(RandomWalkTest)

} // namespace gccai::test

#include "random_walk_test.moc"
