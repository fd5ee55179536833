#include "core/files/file_io.h"
#include "tests/support/random_loops.h"
#include "tests/support/real_programs.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

/// Of the options that a torture program asks for, those that change what it means. The others
/// steer GCC's optimiser.
QStringList optionsWantedBy(const QByteArray& source) {
    QStringList options{"-fgnu89-inline", "-fwrapv", "-fno-strict-overflow",
                        "-finstrument-functions"};
    options.removeIf(
        [&source](const QString& option) { return !source.contains(option.toLatin1()); });
    return options;
}

bool failsWithGccToo(const QString& target, const QString& path, const QString& result) {
    return target != machineTriple() && !result.contains("selfcc does not support") &&
           !behaviourOn(target, "gcc", Sandbox(), {"-w", path}).endsWith("exited with status 0");
}

bool isRefusal(const QString& errors) {
    return errors.contains(
        QRegularExpression("selfcc does not support|unrecognized command-line option"));
}

} // namespace

class SelfccSuitesTest : public QObject {
    Q_OBJECT

private slots:
    void tortureProgramsPassOrAreRefused_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("level");
        for (const QString& target : usualTargets()) {
            for (const char* level : {"-O0", "-O2"}) {
                QTest::addRow("%s%s", qUtf8Printable(target), level) << target << level;
            }
        }
    }

    void tortureProgramsPassOrAreRefused() {
        QFETCH(QString, target);
        QFETCH(QString, level);
        const QFileInfoList files =
            QDir(qEnvironmentVariable("GCC_AI_SOURCES") + "/gcc-torture").entryInfoList({"*.c"});
        std::vector<QString> results(files.size());
        JobContext().forEachInParallel(results.size(), 0, [&](std::size_t index) {
            const QString path = files[static_cast<qsizetype>(index)].filePath();
            results[index] =
                behaviourOn(target, "selfcc", Sandbox(),
                            optionsWantedBy(require(readFile(path))) << level << "-w" << path);
        });
        int passed = 0;
        QStringList wrong;
        for (qsizetype index = 0; index < files.size(); ++index) {
            if (results[index].endsWith("exited with status 0")) {
                ++passed;
            } else if (isRefusal(results[index])) {
                continue;
            } else if (failsWithGccToo(target, files[index].filePath(), results[index])) {
                qInfo("%s assumes another ABI", qUtf8Printable(files[index].fileName()));
            } else {
                wrong << files[index].fileName() + ": " + results[index];
            }
        }
        qInfo("%d of %lld pass, and %lld are wrong; the rest are refused", passed, files.size(),
              wrong.size());
        QVERIFY2(wrong.isEmpty(), qUtf8Printable(wrong.join('\n')));
        QVERIFY(passed >= 1400);
    }

    void tortureProgramsPassInTheInterpreter() {
        const QFileInfoList files =
            QDir(qEnvironmentVariable("GCC_AI_SOURCES") + "/gcc-torture").entryInfoList({"*.c"});
        for (const char* level : {"-O0", "-O2"}) {
            int passed = 0;
            QStringList stopped;
            for (const QFileInfo& file : files) {
                const ProcessResult run =
                    runSelfcc(Sandbox(), optionsWantedBy(require(readFile(file.filePath())))
                                             << "--run" << level << "-w" << file.filePath());
                if (run.succeeded()) {
                    ++passed;
                } else if (!isRefusal(run.errors)) {
                    stopped << file.fileName();
                }
            }
            qInfo("%d of %lld pass at %s", passed, files.size(), level);
            QCOMPARE(stopped,
                     QStringList{"20101011-1.c"}); // It divides by zero, to catch the signal.
            QVERIFY(passed >= 1400);
        }
    }

    void realProgramsGiveGccsResults() {
        const Sandbox sandbox;
        const auto outputOf = [&sandbox](const QString& program, const QStringList& arguments,
                                         const QByteArray& input) {
            const ProcessResult result = require(JobContext().run(
                {.program = sandbox.path(program), .arguments = arguments, .input = input}));
            return result.succeeded() ? result.output : QByteArray();
        };
        const QByteArray input = realProgramInput();
        for (const RealProgram& program : realPrograms()) {
            QVERIFY(sandbox.run("gcc", program.build + QStringList{"-w", "-o", "theirs", "-lm"})
                        .succeeded());
            const QByteArray expected = outputOf("theirs", program.work, input);
            QVERIFY(!expected.isEmpty());
            for (const char* option : {"-O0", "-O2", "-ldl"}) {
                QVERIFY(runSelfcc(sandbox, program.build + QStringList{option, "-o", "ours"})
                            .succeeded());
                QVERIFY2(outputOf("ours", program.work, input) == expected,
                         qUtf8Printable(program.name));
                QVERIFY(program.undo.isEmpty() ||
                        outputOf("ours", program.undo, expected) == input);
            }
        }
    }

    void realProgramsRunOnOtherTargets_data() { addTargetRows(usualTargets().mid(1)); }

    void realProgramsRunOnOtherTargets() {
        QFETCH(QString, target);
        QCOMPARE(realProgramsThatDifferOn(target), QStringList());
    }

    void theTccRecipeReachesItsFixpoint() {
        const ProcessResult result =
            Sandbox().runCli({"bootstrap", "--recipe", "tcc", "--source",
                              qEnvironmentVariable("GCC_AI_SOURCES") + "/tcc", "--seed",
                              "gcc,clang,tcc," + builtProgram("selfcc"), "--out", "out"});
        QVERIFY2(result.succeeded(), result.output + result.errors);
    }

    void sqliteGivesGccsAnswers() {
        const Sandbox sandbox;
        const QStringList build = sqliteProgram().build << "-w";
        const QString expected = behaviourWith("gcc", sandbox, build);
        VERIFY_CONTAINS(expected, "avg(price) = ");
        for (const QString level : {"-O0", "-O2"}) {
            QCOMPARE(behaviourWith("selfcc", sandbox, build + QStringList{level}), expected);
        }
    }

    void randomLoopsAgreeWithGcc_data() { addTargetRows(usualTargets()); }

    void randomLoopsAgreeWithGcc() {
        QFETCH(QString, target);
        QCOMPARE(loopProgramsThatDifferOn(target, 1000, 500), QStringList());
    }

    void fiveThousandCsmithProgramsAgreeWithGcc() {
        const CsmithTally tally = compareOnCsmith(10000, 5800);
        qInfo("%d agree", tally.agreed);
        QCOMPARE(tally.disagreements, QStringList());
        QVERIFY(tally.agreed >= 5000);
    }
};

REGISTER_TEST(SelfccSuitesTest)

} // namespace gccai::test

#include "selfcc_suites_test.moc"
