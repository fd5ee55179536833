// What a search wins in size, and what whole-program flags win with the same budget.

#include "core/tune/knobs.h"
#include "core/tune/tune_report.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/tune_subject.h"
#include "tests/support/plugin_run.h"
#include "tests/support/random_text.h"

namespace gccai::test {
namespace {

constexpr int buildsForSize = 200;

std::vector<TuneSubject::Description> sizeSubjects() {
    const QString drivers = GCC_AI_SOURCE_DIR "/tests/programs/selfcc/drivers/";
    return {{"zlib",
             "zlib",
             {},
             false,
             "gcc '" + drivers +
                 "zlib_driver.c' {objects} -o driver && "
                 "./driver c 1 <text | ./driver d 1 | cmp - text"},
            {"bzip2", "bzip2", {}, true, "{binary} <text | {binary} -d | cmp - text"},
            {"Lua", "lua5.4", {"-DLUA_USE_POSIX"}, true, "{binary} '" + drivers + "workload.lua'"},
            {"cJSON", "cjson", {}, false, {}},
            {"TinyXML-2", "tinyxml2", {}, false, {}}};
}

/// Prints each way of building beside -Os, and at the end their means.
class SizeTable {
public:
    void startProgram(const TuneSubject& subject) {
        program_ = subject.name();
        baseline_ = subject.sizeWith({"-Os"});
        printFigure(program_ + " -Os",
                    QString(".text %1, loaded %2").arg(baseline_.text).arg(baseline_.loaded));
    }

    void add(const QString& way, const SizeFigures& size) {
        changes_[way].push_back(changeOf(size.text, baseline_.text));
        printFigure(program_ + ", " + way, QString(".text %1, loaded %2")
                                               .arg(describeChange(size.text, baseline_.text),
                                                    describeChange(size.loaded, baseline_.loaded)));
    }

    void printMeans() const {
        for (const auto [way, changes] : changes_.asKeyValueRange()) {
            const double sum = std::accumulate(changes.begin(), changes.end(), 0.0);
            printFigure(
                "Mean, " + way,
                QString::asprintf(".text %+.2f%%", sum / static_cast<double>(changes.size())));
        }
    }

private:
    QString program_;
    SizeFigures baseline_;
    QMap<QString, std::vector<double>> changes_;
};

/// From -Oz, it turns up to three of Tune's own options on or off, and keeps what is smaller.
SizeFigures bestOfRandomFlags(const TuneSubject& subject) {
    QStringList options;
    for (const Knob& knob : knobsFor(Objective::Size)) {
        if (knob.action.startsWith("option=") && knob.action != "option=-Oz") {
            options.append(knob.action.section('=', 1));
        }
    }
    RandomText random(1);
    QStringList bestFlags{"-Oz"};
    SizeFigures best = subject.sizeWith(bestFlags);
    for (int build = 1; build < buildsForSize; ++build) {
        QStringList flags = bestFlags;
        for (int changes = 1 + random.below(3); changes > 0; --changes) {
            const QString& option = options[random.below(static_cast<int>(options.size()))];
            if (!flags.removeOne(option)) {
                flags.append(option);
            }
        }
        if (const SizeFigures size = subject.sizeWith(flags); size.text < best.text) {
            best = size;
            bestFlags = flags;
        }
    }
    return best;
}

} // namespace

void benchmarkTunedSize() {
    const QStringList plugin = pluginFlags(testToolchain(), {}, {.file = "tuned.policy"});
    SizeTable table;
    for (const TuneSubject::Description& description : sizeSubjects()) {
        const TuneSubject subject(description);
        table.startProgram(subject);
        const TuneSubject::Answer answer =
            subject.ask("tune",
                        {"--builds", QString::number(buildsForSize), "--policy-out", "tuned.policy",
                         "--test-cmd", subject.testCommand()},
                        "-Os");
        table.add("tuned", subject.sizeWith(QStringList{"-Os"} + plugin));
        const auto compiling = answer.json["decision"]["compile_seconds"].get<double>();
        printFigure(
            subject.name() + ", the search",
            QString::asprintf("%d builds, %.0f s, %.3f times GCC's CPU time; %s",
                              answer.json["builds"].get<int>(), answer.wallSeconds,
                              answer.cpuSeconds / compiling,
                              qUtf8Printable(stringField(answer.json["decision"], "reason"))));
    }
    table.printMeans();
}

void benchmarkSizeByFlags() {
    SizeTable table;
    for (const TuneSubject::Description& description : sizeSubjects()) {
        const TuneSubject subject(description);
        table.startProgram(subject);
        table.add("-Oz", subject.sizeWith({"-Oz"}));
        table.add("constant flags",
                  subject.sizeWith({"-Oz", "-fno-caller-saves", "-fno-move-loop-invariants"}));
        table.add("random flags", bestOfRandomFlags(subject));
    }
    table.printMeans();
}

} // namespace gccai::test
