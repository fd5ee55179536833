#include "app/cli/passes_text.h"

#include "app/cli/text_table.h"
#include "core/passes/explanations.h"

#include <QRegularExpression>

namespace gccai {
namespace {

QString numberUnlessZero(int number, const char* sign = "") {
    return number > 0 ? sign + QString::number(number) : QString();
}

QStringList rowFor(const Step& step) {
    const SnapshotFeatures& features = step.code().features;
    const bool showsCounts = !step.diff->isTranslation();
    const std::optional<Explanation> explanation = explainPass(step.pass);
    return {step.pass,
            step.changed() ? "yes" : "no",
            numberUnlessZero(showsCounts ? step.diff->removedCount() : 0, "-"),
            numberUnlessZero(showsCounts ? step.diff->addedCount() : 0, "+"),
            QString::number(features.statements + features.instructions),
            numberUnlessZero(features.basicBlocks),
            step.isEventful() && explanation ? explanation->title : ""};
}

} // namespace

QByteArray listPasses(const Timeline& timeline, bool eventfulOnly) {
    const Journey& journey = timeline.journeys[timeline.chosen];
    QList<QStringList> rows{{"Pass", "Changed", "Out", "In", "Size", "Blocks", ""}};
    for (const Step& step : journey.steps) {
        if (!eventfulOnly || step.isEventful()) {
            rows << rowFor(step);
            for (const Remark& remark : step.remarks) {
                rows << QStringList(rows[0].size() - 1, "") + QStringList{"  " + remark.describe()};
            }
        }
    }
    QStringList ending{timeline.describeFate(journey)};
    for (const Journey& other : timeline.journeys) {
        if (other.parent >= 0 && &other != &journey) {
            ending << QString("%1 branches from %2 at %3; follow it with --clone %4")
                          .arg(other.signature, timeline.journeys[other.parent].signature,
                               other.madeBy(), other.symbol);
        }
    }
    ending.removeAll({});
    return textTable(rows, {2, 3, 4, 5}) +
           (ending.isEmpty() ? QByteArray() : '\n' + ending.join('\n').toUtf8() + '\n');
}

QByteArray listAlignedPasses(const AlignedJourneys& aligned, bool eventfulOnly) {
    const auto effect = [](const Step* step) {
        return step == nullptr ? "not run" : (step->changed() ? "changed" : "");
    };
    QList<QStringList> rows{{"Pass", "This build", "The other", "Code"}};
    for (const AlignedPass& pass : aligned.passes) {
        if (!eventfulOnly || pass.isEventful()) {
            rows << QStringList{pass.step().pass, effect(pass.left), effect(pass.right),
                                pass.differs() ? "differs" : "same"};
        }
    }
    return textTable(rows);
}

QByteArray diffText(const CodeDiff& diff, const QString& before, const QString& after) {
    return diff.changed() ? ("--- " + before + "\n+++ " + after + '\n').toUtf8() + diff.unified()
                          : "# No change.\n";
}

QByteArray describeStep(const Step& step) {
    static const QRegularExpression fullLine(R"((?=.{97})(.{1,96}) )");
    QStringList lines;
    if (std::optional<Explanation> explanation = explainPass(step.pass)) {
        lines << explanation->title << explanation->text.replace(fullLine, "\\1\n").split('\n');
    }
    for (const Remark& remark : step.remarks) {
        lines << remark.describe();
    }
    return lines.isEmpty() ? QByteArray() : ("# " + lines.join("\n# ") + '\n').toUtf8();
}

} // namespace gccai
