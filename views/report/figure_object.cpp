#include "views/report/figure_object.h"

#include <QPainter>

namespace gccai {
namespace {

constexpr int figureIndexProperty = QTextFormat::UserProperty;
constexpr int figureSizeProperty = QTextFormat::UserProperty + 1;

} // namespace

FigureObject::FigureObject(QTextDocument& document) : QObject(&document) {
    document.documentLayout()->registerHandler(QTextFormat::UserObject, this);
}

void FigureObject::insert(QTextCursor& cursor, const DrawnFigure& figure, QSizeF room) {
    // A small figure shrinks as much as a chart does, so that their text is alike.
    constexpr double largestScale = 0.85;
    const QSizeF size = QSizeF(figure.size) * largestScale;
    QTextCharFormat format;
    format.setObjectType(QTextFormat::UserObject);
    format.setProperty(figureIndexProperty, static_cast<int>(figures_.size()));
    format.setProperty(figureSizeProperty, size.scaled(size.boundedTo(room), Qt::KeepAspectRatio));
    figures_.push_back(figure);
    cursor.insertText(QString(QChar::ObjectReplacementCharacter), format);
}

QSizeF FigureObject::intrinsicSize(QTextDocument* /*document*/, int /*position*/,
                                   const QTextFormat& format) {
    return format.property(figureSizeProperty).toSizeF();
}

void FigureObject::drawObject(QPainter* painter, const QRectF& area, QTextDocument* /*document*/,
                              int /*position*/, const QTextFormat& format) {
    const DrawnFigure& figure = figures_.at(format.intProperty(figureIndexProperty));
    const double scale = area.width() / figure.size.width();
    painter->save();
    painter->translate(area.topLeft());
    painter->scale(scale, scale);
    painter->drawPicture(0, 0, figure.strokes);
    painter->restore();
}

} // namespace gccai
