// How many programs with planted mistakes are repaired, beside GCC's and Clang's own fix-its.

#include "core/files/file_io.h"
#include "core/toolchain/diagnostic.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/planted_mistakes.h"
#include "tests/support/sandbox.h"

#include <QDir>

namespace gccai::test {
namespace {

constexpr int copiesOfEachProgram = 15;
constexpr int fixItRounds = 5;
constexpr int drawsForAKind = 12;

struct RepairTally {
    int programs = 0;
    int compile = 0;
    int behave = 0;
};

class Exercise {
public:
    explicit Exercise(const QFileInfo& file)
        : file_(file), name_(file.fileName()), bytes_(require(readFile(file.filePath()))),
          isCxx_(file.suffix() != "c") {
        sandbox_.write(name_, bytes_);
        expected_ = behaviour().value();
    }

    [[nodiscard]] bool isOfAboutAHundredLinesOfC() const {
        return !isCxx_ && std::abs(bytes_.count('\n') - 100) <= 25;
    }

    /// Each mistake is on a line of its own, and would by itself stop the build.
    std::pair<QByteArray, QStringList> broken(int mistakes, RandomText& random) const {
        const LineIndex lines(bytes_);
        ByteEdits edits;
        QStringList kinds;
        while (kinds.size() < mistakes) {
            const QString kind = drawKindOfMistake(random);
            for (int draw = 0; draw < drawsForAKind; ++draw) {
                const ByteEdits more =
                    drawMistake(kind, bytes_, isCxx_ ? Dialect::Cxx : Dialect::C, random).edits;
                const auto sharesLine = [&](const ByteEdit& edit) {
                    return lines.lineOf(edit.begin) == lines.lineOf(more.front().begin);
                };
                ByteEdits all = edits;
                all.insert(all.end(), more.begin(), more.end());
                if (!more.empty() && std::ranges::none_of(edits, sharesLine) &&
                    applyEdits(bytes_, all) && isRejected(*applyEdits(bytes_, more))) {
                    edits = all;
                    kinds << kind;
                    break;
                }
            }
        }
        const QByteArray result = *applyEdits(bytes_, edits);
        return kinds.size() == 1 || isRejected(result) ? std::pair(result, kinds)
                                                       : broken(mistakes, random);
    }

    /// Returns the time that it took, in plain compiles of the original.
    double repairOurselves(const QByteArray& broken) const {
        sandbox_.write(name_, bytes_);
        const ProcessResult plain = sandbox_.run(compiler(), {"-c", name_});
        sandbox_.write(name_, broken);
        const ProcessResult repair = sandbox_.runCli(
            {"repair", name_, "--offline", "--apply", "--compiler", testCompiler()});
        return inSeconds(repair.wallTime) / inSeconds(plain.wallTime);
    }

    void applyGccFixIts(QByteArray bytes) const {
        for (int round = 0; round < fixItRounds; ++round) {
            sandbox_.write(name_, bytes);
            const LineIndex lines(bytes);
            ByteEdits taken;
            for (const Diagnostic& diagnostic : parseDiagnostics(
                     sandbox_.run(compiler(), {"-fsyntax-only", structuredDiagnosticsFlag, name_})
                         .errors,
                     sandbox_.path())) {
                ByteEdits edits = taken;
                for (const FixIt& fixIt : diagnostic.fixIts) {
                    edits.push_back({lines.placeOf(fixIt.line, fixIt.column),
                                     lines.placeOf(fixIt.nextLine, fixIt.nextColumn),
                                     fixIt.text.toUtf8()});
                }
                taken = applyEdits(bytes, edits) ? edits : taken;
            }
            if (taken.empty()) {
                break;
            }
            bytes = *applyEdits(bytes, taken);
        }
        sandbox_.write(name_, bytes);
    }

    void applyClangFixIts(QByteArray bytes) const {
        sandbox_.write(name_, bytes);
        for (int round = 0; round < fixItRounds; ++round) {
            sandbox_.run("clang", {"-fsyntax-only", "-ferror-limit=0",
                                   isCxx_ ? "-std=gnu++17" : "-std=gnu17", "-Xclang", "-fixit",
                                   "-Xclang", "-fix-what-you-can", name_});
            if (std::exchange(bytes, sandbox_.read(name_)) == sandbox_.read(name_)) {
                break;
            }
        }
    }

    /// Of the file as it is now.
    [[nodiscard]] RepairTally judge() const {
        const std::optional<QByteArray> now = behaviour();
        return {1, now ? 1 : 0, now == expected_ ? 1 : 0};
    }

private:
    [[nodiscard]] QString compiler() const {
        return isCxx_ ? testCompiler().replace("gcc", "g++") : testCompiler();
    }

    [[nodiscard]] bool isRejected(const QByteArray& bytes) const {
        sandbox_.write(name_, bytes);
        const ProcessResult result = sandbox_.run(compiler(), {"-fsyntax-only", name_});
        return !result.succeeded() ||
               (result.errors.contains("implicit declaration") && !behaviour());
    }

    /// Its output and its ending; nothing if it does not compile and link.
    [[nodiscard]] std::optional<QByteArray> behaviour() const {
        if (!sandbox_.run(compiler(), {"-w", name_, "-o", "program", "-lm"}).succeeded()) {
            return std::nullopt;
        }
        const Outcome<QByteArray> input =
            readFile(file_.dir().filePath(file_.completeBaseName() + ".in"));
        const ProcessResult result =
            require(JobContext().run({.program = sandbox_.path("program"),
                                      .directory = sandbox_.path(),
                                      .input = input ? *input : QByteArray(),
                                      .timeLimit = std::chrono::seconds(2),
                                      .outputLimit = mebibyte}));
        return result.output + result.describeEnding().toUtf8();
    }

    Sandbox sandbox_;
    QFileInfo file_;
    QString name_;
    QByteArray bytes_;
    bool isCxx_;
    QByteArray expected_;
};

} // namespace

void benchmarkRepair() {
    const QDir folder(
        qEnvironmentVariable("GCC_AI_EXERCISES", GCC_AI_SOURCE_DIR "/tests/programs/exercises"));
    RandomText random(1);
    QMap<QString, RepairTally> tallies;
    const auto count = [&tallies](const QStringList& groups, const RepairTally& one) {
        for (const QString& group : groups) {
            RepairTally& tally = tallies[group];
            tally = {tally.programs + 1, tally.compile + one.compile, tally.behave + one.behave};
        }
    };
    std::vector<double> times;
    for (const QFileInfo& file : folder.entryInfoList({"*.c", "*.cpp"})) {
        const Exercise exercise(file);
        for (int copy = 0; copy < copiesOfEachProgram; ++copy) {
            const auto [broken, kinds] = exercise.broken(1 + copy % 3, random);
            const double time = exercise.repairOurselves(broken);
            if (exercise.isOfAboutAHundredLinesOfC()) {
                times.push_back(time);
            }
            count({"ours", "ours, ." + file.suffix(), QString("ours, %1 planted").arg(kinds.size()),
                   "ours, with " + kinds.first() + " first"},
                  exercise.judge());
            exercise.applyGccFixIts(broken);
            count({"GCC's fix-its"}, exercise.judge());
            exercise.applyClangFixIts(broken);
            count({"Clang's fix-its"}, exercise.judge());
        }
    }
    for (auto tally = tallies.begin(); tally != tallies.end(); ++tally) {
        const double percent = 100.0 / tally->programs;
        printFigure("repair: " + tally.key(),
                    QString("%1 programs; %2% compile, %3% behave as before")
                        .arg(tally->programs)
                        .arg(percent * tally->compile, 0, 'f', 1)
                        .arg(percent * tally->behave, 0, 'f', 1));
    }
    if (std::ranges::sort(times); !times.empty()) {
        printFigure("repair: time, C of 75 to 125 lines",
                    QString("%1 repairs; median %2 plain compiles, 90th percentile %3")
                        .arg(times.size())
                        .arg(times[times.size() / 2], 0, 'f', 1)
                        .arg(times[times.size() * 9 / 10], 0, 'f', 1));
    }
}

} // namespace gccai::test
