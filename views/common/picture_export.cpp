#include "views/common/picture_export.h"

#include "core/files/file_io.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QScreen>
#include <QSvgGenerator>
#include <qcustomplot.h>

namespace gccai {
namespace {

using Paint = std::function<void(QPainter&)>;

/// Fonts are sized in points, so a picture needs the screen's resolution to look the same.
int screenResolution() {
    return qRound(QGuiApplication::primaryScreen()->logicalDotsPerInch());
}

void paintOn(QPaintDevice& device, const Paint& paint) {
    QPainter painter(&device);
    paint(painter);
}

void writePng(QIODevice& output, QSize size, const Paint& paint) {
    constexpr double mostPixels = 40e6;
    constexpr double longestSide = 30e3;
    const double scale = std::min({2.0, std::sqrt(mostPixels / size.width() / size.height()),
                                   longestSide / std::max(size.width(), size.height())});
    QImage image(size * scale, QImage::Format_RGB32);
    paintOn(image, [&](QPainter& painter) {
        painter.scale(scale, scale);
        paint(painter);
    });
    image.save(&output, "PNG");
}

void writePdf(QIODevice& output, QSize size, const Paint& paint) {
    QPdfWriter pdf(&output);
    pdf.setResolution(screenResolution());
    pdf.setPageSize(
        QPageSize(QSizeF(size) / screenResolution(), QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintOn(pdf, paint);
}

} // namespace

Outcome<> savePicture(const QString& path, QSize size, const Paint& paint) {
    QBuffer picture;
    picture.open(QIODevice::WriteOnly);
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        picture.write(pictureAsSvg(size, paint));
    } else if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        writePdf(picture, size, paint);
    } else {
        writePng(picture, size, paint);
    }
    return writeFile(path, picture.data());
}

QByteArray pictureAsSvg(QSize size, const Paint& paint) {
    QBuffer output;
    QSvgGenerator svg;
    svg.setOutputDevice(&output);
    svg.setResolution(screenResolution());
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    svg.setTitle(QGuiApplication::applicationDisplayName());
    svg.setDescription({});
    paintOn(svg, paint);
    // Qt escapes markup in text, but lets through characters that no XML may hold.
    static const QRegularExpression notXml(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return QString::fromUtf8(output.data()).replace(notXml, "\uFFFD").toUtf8();
}

QPicture strokesOf(QCustomPlot& chart, QSize size) {
    QPicture strokes;
    QCPPainter recorder(&strokes);
    recorder.setMode(QCPPainter::pmVectorized);
    chart.toPainter(&recorder, size.width(), size.height());
    recorder.end();
    return strokes;
}

} // namespace gccai
