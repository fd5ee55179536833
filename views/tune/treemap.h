#pragma once

#include "core/tune/tuning.h"

#include <QWidget>

namespace gccai {

/// Each function as a tile: as large as its cost, and coloured by what the best policy gains there.
class Treemap : public QWidget {
    Q_OBJECT

public:
    /// `tuning` must outlast it.
    explicit Treemap(const Tuning& tuning);

    void refresh();
    void choose(std::optional<FunctionId> function);
    [[nodiscard]] std::optional<FunctionId> chosen() const { return chosen_; }

    /// Empty if it has none.
    [[nodiscard]] QRectF tileOf(FunctionId function) const;

    /// As SVG, PDF or PNG, by the path's suffix.
    [[nodiscard]] Outcome<> save(const QString& path) const;

signals:
    void choiceChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] qint64 weightOf(FunctionId function) const;
    [[nodiscard]] std::optional<FunctionId> functionAt(QPointF point) const;
    [[nodiscard]] QColor colorOf(FunctionId function) const;
    void paint(QPainter& painter) const;
    void label(QPainter& painter, FunctionId function, const QRectF& tile) const;

    const Tuning& tuning_;
    QList<FunctionId> functions_; ///< The largest first.
    std::vector<QRectF> tiles_;   ///< In that order.
    std::optional<FunctionId> chosen_;
};

} // namespace gccai
