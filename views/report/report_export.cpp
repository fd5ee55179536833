#include "views/report/report_export.h"

#include "bootstrap/chain_report.h"
#include "core/files/file_io.h"
#include "core/report/report_html.h"
#include "core/report/run_report.h"
#include "views/common/graph_painter.h"
#include "views/common/picture_export.h"
#include "views/common/theme.h"
#include "views/report/figure_drawing.h"
#include "views/report/report_pdf.h"

#include <QApplication>
#include <QFileInfo>
#include <QPainter>

namespace gccai {
namespace {

void takeReportAppearance() {
    applyScheme(Scheme::Light);
    // An SVG only names its font, and every browser has this one.
    QFont font("sans-serif", 9);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::PreferNoShaping); // A ligature would spoil a copied flag.
    QApplication::setFont(font);
}

SvgPicture figureAsSvg(const ReportFigure& figure) {
    const DrawnFigure drawn = drawFigure(figure);
    const auto paint = [&drawn](QPainter& painter) { painter.drawPicture(0, 0, drawn.strokes); };
    return {pictureAsSvg(drawn.size, paint), drawn.size};
}

} // namespace

Outcome<> writeReport(const ExportRequest& request, JobContext& job) {
    const QString suffix = QFileInfo(request.out).suffix().toLower();
    if (suffix != "html" && suffix != "pdf") {
        return failure("The report's name must end in .html or .pdf, and " + request.out +
                       " does not.");
    }
    takeReportAppearance();
    const Outcome<Report> report = isChainRecord(request.run)
                                       ? reportOnChain(request.run)
                                       : reportOnRun(request.run, graphTextCell(), job);
    if (!report) {
        return report.problem();
    }
    const QByteArray bytes =
        suffix == "pdf" ? reportAsPdf(*report) : reportAsHtml(*report, figureAsSvg);
    return job.stopRequested() ? cancellation() : writeFile(request.out, bytes);
}

} // namespace gccai
