#include "core/files/file_io.h"
#include "tests/support/plugin_run.h"
#include "tests/support/policy_trials.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

constexpr auto idioms = GCC_AI_SOURCE_DIR "/tests/programs/idioms.c";

/// Empty if it does not compile.
QByteArray objectOf(QStringList flags, const QString& policy) {
    const Sandbox sandbox;
    if (!policy.isEmpty()) {
        flags +=
            pluginFlags(testToolchain(), {}, {.file = sandbox.write("policy", policy.toUtf8())});
    }
    const bool compiled =
        sandbox.run(testCompiler(), flags + QStringList{"-c", idioms, "-o", "a.o"}).succeeded();
    return compiled ? sandbox.read("a.o") : QByteArray();
}

} // namespace

class AllowListTest : public QObject {
    Q_OBJECT

private slots:
    void ourObjectEqualsGccsOwn_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::newRow("C at -O2") << QStringList{"-xc", "-O2"};
        QTest::newRow("C at -Os") << QStringList{"-xc", "-Os"};
        QTest::newRow("C++ at -O3") << QStringList{"-xc++", "-O3", "-funroll-loops"};
    }

    void ourObjectEqualsGccsOwn() {
        QFETCH(QStringList, flags);
        PassCatalog passes = passCatalog(flags);
        std::erase_if(passes, [](const policy::PassInfo& pass) { return !pass.allowed; });
        const QByteArray pure = objectOf(flags, {});
        QVERIFY(!pure.isEmpty());

        std::vector<QString> faults(passes.size());
        std::atomic<int> changed = 0;
        JobContext().forEachInParallel(passes.size(), 0, [&](std::size_t index) {
            const QString name = QString::fromStdString(passes[index].dumpName);
            const QByteArray ours = objectOf(flags, "disable_pass=" + name);
            const QString gccsName = name == "rtl-pre" ? "rtl-rtl pre" : name;
            const QByteArray gccs = objectOf(flags + QStringList{"-fdisable-" + gccsName}, {});
            faults[index] = ours.isEmpty() || ours != gccs ? name + ' ' : "";
            changed += ours != pure ? 1 : 0;
        });
        qInfo("%zu passes, of which %d change this program", passes.size(), changed.load());
        QCOMPARE(QStringList(faults.begin(), faults.end()).join(""), "");
        QVERIFY2(changed >= 20, "Equal objects prove little unless many passes matter here.");
    }

    void randomPoliciesChangeNoCsmithProgram() { QCOMPARE(csmithChanges(1, 12).join('\n'), ""); }

    void randomPoliciesChangeNoCxxProgram() {
        const Sandbox sandbox;
        const QStringList build{"-O3", "-xc++", idioms, "-lstdc++"};
        const QString expected = behaviourUnder({}, sandbox, build);
        VERIFY_CONTAINS(expected, "the thrown is 4");
        RandomText random(10);
        const PassCatalog passes = passCatalog();
        for (int trial = 0; trial < 12; ++trial) {
            QCOMPARE(behaviourUnder(randomPolicy(random, passes), sandbox, build), expected);
        }
    }
};

REGISTER_TEST(AllowListTest)

} // namespace gccai::test

#include "allow_list_test.moc"
