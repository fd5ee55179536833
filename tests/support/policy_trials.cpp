#include "tests/support/policy_trials.h"

#include "core/policy/gate_survey.h"
#include "core/tune/knobs.h"
#include "plugin/policy/option_list.h"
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

QString randomOption(RandomText& random) {
    static const QMap<QString, QStringList> values{
        {"-fira-algorithm=", {"CB", "priority"}},
        {"-fira-region=", {"one", "all", "mixed"}},
        {"-freorder-blocks-algorithm=", {"simple", "stc"}},
        {"-fvect-cost-model=", {"unlimited", "dynamic", "cheap", "very-cheap"}}};
    static const QStringList parameters{"case-values-threshold",
                                        "early-inlining-insns",
                                        "fsm-scale-path-stmts",
                                        "gcse-cost-distance-ratio",
                                        "inline-min-speedup",
                                        "ira-loop-reserved-regs",
                                        "ira-max-loops-num",
                                        "iv-consider-all-candidates-bound",
                                        "jump-table-max-growth-ratio-for-size",
                                        "large-function-growth",
                                        "large-stack-frame",
                                        "lim-expensive",
                                        "loop-invariant-max-bbs-in-loop",
                                        "lra-max-considered-reload-pseudos",
                                        "max-completely-peel-times",
                                        "max-inline-insns-auto",
                                        "max-pending-list-length",
                                        "max-sched-ready-insns",
                                        "max-unroll-times",
                                        "min-crossjump-insns",
                                        "min-vect-loop-bound",
                                        "sched-mem-true-dep-cost",
                                        "sink-frequency-threshold",
                                        "tracer-max-code-growth",
                                        "vect-max-version-for-alias-checks"};
    const auto oneOf = [&random](const auto& choices) {
        return choices[random.below(static_cast<int>(choices.size()))];
    };
    const QString flag = QString::fromUtf8(oneOf(policy::allowedFlags()));
    switch (random.below(8)) {
    case 0:
        return QString::fromUtf8(oneOf(policy::allowedLevels()));
    case 1:
        return QString::fromUtf8(oneOf(policy::allowedOneWayFlags()));
    case 2:
        return QString("--param=%1=%2").arg(oneOf(parameters)).arg(1 + random.below(10));
    default:
        if (values.contains(flag)) {
            return flag + oneOf(values[flag]);
        }
        return random.below(2) == 0 ? flag : "-fno-" + flag.mid(2);
    }
}

QString randomActions(RandomText& random) {
    const auto size = [&random] {
        return QString("basic_blocks%1%2")
            .arg(random.below(2) == 0 ? '<' : '>')
            .arg(random.below(30));
    };
    const auto choice = [&random] { return random.below(2) == 0 ? "never" : "always"; };
    QStringList rules;
    for (int count = random.below(60); count > 0; --count) {
        rules << "option=" + randomOption(random) + (random.below(2) == 0 ? " if " + size() : "");
    }
    // What a search would try, in heaps as large as it makes them.
    static const std::vector<Knob> knobs = knobsFor(Objective::Time);
    for (int count = random.below(30); count > 0; --count) {
        const Knob& knob = knobs[random.below(static_cast<int>(knobs.size()))];
        rules << (knob.action.startsWith("option=") ? knob.action + " if " + size() : "");
    }
    // Inlining every large function would take GCC minutes.
    for (int count = random.below(4); count > 0; --count) {
        rules << QString("inline=%1 if gimple_statements<80 && ").arg(choice()) + size()
              << QString("inline=%1 if gimple_statements<300 && call==%2")
                     .arg(choice())
                     .arg(1 + random.below(3))
              << QString("unroll=%1 if loop==%2").arg(1 + random.below(5)).arg(1 + random.below(6))
              << QString("vectorize=%1 if loop>%2").arg(choice()).arg(random.below(6));
    }
    return rules.join('\n') + '\n';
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
    const int percent = std::array{0, 5, 20, 50, 90}[random.below(5)];
    QString text =
        "# random\n" + (percent == 0 || random.below(3) > 0 ? randomActions(random) : "");
    for (const policy::PassInfo& pass : passes) {
        if (pass.allowed && random.below(100) < percent) {
            const QString condition = QString(" if basic_blocks%1%2")
                                          .arg(random.below(2) == 0 ? '<' : '>')
                                          .arg(random.below(30));
            text += "disable_pass=" + QString::fromStdString(pass.dumpName) +
                    (random.below(3) == 0 ? condition : "") + '\n';
        }
    }
    static const QString shipped =
        require(readPolicyFile(GCC_AI_SOURCE_DIR "/resources/policies/size.policy"));
    return text + (random.below(3) == 0 ? shipped : "");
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
