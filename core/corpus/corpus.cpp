#include "core/corpus/corpus.h"

#include "core/files/file_io.h"
#include "core/files/shell_words.h"
#include "plugin/schema/unit_totals.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gccai {

QString CorpusDesign::differenceFrom(const CorpusDesign& other) const {
    const auto factsOf = [](const CorpusDesign& design) {
        return QStringList{"GCC " + design.gccVersion + " for " + design.target,
                           "the flags \"" + joinWords(design.flags) + '"',
                           "the objective " + objectiveName(design.objective),
                           design.isPerFunction ? "single functions" : "whole programs",
                           "the start \"" + design.start + '"',
                           "the actions " + design.actions.join(", "),
                           QString("%1 runs").arg(design.runs),
                           "the benchmark command \"" + design.benchmarkCommand + '"'};
    };
    const QStringList own = factsOf(*this);
    const QStringList others = factsOf(other);
    const auto [fact, otherFact] = std::ranges::mismatch(own, others);
    return fact == own.end() ? QString() : *fact + ", not " + *otherFact;
}

QString CorpusFunction::identity() const {
    // The digest alone has 32 bits, which a large corpus would exhaust.
    return QString("%1 %2 %3")
        .arg(body)
        .arg(record.features[feature("gimple_statements")])
        .arg(record.features[feature("edges")]);
}

std::vector<CorpusUnit> CorpusWorkload::units() const {
    QMap<QString, CorpusUnit> byPath;
    for (const CorpusFunction& function : functions) {
        CorpusUnit& unit = byPath[function.record.unit];
        unit.path = function.record.unit;
        ++unit.functions;
        addToTotals(unit.totals, function.record.features);
    }
    return {byPath.begin(), byPath.end()};
}

const Estimate* CorpusWorkload::outcomeOf(const QString& action) const {
    const auto found = std::ranges::find(variants, action, &Estimate::variant);
    const bool isKnown = found != variants.end() && found->verdict >= Verdict::Improves &&
                         found->verdict <= Verdict::Identical;
    return isKnown ? &*found : nullptr;
}

QString workloadName(const Program& program) {
    const QFileInfo anchor(program.anchor());
    if (anchor.suffix().toLower() != "json" || anchor.isDir()) {
        return anchor.fileName();
    }
    const QFileInfo folder(anchor.path());
    return folder.fileName() == "build" ? folder.dir().dirName() : folder.fileName();
}

QString workloadId(const Program& program) {
    static const QRegularExpression awkward(R"([^\w.+-]|^\.)");
    return workloadName(program).replace(awkward, "_").left(60) + '-' +
           sha256(program.anchor().toUtf8()).left(8);
}

} // namespace gccai
