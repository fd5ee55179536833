// What a search wins in CPU time over the better of -O2 and -O3, on inputs that it did not use.

#include "core/files/file_io.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/tune_subject.h"

namespace gccai::test {
namespace {

constexpr auto buildsForSpeed = "80";

struct SpeedCase {
    TuneSubject::Description program;
    QString workload;
    QString otherWorkload;
};

std::vector<SpeedCase> speedCases() {
    return {{{"zlib", "zlib", {}, true, {}}, "{binary} c 1 <text", "{binary} c 2 <library"},
            {{"bzip2", "bzip2", {}, true, {}}, "{binary} <text", "{binary} <library"},
            {{"Lua", "lua5.4", {"-DLUA_USE_POSIX"}, true, {}},
             "{binary} workload.lua",
             "{binary} other_workload.lua"}};
}

void provideInputs(const SpeedCase& speedCase, const Sandbox& sandbox) {
    const QString drivers = GCC_AI_SOURCE_DIR "/tests/programs/selfcc/drivers/";
    for (const char* script : {"workload.lua", "other_workload.lua"}) {
        sandbox.write(script, require(readFile(drivers + script)));
    }
    if (QString(speedCase.program.package) == "zlib") {
        sandbox.write("program/driver.c", require(readFile(drivers + "zlib_driver.c")));
    }
    const QByteArray library = sandbox.run("gcc", {"-print-file-name=libstdc++.so"}).output;
    sandbox.write("library", require(readFile(library.trimmed())));
}

} // namespace

void benchmarkTunedSpeed() {
    for (const SpeedCase& speedCase : speedCases()) {
        const TuneSubject subject(speedCase.program);
        provideInputs(speedCase, subject.sandbox());
        const Json levels = subject
                                .ask("lab",
                                     {"--flags=-O3", "--benchmark-cmd", speedCase.otherWorkload,
                                      "--differential-trials", "0"},
                                     "-O2")
                                .json;
        const auto change = levels["variants"][0]["median_percent"].get<double>();
        const QString better = change < 0 ? "-O3" : "-O2";
        printFigure(subject.name() + ", -O3 against -O2", QString::asprintf("%+.2f%%", change));

        const TuneSubject::Answer answer =
            subject.ask("tune",
                        {"--objective", "time", "--builds", buildsForSpeed, "--benchmark-cmd",
                         speedCase.workload, "--judge-cmd", speedCase.otherWorkload},
                        better);
        const auto instructionsOf = [&answer](const char* build) {
            return answer.json[build]["instructions"].get<double>();
        };
        printFigure(
            subject.name() + ", the search on " + better,
            QString::asprintf("%+.2f%% instructions, in %.0f s",
                              100 * (instructionsOf("best") / instructionsOf("baseline") - 1),
                              answer.wallSeconds));
        printFigure(subject.name() + ", tuned against " + better,
                    stringField(answer.json["decision"], "reason"));
    }
}

} // namespace gccai::test
