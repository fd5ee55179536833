#include "tests/support/policy_trials.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class AllowListSoakTest : public QObject {
    Q_OBJECT

private slots:
    void randomPoliciesChangeNoCsmithProgram() {
        const QString changes = csmithChanges(1000, 580).join('\n');
        QVERIFY2(changes.isEmpty(), qUtf8Printable(changes));
    }

    void randomPoliciesDoNotChangeLua() {
        const QDir lua(qEnvironmentVariable("GCC_AI_SOURCES") + "/lua5.4");
        QStringList sources{"-w"};
        for (const QFileInfo& file : lua.entryInfoList({"*.c"})) {
            sources += file.fileName() != "luac.c" ? QStringList{file.filePath()} : QStringList();
        }
        sources << "-lm";
        const QStringList script{
            "-e", "local t = {} for i = 1, 20000 do t[i] = ('%x'):format(i * 7919 % 10007) end "
                  "table.sort(t) local s, n = table.concat(t):gsub('a+', string.upper) "
                  "print(#s, n, pcall(error, 2^0.5), coroutine.wrap(math.floor)(-3.5))"};
        const QString expected = behaviourUnder({}, Sandbox(), sources, script);
        VERIFY_CONTAINS(expected, "false\t-4");

        const QList<QStringList> levels{{"-O2"}, {"-O3"}, {"-Os"}, {"-O2", "-flto"}};
        std::vector<QString> changes(16);
        JobContext().forEachInParallel(changes.size(), 0, [&](std::size_t trial) {
            RandomText random(trial);
            const QStringList& level = levels[static_cast<qsizetype>(trial) % levels.size()];
            const QString policy = randomPolicy(random, passCatalog(level));
            const QString actual = behaviourUnder(policy, Sandbox(), level + sources, script);
            changes[trial] =
                actual == expected ? "" : level.join(' ') + ": " + actual + '\n' + policy;
        });
        for (const QString& change : changes) {
            QVERIFY2(change.isEmpty(), qUtf8Printable(change));
        }
    }
};

REGISTER_TEST(AllowListSoakTest)

} // namespace gccai::test

#include "allow_list_test.moc"
