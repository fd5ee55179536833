// The runtime that the build has compiled ahead must be used, and must change no program.

#include "core/files/file_io.h"
#include "tests/support/selfcc_runs.h"
#include "tests/support/test_registry.h"

namespace gccai::test {
namespace {

const QString programs = GCC_AI_SOURCE_DIR "/tests/programs/selfcc/";
const QString smallProgram = programs + "drivers/small_program.c";

/// The program's digest, or why there is none.
QString outputOf(const QString& compiler, const Sandbox& sandbox, const QStringList& arguments) {
    const ProcessResult build = sandbox.run(compiler, arguments + QStringList{"-o", "out"});
    return build.succeeded() ? "built " + sha256(sandbox.read("out")) : QString(build.errors);
}

} // namespace

class RuntimeObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QStringList arguments{"-o", "fromSources"};
        for (QDirIterator file(GCC_AI_SOURCE_DIR "/native/selfcc", {"*.c"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            arguments << file.next();
        }
        QVERIFY(sandbox_.run(carrying_, arguments).succeeded());
    }

    void aSelfccThatCarriesNoneWritesTheSameBytes_data() { addTargetRows(knownTargets()); }

    void aSelfccThatCarriesNoneWritesTheSameBytes() {
        QFETCH(QString, target);
        QList<QStringList> builds;
        for (const QFileInfo& file : QDir(programs).entryInfoList({"*.c"})) {
            if (file.fileName() != "posix.c" || target.contains("linux")) {
                builds << QStringList{file.filePath()};
            }
        }
        QVERIFY(builds.size() > 5);
        for (const char* option : {"-O0", "-fno-inline", "-fno-fold", "-fsigned-char",
                                   "-funsigned-char", "-std=c89", "-fwrapv"}) {
            builds << QStringList{smallProgram, option};
        }
        for (QStringList arguments : builds) {
            arguments << "--target" << target;
            const QString expected = outputOf("./fromSources", sandbox_, arguments);
            VERIFY_CONTAINS(expected, "built ");
            QVERIFY2(outputOf(carrying_, sandbox_, arguments) == expected,
                     qUtf8Printable(arguments.join(' ')));
        }
    }

    void theBuiltSelfccDoesNotReadTheirSources_data() { addTargetRows(knownTargets()); }

    void theBuiltSelfccDoesNotReadTheirSources() {
        QFETCH(QString, target);
        const QStringList arguments{smallProgram, "--target", target};
        QCOMPARE(outputOf(withSpoiltPrintf(carrying_), sandbox_, arguments),
                 outputOf("./fromSources", sandbox_, arguments));
        VERIFY_CONTAINS(
            outputOf(withSpoiltPrintf(sandbox_.path("fromSources")), sandbox_, arguments),
            "#error spoilt");
    }

    // `realloc` and `posix_memalign` are in the same object as what they call.
    void theProgramsOwnHeapServesTheRuntime() {
        sandbox_.write("heap.c", R"(
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            static char room[3][64];
            static int taken, freed;
            void* malloc(size_t size) { return room[taken++]; }
            void* aligned_alloc(size_t alignment, size_t size) { return malloc(size); }
            void free(void* memory) { freed += memory != NULL; }
            int main(void) {
                void* aligned;
                posix_memalign(&aligned, 16, 8);
                realloc(realloc(NULL, 8), 0);
                free(strdup("text"));
                printf("%d %d ", taken, freed);
            })");
        for (const char* option : {"-O0", "-O2", "--way=profile"}) {
            QCOMPARE(behaviourWith("selfcc", sandbox_, {"heap.c", option}),
                     "3 2 exited with status 0");
        }
    }

    void smallFunctionsOfTheRuntimeAreStillInlined() {
        sandbox_.write("small.c", R"(
            #include <ctype.h>
            #include <math.h>
            int main(int count, char** words) {
                int total = 0;
                while (count-- > 0) {
                    total += isdigit(*words[count]) + (int)floor(sqrt(count + 0.5));
                }
                return total;
            })");
        for (const QString option : {"-O2", "-fno-inline"}) {
            QVERIFY(runSelfcc(sandbox_, {"small.c", option, "-o", "small"}).succeeded());
            const QByteArray symbols = sandbox_.run("nm", {"small"}).output;
            for (const char* name : {" isdigit\n", " floor\n", " sqrt\n"}) {
                QCOMPARE(symbols.contains(name), option != "-O2");
            }
        }
    }

private:
    /// A copy of the compiler, in which the source of `printf` is an error.
    QString withSpoiltPrintf(const QString& compiler) {
        const QByteArray firstLine = "// `printf` and its kin.";
        QByteArray bytes = require(readFile(compiler));
        bytes.replace(firstLine, QByteArray("#error spoilt").leftJustified(firstLine.size()));
        const QString copy = sandbox_.write("spoilt", bytes);
        QFile::setPermissions(copy, QFile::permissions(copy) | QFile::ExeOwner);
        return copy;
    }

    Sandbox sandbox_;
    QString carrying_ = builtProgram("selfcc");
};

REGISTER_TEST(RuntimeObjectsTest)

} // namespace gccai::test

#include "runtime_objects_test.moc"
