#include "views/passes/step_notes.h"

#include "views/passes/explanation_markup.h"

#include <span>

namespace gccai {
namespace {

constexpr std::size_t mostShownRemarks = 30;
constexpr qsizetype longestRemark = 300;

QStringList remarksOf(const Step* step, const QString& build) {
    QStringList lines;
    if (step == nullptr) {
        return lines;
    }
    std::vector<Remark> remarks = step->remarks;
    std::ranges::stable_sort(remarks, {}, &Remark::missed);
    for (const Remark& remark :
         std::span(remarks).first(std::min(remarks.size(), mostShownRemarks))) {
        const QString place =
            remark.line > 0 ? QString(R"(<a href="%1">Line %1</a>: )").arg(remark.line) : "";
        lines << build + (remark.missed ? "✗ " : "✓ ") + place +
                     remark.text.left(longestRemark).toHtmlEscaped();
    }
    if (remarks.size() > mostShownRemarks) {
        lines << QString("… and %1 more, which gcc-ai passes lists.")
                     .arg(remarks.size() - mostShownRemarks);
    }
    return lines;
}

} // namespace

StepNotes::StepNotes() {
    setAccessibleName("About the pass");
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setMinimumHeight(48);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit sourceLineChosen(link.toString().toInt()); });
}

void StepNotes::showStop(const Tour& tour, const TourStop& stop) {
    const Step& step = stop.pass.step();
    const std::optional<Explanation> explanation = explainPass(step.pass);
    QStringList lines{explanation ? markupOf(*explanation)
                                  : "<b>" + step.pass.toHtmlEscaped() + "</b>"};
    if (tour.other) {
        lines << remarksOf(stop.pass.left, "A ") << remarksOf(stop.pass.right, "B ");
    } else {
        lines.first() += step.changed() ? "" : " <i>Here it changes nothing.</i>";
        lines.first() += stop.onlyShufflesEmptyBlocks
                             ? " <i>Here it only adds or removes empty blocks.</i>"
                             : "";
        lines << remarksOf(&step, {});
    }
    setHtml(lines.join("<br>"));
}

} // namespace gccai
