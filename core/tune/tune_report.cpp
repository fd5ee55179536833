#include "core/tune/tune_report.h"

#include "core/files/wording.h"
#include "core/tune/tune_json.h"

namespace gccai {
namespace {

QStringList totalsRow(const QString& name, const Totals& totals, const Totals& baseline) {
    QStringList row{name};
    if (totals.instructions) {
        row << groupedDigits(totals.cost()) << describeChange(totals.cost(), baseline.cost());
    }
    return row << groupedDigits(totals.textBytes)
               << describeChange(totals.textBytes, baseline.textBytes)
               << groupedDigits(totals.loadedBytes)
               << describeChange(totals.loadedBytes, baseline.loadedBytes);
}

QString describeBetterLevel(const Tuning& tuning) {
    for (const TuneReference& reference : tuning.references) {
        if (reference.totals.cost() < tuning.bestTotals().cost()) {
            return QString(" %1 alone does better. Tune again on top of it.").arg(reference.level);
        }
    }
    return {};
}

QString describeSpending(const Tuning& tuning) {
    const auto cached = std::ranges::count(tuning.steps, true, &TuneStep::isFromCache);
    QString text = counted(std::ssize(tuning.steps), "build");
    text += cached > 0 ? QString(", %1 of them from the cache").arg(cached) : QString();
    if (tuning.decision) {
        text += QString(", in %1 s; GCC used %2 s of CPU time")
                    .arg(tuning.decision->wallSeconds, 0, 'f', 1)
                    .arg(tuning.decision->compileSeconds, 0, 'f', 1);
    }
    return text + '.';
}

} // namespace

double changeOf(qint64 cost, qint64 baseline) {
    return baseline == 0
               ? 0
               : 100 * static_cast<double>(cost - baseline) / static_cast<double>(baseline);
}

QString describeChange(qint64 cost, qint64 baseline) {
    return cost == baseline ? "0%" : QString::asprintf("%+.2f%%", changeOf(cost, baseline));
}

QString costName(const TuneRequest& request) {
    return request.isForSize() ? ".text bytes" : "instructions";
}

QString describeBestChange(const Tuning& tuning) {
    return describeChange(tuning.bestTotals().cost(), tuning.baseline->totals.cost());
}

QList<FunctionId> functionsByGain(const Tuning& tuning) {
    const auto gainOf = [&tuning](FunctionId function) {
        return tuning.baseline->functions[function].cost - tuning.bestCostOf(function);
    };
    QList<FunctionId> functions(tuning.baseline ? std::ssize(tuning.baseline->functions) : 0);
    std::iota(functions.begin(), functions.end(), 0);
    functions.removeIf([&gainOf](FunctionId function) { return gainOf(function) <= 0; });
    std::ranges::stable_sort(functions, std::greater(), gainOf);
    return functions;
}

QString describeFunctionChange(const Tuning& tuning, FunctionId function) {
    const qint64 before = tuning.baseline->functions[function].cost;
    const qint64 after = tuning.bestCostOf(function);
    if ((before == 0) == (after == 0)) {
        return describeChange(after, before);
    }
    return after == 0 ? "inlined" : "no longer inlined";
}

QString describeFunction(const Tuning& tuning, FunctionId function) {
    const SurveyedFunction& surveyed = tuning.baseline->functions[function];
    return QString("%1: from %2 to %3 (%4).")
        .arg(surveyed.signature, groupedDigits(surveyed.cost),
             describeCost(tuning.bestCostOf(function), tuning.request().objective),
             describeFunctionChange(tuning, function));
}

QString describeTreemap(const Tuning& tuning) {
    return QString("Functions by %1. Green gained, red lost, and purple moved through inlining.")
        .arg(costName(tuning.request()));
}

QString describeResult(const Tuning& tuning) {
    const int rules = tuning.checkpoints.empty() ? 0 : tuning.checkpoints.back().rules;
    return QString("With %1, %2 go from %3 to %4: %5.")
        .arg(counted(rules, "rule"), costName(tuning.request()),
             groupedDigits(tuning.baseline->totals.cost()),
             groupedDigits(tuning.bestTotals().cost()), describeBestChange(tuning));
}

QString describeOutcome(const Tuning& tuning) {
    if (!tuning.decision) {
        return tuning.checkpoints.empty() ? "No result yet."
                                          : "Best so far, not verified. " + describeResult(tuning);
    }
    const TuneDecision& decision = *tuning.decision;
    if (!decision.isAccepted) {
        return "No policy. " + decision.reason + describeBetterLevel(tuning);
    }
    const QString written = decision.policyOut.isEmpty() ? "" : " Written to " + decision.policyOut;
    return decision.reason + describeBetterLevel(tuning) + written;
}

QString describeExclusion(const TuneExclusion& exclusion) {
    return QString("Excluded %1 in %2%3. %4\nThe reproducer is in %5")
        .arg(exclusion.action, exclusion.function,
             exclusion.isEverywhere ? ", and now in every function" : "", exclusion.fault,
             exclusion.reproducer);
}

QString describeStaleRules(const std::vector<StaleRule>& stale) {
    constexpr qsizetype mostNamed = 12;
    QStringList functions;
    for (const StaleRule& rule : stale) {
        functions.append(rule.function + (rule.isGone ? " (gone)" : ""));
    }
    functions.removeDuplicates();
    if (functions.size() > mostNamed) {
        functions = functions.first(mostNamed)
                    << QString("and %1 more").arg(functions.size() - mostNamed);
    }
    return stale.empty() ? QString()
                         : QString("Stale: %1, for functions that have changed: %2.")
                               .arg(counted(std::ssize(stale), "rule"), functions.join(", "));
}

QStringList remarksOn(const Tuning& tuning) {
    QStringList remarks = tuning.notes;
    if (tuning.baseline && !tuning.request().earlierFile.isEmpty()) {
        remarks << (tuning.baseline->stale.empty() ? "No rule is stale."
                                                   : describeStaleRules(tuning.baseline->stale));
    }
    for (const TuneExclusion& exclusion : tuning.exclusions) {
        remarks << describeExclusion(exclusion);
    }
    if (tuning.decision) {
        remarks << tuning.decision->checks.join(' ');
    }
    if (tuning.baseline) {
        remarks << describeSpending(tuning);
    }
    remarks.removeAll({});
    return remarks;
}

QString summariseTuning(const Tuning& tuning) {
    const QString objective = objectiveName(tuning.request().objective);
    const bool isAccepted = tuning.decision && tuning.decision->isAccepted;
    return objective + ": " +
           (isAccepted ? describeBestChange(tuning) + ' ' + costName(tuning.request())
                       : "no policy");
}

QList<QStringList> totalsTable(const Tuning& tuning) {
    if (!tuning.baseline) {
        return {};
    }
    const Totals& baseline = tuning.baseline->totals;
    QStringList heading{"Build"};
    heading << (baseline.instructions ? QStringList{"Instructions", "Change"} : QStringList());
    QList<QStringList> rows{heading << ".text"
                                    << "Change"
                                    << "Loaded"
                                    << "Change",
                            totalsRow("baseline", baseline, baseline)};
    for (const TuneReference& reference : tuning.references) {
        rows.append(totalsRow(reference.level, reference.totals, baseline));
    }
    rows.append(totalsRow("tuned", tuning.bestTotals(), baseline));
    return rows;
}

Json tuningAsJson(const Tuning& tuning) {
    Json json{{"schema", tuneSchema},
              {"run", tuning.run.directory},
              {"request", tuning.request()},
              {"references", tuning.references},
              {"builds", tuning.steps.size()},
              {"cached_builds", std::ranges::count(tuning.steps, true, &TuneStep::isFromCache)},
              {"exclusions", tuning.exclusions},
              {"notes", tuning.notes},
              {"decision", tuning.decision}};
    if (tuning.baseline) {
        json["baseline"] = tuning.baseline->totals;
        json["best"] = tuning.bestTotals();
        json["best_policy"] = tuning.bestPolicy();
        json["stale_rules"] = tuning.baseline->stale;
        Json& functions = json["functions"] = tuning.baseline->functions;
        for (FunctionId function = 0; function < std::ssize(functions); ++function) {
            functions[function]["best_cost"] = tuning.bestCostOf(function);
        }
    }
    return json;
}

} // namespace gccai
