#include "core/lab/lab_report.h"

#include "core/files/csv.h"
#include "core/lab/lab_json.h"
#include "core/stats/paired.h"

namespace gccai {
namespace {

QStringList variantNames(const Experiment& experiment) {
    QStringList names{pureName, controlName};
    for (const Candidate& candidate : experiment.request().candidates) {
        names.append(candidate.name);
    }
    return names;
}

QString megabytes(std::optional<qint64> bytes) {
    return bytes.value_or(0) > 0 ? QString::asprintf("%.1f MB", static_cast<double>(*bytes) / 1e6)
                                 : "";
}

QString typicalValue(const Experiment& experiment, const QString& variant) {
    std::vector<double> values;
    for (const Sample& sample : experiment.samples.value(variant)) {
        if (sample.phase != Phase::WarmUp) {
            values.push_back(sample.value);
        }
    }
    if (values.empty()) {
        return {};
    }
    return experiment.request().objective == Objective::Time
               ? QString::asprintf("%.2f ms", 1000 * median(values))
               : QLocale(QLocale::English).toString(qRound64(median(values)));
}

void writeHeadings(CsvWriter& csv, const QStringList& headings) {
    for (const QString& heading : headings) {
        csv.text(heading);
    }
    csv.endRow();
}

} // namespace

QString describeDelta(const Estimate& estimate) {
    if (estimate.pairs == 0) {
        return {};
    }
    const QString middle = QString::asprintf("%+.2f%%", estimate.median);
    return estimate.high - estimate.low < 0.005
               ? middle
               : middle + QString::asprintf(" [%+.2f, %+.2f]", estimate.low, estimate.high);
}

QString describeVerdict(const Experiment& experiment, const Estimate& estimate) {
    if (estimate.verdict == Verdict::Undecided) {
        return estimate.detail.isEmpty() ? "undecided" : estimate.detail;
    }
    if (estimate.verdict == Verdict::WithinNoise && estimate.detail == "exact") {
        return "within the margin";
    }
    QString words = verdictName(estimate.verdict).replace('-', ' ');
    for (const PromotionCheck& check : experiment.checks) {
        if (check.variant == estimate.variant && !check.passed) {
            return words + ", but failed the " + check.check + " check";
        }
    }
    const bool isPromoted = experiment.decision && experiment.decision->winner == estimate.variant;
    return isPromoted ? words + ", promoted" : words;
}

QString describeSensitivity(const Experiment& experiment) {
    const std::optional<Sensitivity>& sensitivity = experiment.analysis.sensitivity;
    if (!sensitivity) {
        return {};
    }
    return QString::asprintf(
        "This run could have seen an effect of about %.1f%%; %d runs would see %.1f%%.",
        sensitivity->detectable, sensitivity->moreRuns, sensitivity->detectableWithMore);
}

QString describeDecision(const Experiment& experiment) {
    const std::optional<Decision>& decision = experiment.decision;
    if (!decision) {
        return "No decision: the run ended early.";
    }
    return (decision->promoted ? "Promoted: " : "Not promoted: ") + decision->reason +
           (decision->policyOut.isEmpty() ? "" : "\nThe policy is in " + decision->policyOut);
}

std::vector<Estimate> estimatesOf(const Experiment& experiment) {
    std::vector<Estimate> estimates = experiment.analysis.variants;
    if (experiment.analysis.controlCopy) {
        estimates.push_back(*experiment.analysis.controlCopy);
    }
    return estimates;
}

QList<QStringList> costTable(const Experiment& experiment) {
    QList<QStringList> rows{
        {"Variant", "SHA-256", ".text", "Loaded", "Compile", "Compile peak", "Run", "Run peak"}};
    for (const QString& name : variantNames(experiment)) {
        if (const auto build = experiment.builds.find(name); build != experiment.builds.end()) {
            rows.append({name, build->sha256.left(12), QString::number(build->textBytes),
                         QString::number(build->loadedBytes),
                         QString::asprintf("%.2f s", build->compileSeconds),
                         megabytes(build->compilePeakBytes), typicalValue(experiment, name),
                         megabytes(experiment.peakBytes.value(name))});
        }
    }
    return rows;
}

QStringList differencesInSetUp(const Experiment& one, const Experiment& other) {
    QStringList sentences;
    const auto compare = [&](const char* sentence, const auto& of) {
        if (of(one) != of(other)) {
            sentences.append(sentence);
        }
    };
    compare("They measure different things.",
            [](const Experiment& run) { return run.request().metric(); });
    compare("Their workloads differ.",
            [](const Experiment& run) { return run.request().benchmarkCommand; });
    compare("Their sources differ.",
            [](const Experiment& run) { return run.builds[controlName].sourceDigests; });
    compare("Their flags differ.",
            [](const Experiment& run) { return run.request().recipe.program.flags; });
    compare("They are built differently.", [](const Experiment& run) {
        const BuildRecipe& recipe = run.request().recipe;
        return QStringList{recipe.command, recipe.binary, recipe.mainFile};
    });
    compare("Their compilers differ.",
            [](const Experiment& run) { return Json(run.plan.compilers); });
    return sentences;
}

QByteArray verdictsAsCsv(const Experiment& experiment) {
    CsvWriter csv;
    writeHeadings(csv, {"variant", "verdict", "pairs", "median_percent", "low_percent",
                        "high_percent", "sha256", "detail"});
    for (const Estimate& estimate : estimatesOf(experiment)) {
        csv.text(estimate.variant);
        csv.text(verdictName(estimate.verdict));
        csv.number(estimate.pairs);
        for (const double delta : {estimate.median, estimate.low, estimate.high}) {
            estimate.pairs > 0 ? csv.number(delta) : csv.text({});
        }
        csv.text(experiment.builds[estimate.variant].sha256);
        csv.text(estimate.detail);
        csv.endRow();
    }
    return csv.bytes();
}

QByteArray samplesAsCsv(const Experiment& experiment) {
    CsvWriter csv;
    writeHeadings(
        csv, {"variant", "phase", "cycle", "position", "value", "cpu_seconds", "wall_seconds"});
    for (const std::vector<Sample>& lane : experiment.samples) {
        for (const Sample& sample : lane) {
            csv.text(sample.variant);
            csv.text(Json(sample.phase).get<QString>());
            for (const double number : {double(sample.cycle), double(sample.position), sample.value,
                                        sample.cpuSeconds, sample.wallSeconds}) {
                csv.number(number);
            }
            csv.endRow();
        }
    }
    return csv.bytes();
}

Json experimentAsJson(const Experiment& experiment) {
    const auto buildOf = [&experiment](const QString& name) {
        Json build =
            experiment.builds.contains(name) ? Json(experiment.builds[name]) : Json::object();
        build.erase("variant");
        build["peak_bytes"] =
            experiment.peakBytes.contains(name) ? Json(experiment.peakBytes[name]) : Json();
        return build;
    };
    Json json{{"schema", labSchema},
              {"run", experiment.run.directory},
              {"request", experiment.request()}};
    json.update(Json(experiment.analysis));
    for (Json& variant : json["variants"]) {
        variant.update(buildOf(stringField(variant, "name")));
    }
    json.update({{"pure", buildOf(pureName)},
                 {"control", buildOf(controlName)},
                 {"neutrality", experiment.neutrality},
                 {"checks", experiment.checks},
                 {"decision", experiment.decision},
                 {"notes", experiment.notes}});
    return json;
}

} // namespace gccai
