#pragma once

#include "bootstrap/chain.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace gccai {

/// One row for each seed. Stages are buttons, so that they take the keyboard too. Those that should
/// be equal are joined by "=" or "≠", and stages with one hash share a letter.
class ChainDiagram : public QWidget {
    Q_OBJECT

public:
    ChainDiagram();

    void showChain(const Chain& chain);
    [[nodiscard]] const Chain& chain() const { return chain_; }
    void choose(StageIndex index);

signals:
    void chosen(gccai::StageIndex index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void makeRows();
    [[nodiscard]] QPushButton* buttonAt(StageIndex index) const;
    void paintArrow(QPainter& painter, const QWidget& from, const QWidget& to) const;
    void paintJoin(QPainter& painter, StageIndex from, StageIndex to) const;

    Chain chain_;
    QGridLayout* grid_;
    QList<QLabel*> seeds_;
    QList<QPushButton*> buttons_;
};

} // namespace gccai
