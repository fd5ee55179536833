#pragma once

#include "views/report/figure_drawing.h"

#include <QTextObjectInterface>

namespace gccai {

/// Puts figures in a text document as strokes. The document's own images are bitmaps.
class FigureObject : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    /// The document owns it.
    explicit FigureObject(QTextDocument& document);

    /// The figure shrinks to fit in `room`.
    void insert(QTextCursor& cursor, const DrawnFigure& figure, QSizeF room);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& area, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    std::vector<DrawnFigure> figures_;
};

} // namespace gccai
