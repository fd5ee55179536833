#include "tests/support/policy_trials.h"

#include "core/policy/gate_survey.h"
#include "tests/support/plugin_run.h"

namespace gccai::test {
namespace {

constexpr int policiesForEachProgram = 3;

/// Nothing if the program runs too long, as some of Csmith's do.
std::optional<QString> changeInCsmithProgram(int seed) {
    static const QList<QStringList> levels{{"-O2"}, {"-O3"},          {"-Os"},
                                           {"-O1"}, {"-O2", "-flto"}, {"-O2", "-g"}};
    const Sandbox sandbox;
    sandbox.write("a.c", sandbox.run("csmith", {"--seed", QString::number(seed)}).output);
    const QStringList& level = levels[seed % levels.size()];
    const QStringList build = level + QStringList{"-w", "-I/usr/include/csmith", "a.c"};
    const QString expected = behaviourUnder({}, sandbox, build);
    if (!expected.contains("checksum = ")) {
        return expected.contains("time limit") ? std::nullopt : std::optional(expected);
    }
    RandomText random(seed);
    const PassCatalog passes = passCatalog(level);
    for (int trial = 0; trial < policiesForEachProgram; ++trial) {
        const QString policy = randomPolicy(random, passes);
        if (const QString actual = behaviourUnder(policy, sandbox, build); actual != expected) {
            return QString("seed %1 at %2: %3\n%4")
                .arg(QString::number(seed), level.join(' '), actual, policy);
        }
    }
    return QString();
}

} // namespace

PassCatalog passCatalog(const QStringList& flags) {
    const Sandbox sandbox;
    const Program program{
        .project = sandbox.write("a.c", "int x;"), .compiler = testCompiler(), .flags = flags};
    JobContext job;
    return require(surveyGates({.program = program}, {}, {}, job)).passes;
}

QString randomPolicy(RandomText& random, const PassCatalog& passes) {
    const int percent = std::array{5, 20, 50, 90}[random.below(4)];
    QString text = "# random\n";
    for (const policy::PassInfo& pass : passes) {
        if (pass.allowed && random.below(100) < percent) {
            const QString condition = QString(" if basic_blocks%1%2")
                                          .arg(random.below(2) == 0 ? '<' : '>')
                                          .arg(random.below(30));
            text += "disable_pass=" + QString::fromStdString(pass.dumpName) +
                    (random.below(3) == 0 ? condition : "") + '\n';
        }
    }
    return text;
}

QString behaviourUnder(const QString& policy, const Sandbox& sandbox, const QStringList& arguments,
                       const QStringList& programArguments) {
    const QStringList plugin =
        pluginFlags(testToolchain(), {}, {.file = sandbox.write("policy", policy.toUtf8())});
    const ProcessResult build =
        sandbox.run(testCompiler(), (policy.isEmpty() ? QStringList() : plugin) + arguments +
                                        QStringList{"-o", "program"});
    if (!build.succeeded()) {
        return "does not build: " + build.errors.left(1000);
    }
    const ProcessResult run =
        require(JobContext().run({.program = sandbox.path("program"),
                                  .arguments = programArguments,
                                  .directory = sandbox.path(),
                                  .timeLimit = std::chrono::seconds(policy.isEmpty() ? 2 : 120)}));
    return run.describeEnding() + ": " + run.output;
}

QStringList csmithChanges(int firstSeed, int count) {
    std::vector<std::optional<QString>> results(count);
    JobContext().forEachInParallel(count, 0, [&](std::size_t index) {
        results[index] = changeInCsmithProgram(firstSeed + static_cast<int>(index));
    });
    std::erase(results, std::nullopt);
    qInfo("%zu of %d programs end in time; each ran under %d policies", results.size(), count,
          policiesForEachProgram);
    QStringList changes;
    for (const std::optional<QString>& result : results) {
        changes.append(*result);
    }
    changes.removeAll({});
    return std::ssize(results) < count / 2 ? QStringList{"too few programs end"} : changes;
}

} // namespace gccai::test
