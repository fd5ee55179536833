#pragma once

#include "bootstrap/chain.h"

#include <QTableWidget>

namespace gccai {

/// A row for each host, a column for each target, and in each cell the hash of the compiler that
/// the one builds for the other.
class CrossTable : public QTableWidget {
    Q_OBJECT

public:
    CrossTable();

    void showChain(const Chain& chain);

signals:
    void chosen(const gccai::CrossCell& cell);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refill();

    Chain chain_;
};

} // namespace gccai
