// What selfcc's programs do, beside GCC's.

#include "core/files/file_io.h"
#include "core/files/wording.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

QStringList selfccSources() {
    QStringList files;
    for (QDirIterator file(GCC_AI_SOURCE_DIR "/native/selfcc", {"*.c"}, QDir::Files,
                           QDirIterator::Subdirectories);
         file.hasNext();) {
        files << file.next();
    }
    return files;
}

} // namespace

class SelfccProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void theChecksHoldWithGccAndAtBothLevels_data() { addFileRows("resources/bootstrap/checks"); }

    void theChecksHoldWithGccAndAtBothLevels() {
        QFETCH(QString, path);
        const Sandbox sandbox;
        const QString success = "ok\nexited with status 0";
        QCOMPARE(behaviourWith("gcc", sandbox, {path}), success);
        for (const char* option :
             {"-O0", "-O2", "-fno-fold", "-fno-inline", "-fno-control-flow", "-ldl"}) {
            QCOMPARE(behaviourWith("selfcc", sandbox, {path, option, "-Werror"}), success);
        }
    }

    void aStaticProgramWithALibraryIsWarnedOf() {
        const Sandbox sandbox;
        sandbox.write("a.c", "int main(void) { return 0; }\n");
        QCOMPARE(runSelfcc(sandbox, {"-static", "a.c", "-lm"}).errors, "");
        const ProcessResult dynamic = runSelfcc(sandbox, {"-static", "a.c", "-ldl"});
        QVERIFY(dynamic.succeeded());
        VERIFY_CONTAINS(dynamic.errors,
                        "warning: -static is ignored: -ldl makes a dynamic program");
    }

    void theLibraryBehavesAsTheSystems_data() {
        addFileRows("tests/programs/selfcc", "mathematics.c");
    }

    void theLibraryBehavesAsTheSystems() {
        QFETCH(QString, path);
        const Sandbox sandbox;
        const QString expected = behaviourWith("gcc", sandbox, {path});
        VERIFY_CONTAINS(expected.right(500), "exited with");
        const QString actual = behaviourWith("selfcc", sandbox, {path});
        QVERIFY2(actual == expected,
                 qUtf8Printable(describeDifference("Ours", "the system's", expected.toLatin1(),
                                                   actual.toLatin1())));
    }

    void theChecksHoldOnOtherTargets_data() { addTargetRows(usualTargets().mid(1)); }

    void theChecksHoldOnOtherTargets() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        for (const QFileInfo& file :
             QDir(GCC_AI_SOURCE_DIR "/resources/bootstrap/checks").entryInfoList({"*.c"})) {
            for (const char* option : {"-O0", "-O2", "-fno-fold", "--way=debug",
                                       isForWindows(target) ? "-luser32" : "-ldl"}) {
                QCOMPARE(
                    behaviourOn(target, "selfcc", sandbox, {file.filePath(), option, "-Werror"}),
                    "ok\nexited with status 0");
            }
        }
    }

    void theLibraryBehavesAsGlibcOnOtherTargets_data() {
        addFileRows("tests/programs/selfcc", "mathematics.c");
    }

    void theLibraryBehavesAsGlibcOnOtherTargets() {
        QFETCH(QString, path);
        const Sandbox sandbox;
        for (const QString& target : usualTargets().mid(1)) {
            const QString actual = behaviourOn(target, "selfcc", sandbox, {path});
            if (isForWindows(target) && path.endsWith("posix.c")) {
                VERIFY_CONTAINS(actual, "nor a library has it on x86_64-windows");
                continue;
            }
            const QString expected = behaviourOn(isForWindows(target) ? machineTriple() : target,
                                                 "gcc", sandbox, {path});
            VERIFY_CONTAINS(expected.right(500), "exited with");
            QVERIFY2(actual == expected,
                     qUtf8Printable(describeDifference(target, "glibc", expected.toLatin1(),
                                                       actual.toLatin1())));
        }
    }

    void mathematicsAgreesToTheLastFewBits_data() { addTargetRows(usualTargets()); }

    void mathematicsAgreesToTheLastFewBits() {
        QFETCH(QString, target);
        const Sandbox sandbox;
        const QStringList source{GCC_AI_SOURCE_DIR "/tests/programs/selfcc/mathematics.c"};
        const QStringList expected = behaviourWith("gcc", sandbox, source).split('\n');
        const QStringList actual = behaviourOn(target, "selfcc", sandbox, source).split('\n');
        QCOMPARE(actual.size(), expected.size());
        QVERIFY(expected.size() > 20000);
        QStringList misses;
        for (qsizetype line = 0; line < expected.size(); ++line) {
            const double wanted = expected[line].section(' ', 1).toDouble();
            const bool isNear = std::abs(actual[line].section(' ', 1).toDouble() - wanted) <
                                1e-15 * std::abs(wanted);
            if (!isNear && QString(actual[line]).replace("-nan", "nan") !=
                               QString(expected[line]).replace("-nan", "nan")) {
                misses << actual[line] + " for " + expected[line].section(' ', 1);
            }
        }
        QVERIFY2(misses.isEmpty(), qUtf8Printable(misses.mid(0, 12).join('\n')));
    }

    void csmithProgramsAgreeWithGcc() {
        const CsmithTally tally = compareOnCsmith(1, 16);
        QCOMPARE(tally.disagreements, QStringList());
        QVERIFY(tally.agreed >= 12);
    }

    void severalFilesMakeOneProgram() {
        const Sandbox sandbox;
        sandbox.write("a.h", "#pragma once\nextern int shared;\nint other(void);\ninline int "
                             "twice(int n) { return 2 * n; }\n");
        sandbox.write(
            "a.c", "#include \"a.h\"\n#include \"./a.h\"\n#include <stdio.h>\nstatic int own = 1;\n"
                   "__attribute__((weak)) int other(void) { return 0; }\n"
                   "int write = 5;\nint main(void) { printf(\"%d \", own + twice(shared) + other() "
                   "+ write); }\n");
        sandbox.write("b.c", "#include \"a.h\"\nextern int twice(int);\nstatic int own = 100;\nint "
                             "shared = 10;\nint other(void) { return own; }\n");
        QCOMPARE(behaviourWith("selfcc", sandbox, {"a.c", "b.c"}), "126 exited with status 0");
        VERIFY_CONTAINS(behaviourWith("selfcc", sandbox, {"a.c"}),
                        "undefined reference to 'shared'");
        sandbox.write("c.c", "int shared;\n");
        VERIFY_CONTAINS(behaviourWith("selfcc", sandbox, {"a.c", "b.c", "c.c"}),
                        "multiple definition of 'shared'");
    }

    void anotherLibraryMakesADynamicProgramWithOneCLibrary() {
        const Sandbox sandbox;
        sandbox.write("lib.c", "#include <stdio.h>\n#include <string.h>\nint counts[2] = {3, "
                               "4};\nchar* greet(void) { printf(\"b\"); return strdup(\"c\"); }\n");
        QVERIFY(sandbox.run("gcc", {"-shared", "-fPIC", "lib.c", "-o", "libgreet.so"}).succeeded());
        sandbox.write("a.c", "#include <pthread.h>\n#include <stdio.h>\n#include "
                             "<stdlib.h>\nextern int counts[];\nchar* greet(void);\n"
                             "static int* const second = &counts[1];\nstatic void* work(void* p) { "
                             "return greet(); }\n"
                             "int main(void) { pthread_t t; void* text; printf(\"a\"); "
                             "pthread_create(&t, 0, work, 0); pthread_join(t, &text);\n"
                             "fprintf(stdout, \"%s%d \", (char*)text, *second); free(text); }\n");
        QCOMPARE(behaviourWith("selfcc", sandbox, {"a.c", "-L.", "-lgreet"}),
                 "abc4 exited with status 0");
        VERIFY_CONTAINS(behaviourWith("selfcc", sandbox, {"a.c", "-lpthread"}),
                        "undefined reference to");
        VERIFY_CONTAINS(behaviourWith("selfcc", sandbox, {"a.c", "-lnothing"}),
                        "cannot find -lnothing");
    }

    void aloneInAnEmptyFolderItCompilesItselfAndPrograms() {
        const Sandbox sandbox;
        QVERIFY(runSelfcc(sandbox, selfccSources() << "-o"
                                                   << "first")
                    .succeeded());
        const auto runAlone = [&sandbox](const QString& program, const QStringList& arguments) {
            return sandbox.run("env", QStringList{"-i", "PATH=", program} + arguments);
        };
        QVERIFY(runAlone("./first", selfccSources() << "-o"
                                                    << "second")
                    .succeeded());
        QCOMPARE(sha256(sandbox.read("second")), sha256(sandbox.read("first")));

        const QString source = GCC_AI_SOURCE_DIR "/resources/bootstrap/checks/library.c";
        QVERIFY(sandbox
                    .run("strace", {"-f", "-o", "trace", "-e", "trace=%file,%process", "./second",
                                    source, "-lm", "-lc"})
                    .succeeded());
        QCOMPARE(runAlone("./a.out", {}).output, "ok\n");
        QCOMPARE(sandbox.read("trace").count("execve("), 1);
        QVERIFY(!sandbox.read("trace").contains("\"/usr/"));
        QVERIFY(!sandbox.read("a.out").contains("ld-linux"));
    }

    void neitherThePathNorTheOrderOfSourcesReachesTheOutput() {
        const Sandbox sandbox;
        for (const char* folder : {"one/", "another/place/"}) {
            sandbox.write(folder + QString("a.c"), "#include <stdio.h>\nint f(void);\nint "
                                                   "main(void) { puts(__TIME__); return f(); }\n");
            sandbox.write(folder + QString("b.c"),
                          "int f(void) { static long double x = 1.5L; return x; }\n");
        }
        QVERIFY(runSelfcc(sandbox, {"one/a.c", "one/b.c", "-o", "first"}).succeeded());
        QVERIFY(runSelfcc(sandbox, {"another/place/b.c", "another/place/a.c", "-o", "second"})
                    .succeeded());
        QCOMPARE(sandbox.read("first"), sandbox.read("second"));
    }

    void theRuntimeDefinesAllThatItsHeadersDeclare() {
        const Sandbox sandbox;
        const QRegularExpression prototype("^(?!typedef|#)[a-z_A-Z].*?(\\w+)\\(",
                                           QRegularExpression::MultilineOption);
        QString includes;
        QString uses;
        for (QDirIterator header(GCC_AI_SOURCE_DIR "/native/runtime/include", QDir::Files,
                                 QDirIterator::Subdirectories);
             header.hasNext();) {
            const QString text = require(readFile(header.next()));
            includes += "#include <" + header.filePath().section("/include/", -1) + ">\n";
            for (const QRegularExpressionMatch& match : prototype.globalMatch(text)) {
                uses += match.captured(1) + ",\n";
            }
        }
        QVERIFY(uses.count('\n') > 400);
        sandbox.write("a.c", (includes + "void* volatile all[] = {" + uses +
                              "};\nint main(void) { return !all[0]; }\n")
                                 .toUtf8());
        for (const QString& target : usualTargets().first(2)) {
            QCOMPARE(behaviourOn(target, "selfcc", sandbox, {"a.c", "-Werror"}),
                     "exited with status 0");
        }
    }
};

REGISTER_TEST(SelfccProgramsTest)

} // namespace gccai::test

#include "programs_test.moc"
