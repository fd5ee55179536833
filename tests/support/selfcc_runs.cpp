#include "tests/support/selfcc_runs.h"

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
