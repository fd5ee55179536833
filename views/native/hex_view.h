#pragma once

#include <QAbstractScrollArea>

namespace gccai {

/// A file's bytes, with their offsets and characters. One range is shaded and underlined. A click
/// or Left and Right choose a byte.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    HexView();

    void setBytes(const QByteArray& bytes);

    /// Scrolls to it, unless some of it is in sight.
    void markRange(qsizetype offset, qsizetype size);
    [[nodiscard]] QByteArray markedBytes() const { return bytes_.mid(markStart_, markSize_); }

    /// In the viewport.
    [[nodiscard]] QRectF boxOf(qsizetype offset) const;

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void byteChosen(qsizetype offset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] int bytesInRow() const;
    [[nodiscard]] qsizetype firstInSight() const;
    [[nodiscard]] qsizetype endOfSight() const;
    void fitScrollBar();

    QByteArray bytes_;
    qsizetype markStart_ = 0;
    qsizetype markSize_ = 0;
};

} // namespace gccai
