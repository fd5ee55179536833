// selfcc's compile time and its programs' run time, beside tcc and GCC.

#include "core/stats/paired.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/real_programs.h"

#include <cmath>

namespace gccai::test {
namespace {

// With fewer, an interval would be no more than the range of the ratios.
constexpr int compileRounds = 7;
constexpr int runRounds = 21;

enum Contender : std::uint8_t { SelfccO2, SelfccO0, Tcc, GccO0, GccO2 };

const QStringList contenders{"selfcc -O2", "selfcc -O0", "tcc", "gcc -O0", "gcc -O2"};

/// CPU seconds, by contender and round.
using Rounds = std::vector<std::vector<double>>;

/// Each round runs every contender once, in a shuffled order. Those from `firstSlow` on run only in
/// the first. All must print the same.
Rounds timeContenders(const QString& subject, int rounds, qsizetype firstSlow,
                      const std::function<ProcessSpec(qsizetype)>& specOf) {
    Rounds seconds(contenders.size());
    std::optional<QByteArray> expected;
    for (int round = 0; round < rounds; ++round) {
        for (const std::size_t index :
             shuffledOrder(round == 0 ? seconds.size() : firstSlow, round)) {
            const ProcessResult result =
                require(JobContext().run(specOf(static_cast<qsizetype>(index))));
            expected = expected.value_or(result.output);
            if (!result.succeeded() || result.output != *expected) {
                qFatal("%s fails or differs: %s", qUtf8Printable(subject),
                       result.errors.constData());
            }
            seconds[index].push_back(inSeconds(result.cpuTime));
        }
    }
    QStringList figures;
    for (qsizetype index = 0; index < contenders.size(); ++index) {
        figures << QString("%1 %2 s").arg(contenders[index]).arg(median(seconds[index]), 0, 'f', 4);
    }
    printFigure("selfcc: " + subject, figures.join("; "));
    return seconds;
}

/// One contender's time over another's, program by program.
class Ratios {
public:
    Ratios(Contender over, Contender under)
        : over_(over), under_(under), name_(contenders[over] + " / " + contenders[under]) {}

    void add(const Rounds& seconds) {
        std::vector<double> ratios;
        for (std::size_t round = 0; round < seconds[over_].size(); ++round) {
            ratios.push_back(seconds[over_][round] / seconds[under_][round]);
        }
        printFigure("    " + name_, describeRatios(ratios));
        logarithms_.push_back(std::log(median(ratios)));
    }

    void printMean(const QString& activity) const {
        printFigure("selfcc: " + activity + ", " + name_,
                    QString::asprintf("geometric mean %.2f", std::exp(mean(logarithms_))));
    }

private:
    Contender over_;
    Contender under_;
    QString name_;
    std::vector<double> logarithms_;
};

} // namespace

void benchmarkSelfcc() {
    const Sandbox sandbox;
    const auto binaryOf = [&sandbox](qsizetype contender) {
        return sandbox.path(QString::number(contender));
    };
    Ratios optimising(GccO0, SelfccO2);
    Ratios plain(SelfccO0, Tcc);
    Ratios running(SelfccO2, GccO2);
    std::vector<RealProgram> programs = benchmarkedPrograms();
    programs.push_back(
        {"two pages", {GCC_AI_SOURCE_DIR "/tests/programs/selfcc/drivers/small_program.c"}});
    for (const RealProgram& program : programs) {
        const Rounds compiles = timeContenders(
            "compile " + program.name, compileRounds, GccO2, [&](qsizetype contender) {
                const QStringList words = contenders[contender].split(' ');
                return ProcessSpec{
                    .program = words[0] == "selfcc" ? builtProgram("selfcc") : words[0],
                    .arguments = words.mid(1) + program.build +
                                 QStringList{"-w", "-o", binaryOf(contender), "-lm"}};
            });
        optimising.add(compiles);
        plain.add(compiles);
        ProcessSpec run{
            .arguments = program.work, .directory = sandbox.path(), .input = realProgramInput()};
        const auto runOf = [&](qsizetype contender) {
            run.program = binaryOf(contender);
            return run;
        };
        running.add(timeContenders("run " + program.name, runRounds, contenders.size(), runOf));
        if (!program.undo.isEmpty()) {
            run = {.arguments = program.undo, .input = require(JobContext().run(run)).output};
            running.add(timeContenders("run " + program.name + ", expanding", runRounds,
                                       contenders.size(), runOf));
        }
    }
    optimising.printMean("compiling");
    plain.printMean("compiling");
    running.printMean("running");
}

} // namespace gccai::test
