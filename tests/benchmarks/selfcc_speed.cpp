// selfcc's compile time and its programs' run time, beside tcc and GCC.

#include "core/stats/paired.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/real_programs.h"

namespace gccai::test {
namespace {

constexpr int compileRounds = 3;
constexpr int runRounds = 9;

const QStringList contenders{"selfcc -O2", "selfcc -O0", "tcc", "gcc -O0", "gcc -O2"};

/// Each round runs every contender once, in a shuffled order. The figures are medians of CPU time.
void timeContenders(const QString& subject, int rounds,
                    const std::function<ProcessSpec(qsizetype)>& specOf) {
    std::vector<std::vector<double>> seconds(contenders.size());
    for (int round = 0; round < rounds; ++round) {
        for (const std::size_t index : shuffledOrder(seconds.size(), round)) {
            const ProcessResult result =
                require(JobContext().run(specOf(static_cast<qsizetype>(index))));
            if (!result.succeeded()) {
                qFatal("%s: %s", qUtf8Printable(subject), result.errors.constData());
            }
            seconds[index].push_back(inSeconds(result.cpuTime));
        }
    }
    QStringList figures;
    for (qsizetype index = 0; index < contenders.size(); ++index) {
        figures << QString("%1 %2 s").arg(contenders[index]).arg(median(seconds[index]), 0, 'f', 3);
    }
    printFigure("selfcc: " + subject, figures.join("; "));
}

} // namespace

void benchmarkSelfcc() {
    const Sandbox sandbox;
    const auto binaryOf = [&sandbox](qsizetype contender) {
        return sandbox.path(QString::number(contender));
    };
    for (const RealProgram& program : realPrograms()) {
        timeContenders("compile " + program.name, compileRounds, [&](qsizetype contender) {
            const QStringList words = contenders[contender].split(' ');
            return ProcessSpec{.program = words[0] == "selfcc" ? builtProgram("selfcc") : words[0],
                               .arguments = words.mid(1) + program.build +
                                            QStringList{"-w", "-o", binaryOf(contender), "-lm"}};
        });
        ProcessSpec run{.arguments = program.work, .input = realProgramInput()};
        const auto runOf = [&](qsizetype contender) {
            run.program = binaryOf(contender);
            return run;
        };
        timeContenders("run " + program.name, runRounds, runOf);
        if (!program.undo.isEmpty()) {
            run = {.arguments = program.undo, .input = require(JobContext().run(run)).output};
            timeContenders("run " + program.name + ", expanding", runRounds, runOf);
        }
    }
}

} // namespace gccai::test
