#include "tests/support/plugin_run.h"
#include "tests/support/test_registry.h"

namespace gccai::test {

class LoadingTest : public QObject {
    Q_OBJECT

private slots:
    void changesNoObjectAndMissesNoFunction_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QStringList>("flags");
        for (const char* example : {"loops/arrays.c", "loops/calculator.c", "shapes/shapes.cpp"}) {
            for (const char* flags : {"-O0", "-O2 -g", "-Os", "-O3 -frecord-gcc-switches"}) {
                QTest::addRow("%s %s", example, flags) << example << QString(flags).split(' ');
            }
        }
    }

    void changesNoObjectAndMissesNoFunction() {
        QFETCH(QString, example);
        QFETCH(QStringList, flags);
        const Sandbox sandbox;
        sandbox.write("loops/loops.h", exampleFile("loops/loops.h"));
        sandbox.write(example, exampleFile(example));
        flags << "-c" << example << "-o";
        QVERIFY(sandbox.run(testCompiler(), flags + QStringList{"pure.o", "-fdump-tree-ssa=dump"})
                    .succeeded());
        QVERIFY(sandbox.run(testCompiler(), flags + QStringList{"pure.o"}).succeeded());
        const PluginRun run = runWithPlugin(sandbox, flags + QStringList{"observed.o"});
        QCOMPARE(run.process.errors, "");
        QVERIFY(sandbox.read("pure.o") == sandbox.read("observed.o"));

        QStringList symbols;
        for (const Json& record : run.all("function-ir")) {
            symbols.append(stringField(record, "symbol"));
        }
        symbols.sort();
        QVERIFY(!symbols.isEmpty());
        QCOMPARE(symbols, symbolsInDump(sandbox.read("dump")));
    }

    void runsInTheLinkTimeOptimiser() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int twice(int x) { return 2 * x; }");
        sandbox.write("b.c", "int twice(int); int main(int n, char** v) { return twice(n); }");
        const QStringList build{"-O2", "-flto", "a.c", "b.c", "-o"};
        QVERIFY(sandbox.run(testCompiler(), build + QStringList{"pure"}).succeeded());
        const PluginRun run = runWithPlugin(sandbox, build + QStringList{"observed"});
        QStringList seen;
        for (const Json& record : run.all("function-ir")) {
            seen.append(stringField(record, "stage") + ' ' + stringField(record, "function"));
        }
        QCOMPARE(seen, (QStringList{"ssa twice", "ssa main", "lto main"}));
        QVERIFY(sandbox.read("pure") == sandbox.read("observed"));
    }

    void recordsOnlyFeaturesByDefault() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int one(void) { return 1; }");
        sandbox.run(testCompiler(), {"-O2", "-c", "a.c", "-fplugin=" + testToolchain().plugin,
                                     "-fplugin-arg-ai_native-output=run.jsonl"});
        const std::vector<Json> records = parseJsonLines(sandbox.read("run.jsonl"));
        QCOMPARE(records.size(), 1U);
        QCOMPARE(stringField(records[0], "file"), sandbox.path("a.c"));
    }

    void tearsNoLineWhenCompilersShareAFile() {
        const Sandbox sandbox;
        sandbox.write("a.c", interpreterWithCases(300)); // Its graph is a line of over 100 kB.
        const QStringList flags =
            pluginFlags(testToolchain(), {.output = "all.jsonl", .cfg = true});
        JobContext().forEachInParallel(16, 8, [&](std::size_t index) {
            sandbox.run(testCompiler(),
                        flags + QStringList{"-S", "a.c", "-o", QString::number(index)});
        });
        QCOMPARE(parseJsonLines(sandbox.read("all.jsonl")).size(), 32U);
    }

    void writesValidJsonForAnyBytes() {
        const PluginRun run =
            compileCode("a.c", "#line 7 \"odd\\\\\\\"\\377\\t.c\"\nint größe(void) { return 0; }");
        const Json record = run.all("function-ir").at(0);
        QCOMPARE(stringField(record, "symbol"), "größe");
        QVERIFY(stringField(record, "file").endsWith("/odd\\\"\uFFFD\t.c"));
    }

    void refusesWhatItDoesNotUnderstand() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int x;");
        const auto errorsFor = [&](const QString& argument) {
            const ProcessResult result =
                sandbox.run(testCompiler(), {"-c", "a.c", "-fplugin=" + testToolchain().plugin,
                                             "-fplugin-arg-ai_native-" + argument});
            return result.succeeded() ? QByteArray() : result.errors;
        };
        VERIFY_CONTAINS(errorsFor("outptu=x"), "does not understand");
        VERIFY_CONTAINS(errorsFor("cfg=export"), "nowhere to export");
        VERIFY_CONTAINS(errorsFor("output=missing/run.jsonl"), "cannot open");
    }
};

REGISTER_TEST(LoadingTest)

} // namespace gccai::test

#include "loading_test.moc"
