#include "views/native/hex_view.h"

#include "views/common/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace gccai {
namespace {

/// In characters: an offset, three for each byte, a gap, and one more for each byte.
constexpr int offsetWidth = 9;

QSizeF characterSize() {
    const QFontMetricsF metrics(codeFont());
    return {metrics.horizontalAdvance('0'), std::ceil(metrics.height()) + 2};
}

int widthOfRow(int bytes) {
    return static_cast<int>((offsetWidth + 4 * bytes + 2) * characterSize().width());
}

} // namespace

HexView::HexView() {
    setAccessibleName("Bytes");
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void HexView::setBytes(const QByteArray& bytes) {
    bytes_ = bytes;
    markRange(0, 0);
    fitScrollBar();
}

void HexView::markRange(qsizetype offset, qsizetype size) {
    markStart_ = offset;
    markSize_ = size;
    if (offset + size <= firstInSight() || offset >= endOfSight() - 2 * qsizetype{bytesInRow()}) {
        verticalScrollBar()->setValue(static_cast<int>(offset / bytesInRow()) - 2);
    }
    viewport()->update();
}

QSize HexView::minimumSizeHint() const {
    return {widthOfRow(8) + verticalScrollBar()->sizeHint().width(), 0};
}

int HexView::bytesInRow() const {
    return viewport()->width() >= widthOfRow(16) ? 16 : 8;
}

qsizetype HexView::firstInSight() const {
    return qsizetype{verticalScrollBar()->value()} * bytesInRow();
}

qsizetype HexView::endOfSight() const {
    return firstInSight() + (qsizetype{verticalScrollBar()->pageStep()} + 1) * bytesInRow();
}

void HexView::fitScrollBar() {
    const int rows = static_cast<int>(viewport()->height() / characterSize().height());
    verticalScrollBar()->setPageStep(rows);
    verticalScrollBar()->setRange(0, static_cast<int>(bytes_.size() / bytesInRow()) + 1 - rows);
}

QRectF HexView::boxOf(qsizetype offset) const {
    const QSizeF cell = characterSize();
    const qsizetype row = (offset - firstInSight()) / bytesInRow();
    return {static_cast<double>(offsetWidth + 3 * (offset % bytesInRow())) * cell.width(),
            static_cast<double>(row) * cell.height(), 3 * cell.width(), cell.height()};
}

void HexView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colors().canvas);
    painter.setFont(codeFont());
    const double width = characterSize().width();
    for (qsizetype offset = firstInSight(); offset < std::min(endOfSight(), bytes_.size());
         ++offset) {
        const QRectF box = boxOf(offset);
        const int column = static_cast<int>(offset % bytesInRow());
        const QRectF letter((offsetWidth + 3 * bytesInRow() + 1 + column) * width, box.top(), width,
                            box.height());
        if (column == 0) {
            painter.setPen(colors().faintInk);
            painter.drawText(QRectF(0, box.top(), box.left() - width, box.height()),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(offset, 16));
        }
        if (offset >= markStart_ && offset < markStart_ + markSize_) {
            painter.fillRect(box, colors().wash(colors().accent, 0.25F));
            painter.fillRect(letter, colors().wash(colors().accent, 0.25F));
            painter.fillRect(box.adjusted(0, box.height() - 1, 0, 0), colors().accent);
        }
        const char byte = bytes_[offset];
        painter.setPen(byte == 0 ? colors().faintInk : colors().ink);
        painter.drawText(box, Qt::AlignCenter, bytes_.mid(offset, 1).toHex());
        painter.drawText(letter, Qt::AlignCenter, QString(byte >= ' ' && byte <= '~' ? byte : '.'));
    }
}

void HexView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
    markRange(markStart_, markSize_);
}

void HexView::mousePressEvent(QMouseEvent* event) {
    for (qsizetype offset = firstInSight(); offset < std::min(endOfSight(), bytes_.size());
         ++offset) {
        if (boxOf(offset).contains(event->position())) {
            return emit byteChosen(offset);
        }
    }
}

void HexView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left && markStart_ > 0) {
        emit byteChosen(markStart_ - 1);
    } else if (event->key() == Qt::Key_Right && markStart_ + markSize_ < bytes_.size()) {
        emit byteChosen(markStart_ + markSize_);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace gccai
