#include "views/report/report_pdf.h"

#include "views/common/theme.h"
#include "views/report/report_document.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QScreen>

namespace gccai {
namespace {

constexpr double footerHeight = 36;

void paintReportPage(QPainter& painter, const QTextDocument& document, int page) {
    const QSizeF size = document.pageSize();
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = QRectF(QPointF(0, page * size.height()), size);
    painter.save();
    painter.translate(-context.clip.topLeft());
    painter.setClipRect(context.clip);
    document.documentLayout()->draw(&painter, context);
    painter.restore();

    const QRectF footer(0, size.height(), size.width(), footerHeight);
    QFont font = document.defaultFont();
    font.setPointSizeF(7.5);
    painter.setFont(font);
    painter.setPen(colors().faintInk);
    painter.drawText(footer, Qt::AlignLeft | Qt::AlignBottom, reportImprint);
    painter.drawText(footer, Qt::AlignRight | Qt::AlignBottom,
                     QString("Page %1 of %2").arg(page + 1).arg(document.pageCount()));
}

} // namespace

QByteArray reportAsPdf(const Report& report) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(report.title);
    pdf.setCreator(reportImprint);
    // The figures were recorded at the screen's resolution.
    pdf.setResolution(qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch()));
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({18, 18, 18, 12}, QPageLayout::Millimeter);

    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    wrapping.setUseDesignMetrics(true);
    wrapping.setTabStopDistance(24);
    QTextDocument document;
    document.setUndoRedoEnabled(false);
    document.setDefaultFont(QApplication::font());
    document.setDefaultTextOption(wrapping);
    document.setDocumentMargin(0);
    document.setPageSize(QSizeF(pdf.width(), pdf.height() - footerHeight));
    fillDocument(document, report);

    QPainter painter(&pdf);
    for (int page = 0; page < document.pageCount(); ++page) {
        if (page > 0) {
            pdf.newPage();
        }
        paintReportPage(painter, document, page);
    }
    painter.end();
    return bytes.data();
}

} // namespace gccai
