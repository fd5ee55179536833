#include "core/elf/binary_facts.h"
#include "core/jobs/peak_memory.h"
#include "core/measure/counters.h"
#include "core/measure/measurement.h"
#include "tests/support/plugin_run.h"
#include "tests/support/random_text.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class MeasureTest : public QObject {
    Q_OBJECT

private slots:
    void sizesAgreeWithBinutils() {
        const Sandbox sandbox;
        sandbox.write("a.c",
                      "char zeros[5000]; char ones[300] = {1}; int f(int x) { return x * x; }");
        sandbox.run("gcc", {"-O2", "-c", "a.c"});
        sandbox.run("ar", {"rcs", "a.a", "a.o"});
        const QByteArrayList berkeley =
            sandbox.run("size", {"a.o"}).output.split('\n')[1].simplified().split(' ');
        const qint64 functionSize = sandbox.run("sh", {"-c", "nm -S -td a.o | grep ' f$'"})
                                        .output.split(' ')[1]
                                        .toLongLong();
        for (const char* file : {"a.o", "a.a"}) {
            const BinaryFacts facts = require(readBinaryFacts({sandbox.path(file)}));
            QCOMPARE(facts.loadedBytes, berkeley[0].toLongLong() + berkeley[1].toLongLong());
            QCOMPARE(facts.textBytes, functionSize);
            QCOMPARE(facts.functions["f"].bytes, functionSize);
            QCOMPARE(facts.sha256, sandbox.run("sha256sum", {file}).output.left(64));
        }
    }

    void aFunctionThatOnlyMovedHasNotChanged() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int puts(const char*); int count;\n"
                             "int first(void) { GROW; return ++count; }\n"
                             "int same(void) { return K; }\n"
                             "int main(void) { puts(\"text\"); return first() + count; }");
        for (const QStringList& build :
             {QStringList{"a.c"}, QStringList{"a.c", "-fno-pie", "-no-pie"}}) {
            sandbox.run("gcc", build + QStringList{"-DK=1", "-DGROW=", "-o", "a"});
            sandbox.run("gcc", build + QStringList{"-DK=2", "-DGROW=puts(\"more\")", "-o", "b"});
            const BinaryFacts before = require(readBinaryFacts({sandbox.path("a")}));
            const BinaryFacts after = require(readBinaryFacts({sandbox.path("b")}));
            QVERIFY(before.functions["main"].bytes > 0 &&
                    before.functions["main"] == after.functions["main"]);
            QVERIFY(before.functions["first"].bytes < after.functions["first"].bytes);
            QCOMPARE(before.functions["same"].bytes, after.functions["same"].bytes);
            QVERIFY(before.functions["same"] != after.functions["same"]);
        }
    }

    void aDamagedObjectIsReadOrRefused() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int f(int x) { return x * x; }");
        sandbox.run("gcc", {"-c", "a.c"});
        const QByteArray whole = sandbox.read("a.o");
        RandomText random(11);
        for (int round = 0; round < 1000; ++round) {
            QByteArray bytes = whole;
            for (int flips = 0; flips < 8; ++flips) {
                bytes[random.below(static_cast<int>(bytes.size()))] =
                    static_cast<char>(random.below(256));
            }
            const Outcome<BinaryFacts> facts = readBinaryFacts({sandbox.write("b.o", bytes)});
            QVERIFY(facts ? facts->functions.value("f").bytes <= bytes.size()
                          : facts.problem().message.contains("not an ELF"));
        }
    }

    void countsInstructionsThroughAShell() {
        const Sandbox sandbox;
        sandbox.write("a.c",
                      "int main(void) { for (int i = N; i != 0; i--) __asm__ volatile(\"nop\"); }");
        const auto instructions = [&](const char* count) {
            sandbox.run("gcc", {"-O1", "a.c", count});
            JobContext job;
            const ProcessSpec spec{
                .program = "sh", .arguments = {"-c", "./a.out; true"}, .directory = sandbox.path()};
            return require(measureUnderValgrind(spec, job)).counters["instructions"];
        };
        // A nop, a subtraction and a branch in each turn. The shell's own work varies a little.
        QVERIFY(std::abs(instructions("-DN=2000000") - instructions("-DN=1000000") - 3000000) <
                1000);
    }

    void peakMemoryIsTheChildsOwn() {
        const QByteArray ours(200000000, 'x');
        const qint64 small =
            require(runMeasuringMemory({.program = "true"}, JobContext())).peakMemoryBytes.value();
        const ProcessSpec hungry{
            .program = "dd", .arguments = {"if=/dev/zero", "of=/dev/null", "bs=50M", "count=1"}};
        QVERIFY(small < ours.size() / 20);
        QVERIFY(require(runMeasuringMemory(hungry, JobContext())).peakMemoryBytes > 50000000);
    }

    void energyAddsPackagesAndSurvivesAWrap() {
        const Sandbox sandbox;
        QVERIFY(!EnergyMeter(sandbox.path()).joules());
        for (const QString zone : {"intel-rapl:0", "intel-rapl:1", "intel-rapl:0:0"}) {
            sandbox.write(zone + "/name", zone.size() == 12 ? "package-0\n" : "core\n");
            sandbox.write(zone + "/energy_uj", "9000000\n");
            sandbox.write(zone + "/max_energy_range_uj", "10000000\n");
        }
        const EnergyMeter meter(sandbox.path());
        sandbox.write("intel-rapl:0/energy_uj", "9500000\n");
        sandbox.write("intel-rapl:0:0/energy_uj", "9400000\n");
        sandbox.write("intel-rapl:1/energy_uj", "1000000\n");
        QCOMPARE(meter.joules(), 2.5);
    }
};

REGISTER_TEST(MeasureTest)

} // namespace gccai::test

#include "measure_test.moc"
