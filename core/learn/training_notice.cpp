#include "core/learn/training_notice.h"

#include <QRegularExpression>

namespace gccai {
namespace {

constexpr qsizetype digestsPerWorkload = 4;
constexpr qsizetype digitsOfDigest = 10;

} // namespace

QString trainingNotice(const Corpus& corpus) {
    QString notice;
    for (const CorpusWorkload& workload : corpus.workloads) {
        QStringList digests;
        for (const CorpusUnit& unit : workload.units()) {
            digests.append(workload.sourceDigests.value(unit.path).left(digitsOfDigest));
        }
        digests.removeAll(QString());
        digests.sort();
        if (workload.problem.isEmpty()) {
            notice +=
                QString("# Trained on %1 (%2)\n")
                    .arg(workload.name.simplified(), digests.mid(0, digestsPerWorkload).join(' '));
        }
    }
    return notice;
}

QString warningOfOverlap(const QString& text, const QString& name, const QStringList& digests) {
    static const QRegularExpression line(R"(# Trained on (.*) \(([0-9a-f ]*)\))");
    QString warning;
    for (const QRegularExpressionMatch& trained : line.globalMatch(text)) {
        const QStringList known = trained.captured(2).split(' ');
        if (std::ranges::any_of(digests, [&known](const QString& digest) {
                return known.contains(digest.left(digitsOfDigest));
            })) {
            return QString("%1 was in the training set: it shares a source with %2.")
                .arg(name, trained.captured(1));
        }
        if (trained.captured(1) == name) {
            warning = name + " may have been in the training set, which had one of that name.";
        }
    }
    return warning;
}

} // namespace gccai
