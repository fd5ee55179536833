#include "core/tune/bench.h"

#include "core/files/file_io.h"
#include "core/tune/tune_json.h"

#include <QScopeGuard>

namespace gccai {
namespace {

/// Whatever decides a reading, apart from the policy and the workload's own files.
QString cacheFolderOf(const Baseline& baseline) {
    const TuneRequest& request = baseline.request;
    const Json identity{baseline.facts.sha256,
                        baseline.variant.sourceDigests,
                        baseline.builder->compilers(),
                        request.recipe.program,
                        request.recipe.options(),
                        request.isForSize(),
                        request.benchmarkCommand,
                        request.testCommand,
                        baseline.plugin};
    return QString("%1/tune/%2")
        .arg(request.recipe.program.workspace().cacheDirectory(),
             sha256(toJsonLine(identity)).left(16));
}

quint32 shortened(const QByteArray& fingerprint) {
    return QStringView(sha256(fingerprint)).left(8).toUInt(nullptr, 16);
}

} // namespace

Bench::Bench(const Baseline& baseline, const PolicyWriter& writer, const QString& runDirectory,
             JobContext& job)
    : baseline_(baseline), writer_(writer), job_(job),
      divergenceFolder_(runDirectory + "/divergence"),
      examiner_(baseline.request, baseline.builder->stage(), baseline.variant, job),
      cache_(cacheFolderOf(baseline), baseline.map.size()),
      compileSeconds_(baseline.compileSeconds) {}

Outcome<Reading> Bench::readBaseline() {
    if (const Outcome<> learned = examiner_.learnFromBaseline(); !learned) {
        return learned.problem();
    }
    std::vector<Reading> readings;
    for (const char* question : {"baseline", "baseline again"}) {
        const Outcome<Reading> now = readVariant(baseline_.variant, Rigour::Test);
        if (!now || !now->fault.isEmpty()) {
            return now ? failure("The baseline itself is unsteady. " + now->fault) : now.problem();
        }
        // Counts may vary a little. If they have moved further, the workload is another one.
        std::optional<Reading> earlier = cache_.find(question);
        if (earlier &&
            100 * std::abs(earlier->totals.cost() - now->totals.cost()) > now->totals.cost()) {
            cache_.clear();
            earlier.reset();
        }
        readings.push_back(earlier.value_or(*now));
        cache_.keep(question, readings.back());
    }
    for (FunctionId function = 0; function < baseline_.map.size(); ++function) {
        noise_ = std::max(noise_, std::abs(readings[0].functions[function].cost -
                                           readings[1].functions[function].cost));
    }
    return readings.front();
}

Outcome<Reading> Bench::read(const Choices& choices, Rigour rigour) {
    VariantSpec spec = writer_.specOf(choices);
    if (rigour == Rigour::Verify) {
        spec = {.policy = writer_.commented(choices), .policyName = spec.policyName};
    }
    return read(spec, rigour);
}

Outcome<Reading> Bench::read(const VariantSpec& spec, Rigour rigour) {
    if (rigour == Rigour::Verify) {
        return buildAndRead(spec, rigour);
    }
    const QByteArray question =
        (rigour == Rigour::Test ? "test\n" : "") + (spec.flags.join(' ') + spec.policy).toUtf8();
    if (std::optional<Reading> known = cache_.find(question)) {
        return *known;
    }
    Outcome<Reading> reading = buildAndRead(spec, rigour);
    if (reading && reading->fault.isEmpty()) { // A fault may have been the machine's.
        cache_.keep(question, *reading);
    }
    return reading;
}

Outcome<BuiltVariant> Bench::build(const VariantSpec& spec) {
    Outcome<BuiltVariant> variant = baseline_.builder->build(spec);
    if (variant) {
        compileSeconds_ += variant->compileSeconds;
    }
    return job_.stopRequested() ? cancellation() : std::move(variant);
}

Outcome<Reading> Bench::buildAndRead(const VariantSpec& spec, Rigour rigour) {
    const Outcome<BuiltVariant> variant = build(spec);
    if (!variant) {
        return variant.cancelled() ? Outcome<Reading>(cancellation())
                                   : Reading{.fault = variant.problem().message};
    }
    const auto discard = qScopeGuard([&variant] { VariantBuilder::discard(*variant); });
    Outcome<Reading> reading = readVariant(*variant, rigour);
    if (reading && reading->fault.isEmpty() && rigour == Rigour::Verify) {
        const Outcome<QString> finding = compareWithRebuild(spec, *variant);
        if (!finding) {
            return finding.problem();
        }
        reading->fault = *finding;
    }
    return reading;
}

Outcome<Reading> Bench::readVariant(const BuiltVariant& variant, Rigour rigour) {
    const Outcome<BinaryFacts> facts = readBinaryFacts(variant.files);
    if (!facts) {
        return facts.problem();
    }
    Reading reading = readCode(*facts);
    const auto isClean = [](const Outcome<QString>& finding) {
        return finding && finding->isEmpty();
    };
    const std::scoped_lock lock(stageMutex_);
    Outcome<QString> finding = QString();
    if (examiner_.hasWorkload() && (rigour != Rigour::Measure || !baseline_.request.isForSize())) {
        finding = runWorkload(variant, reading);
    }
    if (isClean(finding) && rigour != Rigour::Measure) {
        finding = examiner_.runTests(variant);
    }
    if (isClean(finding) && rigour == Rigour::Verify) {
        finding = examiner_.compareWithBaseline(variant, divergenceFolder_);
    }
    if (!finding) {
        return finding.problem();
    }
    reading.fault = *finding;
    return reading;
}

Reading Bench::readCode(const BinaryFacts& facts) const {
    const ProgramMap& map = baseline_.map;
    Reading reading{.totals = {.textBytes = facts.textBytes, .loadedBytes = facts.loadedBytes},
                    .functions = std::vector<FunctionReading>(map.size())};
    // Of the names that share some code, rules act on the one that GCC compiled.
    QHash<QString, FunctionId> compiledAs;
    for (const auto [alias, owner] : facts.aliases.asKeyValueRange()) {
        const std::optional<FunctionId> function = map.find(alias);
        const std::optional<FunctionId> named = map.find(owner);
        if (function && map[*function].hasOwnCode && !(named && map[*named].hasOwnCode)) {
            compiledAs.insert(owner, *function);
        }
    }
    for (const auto [symbol, code] : facts.functions.asKeyValueRange()) {
        if (const std::optional<FunctionId> function =
                compiledAs.contains(symbol) ? compiledAs[symbol] : map.find(symbol)) {
            reading.functions[*function] = {code.bytes, code.bytes, shortened(code.fingerprint)};
        }
    }
    return reading;
}

Outcome<QString> Bench::runWorkload(const BuiltVariant& variant, Reading& reading) {
    const bool countsInstructions = !baseline_.request.isForSize();
    const Outcome<VariantExaminer::Run> run = examiner_.runWorkload(variant, countsInstructions);
    if (!run) {
        return run.problem();
    }
    const Measurement& measurement = run->measurement;
    if (!countsInstructions) {
        reading.totals.cpuSeconds = inSeconds(measurement.process.cpuTime);
        return run->finding;
    }
    reading.totals.instructions = measurement.counters.value("instructions");
    for (FunctionReading& function : reading.functions) {
        function.cost = 0;
    }
    for (const auto [symbol, count] : measurement.instructionsBySymbol.asKeyValueRange()) {
        if (const std::optional<FunctionId> function = baseline_.map.find(symbol)) {
            reading.functions[*function].cost += count;
        }
    }
    return run->finding;
}

Outcome<QString> Bench::compareWithRebuild(const VariantSpec& spec, const BuiltVariant& variant) {
    const Outcome<BuiltVariant> again = build(spec);
    if (!again) {
        return again.problem();
    }
    const bool isSame = digestsOf(variant.files).values() == digestsOf(again->files).values();
    VariantBuilder::discard(*again);
    return QString(isSame ? "" : "Built again, the program has other bytes.");
}

} // namespace gccai
