#include "tests/support/selfcc_runs.h"

#include "core/targets/target_runner.h"

#include <QDir>
#include <QTest>

namespace gccai::test {

ProcessResult runSelfcc(const Sandbox& sandbox, const QStringList& arguments) {
    return sandbox.run(builtProgram("selfcc"), QStringList{"--verify-ir"} + arguments);
}

QString behaviourWith(const QString& compiler, const Sandbox& sandbox, const QStringList& arguments,
                      std::chrono::seconds timeLimit) {
    const QStringList words = arguments + QStringList{"-o", "program", "-lm"};
    const ProcessResult build =
        compiler == "selfcc" ? runSelfcc(sandbox, words) : sandbox.run(compiler, words);
    if (!build.succeeded()) {
        return "does not build: " + build.errors.left(1000);
    }
    const ProcessResult run =
        require(JobContext().run({.program = sandbox.path("program"),
                                  .directory = sandbox.path(),
                                  .environment = {{"LD_LIBRARY_PATH", sandbox.path()}},
                                  .timeLimit = timeLimit}));
    return QString::fromLatin1(run.output) + run.describeEnding();
}

QStringList usualTargets() {
    return knownTargets().first(3);
}

QString gccFor(const QString& target) {
    return (isForWindows(target) ? "x86_64-w64-mingw32" : target) + "-gcc";
}

QList<std::pair<QString, QString>> specialiserExamples() {
    const QString folder = GCC_AI_SOURCE_DIR "/resources/examples/specialise/";
    return {{folder + "stack_machine.c", "run"},
            {folder + "register_machine.c", "run"},
            {folder + "patterns.c", "matches"}};
}

void addFileRows(const QString& folder, const QString& except) {
    QTest::addColumn<QString>("path");
    for (const QFileInfo& file : QDir(GCC_AI_SOURCE_DIR "/" + folder).entryInfoList({"*.c"})) {
        if (file.fileName() != except) {
            QTest::newRow(qUtf8Printable(file.fileName())) << file.filePath();
        }
    }
}

void addTargetRows(const QStringList& targets) {
    QTest::addColumn<QString>("target");
    for (const QString& target : targets) {
        QTest::newRow(qUtf8Printable(target)) << target;
    }
}

ProcessResult runOn(const QString& target, const Sandbox& sandbox, const QString& program,
                    const QStringList& arguments, const QByteArray& input) {
    return require(require(TargetRunner::find(target))
                       .run({.program = sandbox.path(program),
                             .arguments = arguments,
                             .directory = sandbox.path(),
                             .environment = {{"LD_LIBRARY_PATH", sandbox.path()}},
                             .input = input,
                             .timeLimit = std::chrono::minutes(3)},
                            JobContext()));
}

QString behaviourOn(const QString& target, const QString& compiler, const Sandbox& sandbox,
                    const QStringList& arguments) {
    const QString program = "program" + programSuffix(target);
    const QStringList words = arguments + QStringList{"-o", program, "-lm"};
    const ProcessResult build = compiler == "selfcc"
                                    ? runSelfcc(sandbox, words + QStringList{"--target", target})
                                    : sandbox.run(gccFor(target), words);
    if (!build.succeeded()) {
        return "does not build: " + build.errors.left(1000);
    }
    const ProcessResult run = runOn(target, sandbox, program);
    return QString::fromLatin1(run.output) + run.describeEnding();
}

void buildDylib(const Sandbox& sandbox, const QString& target, const QString& source,
                const QString& name) {
    const QString file = "lib" + name + ".dylib";
    const ProcessResult built = sandbox.run(
        "clang", {"-w", "--target=" + target.section('-', 0, 0) + "-apple-macos11", "-fuse-ld=lld",
                  "-shared", "-nostdlib", "-Wl,-undefined,dynamic_lookup", "-install_name",
                  "/usr/local/lib/" + file, source, "-o", file});
    QVERIFY2(built.succeeded(), built.errors);
}

CsmithTally compareOnCsmith(int firstSeed, int count) {
    CsmithTally tally;
    std::mutex mutex;
    JobContext().forEachInParallel(count, 0, [&](std::size_t index) {
        const Sandbox sandbox;
        const QString seed = QString::number(firstSeed + index);
        sandbox.write("a.c", sandbox.run("csmith", {"--seed", seed}).output);
        const QStringList build{"-w", "-I/usr/include/csmith", "a.c"};
        const QString expected = behaviourWith("gcc", sandbox, build, std::chrono::seconds(1));
        if (expected.contains("time limit")) {
            return;
        }
        const bool agrees =
            expected.contains("checksum = ") &&
            behaviourWith("selfcc", sandbox, build + QStringList{"-O0"}) == expected &&
            behaviourWith("selfcc", sandbox, build + QStringList{"-O2"}) == expected;
        const std::scoped_lock lock(mutex);
        tally.agreed += agrees ? 1 : 0;
        tally.disagreements += agrees ? QStringList() : QStringList{seed};
    });
    return tally;
}

} // namespace gccai::test
