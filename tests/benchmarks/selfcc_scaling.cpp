// How selfcc's time and memory grow with the source.

#include "core/files/file_io.h"
#include "core/jobs/peak_memory.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/real_programs.h"

namespace gccai::test {
namespace {

struct Cost {
    double seconds = 0;
    double mebibytes = 0;
    double instructions = 0; // Unlike time, they do not depend on what fits in the caches.
};

Cost costOfCompiling(const Sandbox& sandbox, const QStringList& arguments) {
    constexpr int rounds = 5;
    const ProcessSpec spec{.program = builtProgram("selfcc"),
                           .arguments = arguments + QStringList{"-w", "-o", "program"},
                           .directory = sandbox.path()};
    const ProcessResult measured = require(runMeasuringMemory(spec, JobContext()));
    if (!measured.succeeded() || !measured.peakMemoryBytes) {
        qFatal("%s", measured.errors.constData());
    }
    std::vector<double> seconds(rounds);
    std::ranges::generate(seconds,
                          [&spec] { return inSeconds(require(JobContext().run(spec)).cpuTime); });
    const ProcessResult counted =
        sandbox.run("valgrind", QStringList{"--tool=cachegrind", "--cache-sim=no", spec.program} +
                                    spec.arguments);
    return {middleOf(seconds), static_cast<double>(*measured.peakMemoryBytes) / mebibyte,
            static_cast<double>(instructionsByCachegrind(counted))};
}

/// A source is `start`, then `piece` again and again with its number for `#`, then `end`.
struct Shape {
    const char* name;
    const char* start;
    const char* piece;
    const char* end;

    [[nodiscard]] QByteArray source(int pieces) const {
        QByteArray text = QByteArray("int data[64]; int rand(void);\n") + start;
        for (int number = 1; number <= pieces; ++number) {
            text += QByteArray(piece)
                        .replace("#-1", QByteArray::number(number - 1))
                        .replace('#', QByteArray::number(number));
        }
        return text + QByteArray(end).replace('#', QByteArray::number(pieces));
    }
};

constexpr auto startOfMain = "int main(int n, char** v) { int a = n, b = 2, c = rand();\n";
constexpr auto endOfMain = "return a + b + c; }";

constexpr std::array shapes{
    Shape{"many functions", "int f0(int n) { return n; }\n",
          "int f#(int n) { int s = #; for (int i = 0; i < n; i++) s += data[i] * n;"
          " return s > 9 ? f#-1(s) + 1 : rand(); }\n",
          "int main(int n, char** v) { return f#(n); }"},
    Shape{"one straight function", startOfMain,
          "a += data[b & 63] * #; b ^= a >> 3; data[c & 63] = b; c += rand();\n", endOfMain},
    Shape{"one function of branches", startOfMain,
          "if (a > # && data[b & 63]) { b += rand(); } else if (c == #) return b; else a ^= c;\n",
          endOfMain},
    Shape{"one function of gotos", startOfMain, "if (rand() == #) goto out; a += b * #;\n",
          "out: return a + b + c; }"},
    Shape{"one function of loops", startOfMain,
          "for (int i = 0; i < n; i++) { int t = data[i] * a; if (t > #) b += t; c ^= b; }\n",
          endOfMain},
    Shape{"one switch",
          "int main(int n, char** v) { int a = n, b = 2, c = 3;\n"
          "while (n--) switch (rand()) {\n",
          "case #: a += b * #; if (a & 1) c ^= rand(); break;\n", "} return a + b + c; }"}};

} // namespace

void benchmarkSelfccScaling() {
    constexpr int fewPieces = 2000;
    const Sandbox sandbox;
    for (const QString level : {"-O2", "-O0"}) {
        for (const Shape& shape : shapes) {
            const Cost small =
                costOfCompiling(sandbox, {level, sandbox.write("a.c", shape.source(fewPieces))});
            const Cost large = costOfCompiling(
                sandbox, {level, sandbox.write("a.c", shape.source(10 * fewPieces))});
            printFigure(QString("selfcc %1, %2 times 10").arg(level, shape.name),
                        QString::asprintf(
                            "instructions x%.1f, time x%.1f to %.2f s, memory x%.1f to %.0f MiB",
                            large.instructions / small.instructions, large.seconds / small.seconds,
                            large.seconds, large.mebibytes / small.mebibytes, large.mebibytes));
        }
        const Cost sqlite = costOfCompiling(sandbox, sqliteProgram().build << level);
        printFigure("selfcc " + level + ", SQLite",
                    QString::asprintf("%.0f MiB", sqlite.mebibytes));
    }
}

} // namespace gccai::test
