#pragma once

#include "core/ir/telemetry_reader.h"

#include <QSplitter>

class QTreeWidget;

namespace gccai {

/// One function's features, beside its loops and value ranges.
class FunctionDetails : public QSplitter {
    Q_OBJECT

public:
    FunctionDetails();

    void showFunction(const FunctionRecord& function, const FunctionDetail& detail);
    void clear();

signals:
    void lineChosen(int line);

private:
    void addLoops(const FunctionRecord& function, const FunctionDetail& detail);
    void addRanges(const FunctionDetail& detail);

    QTreeWidget* features_;
    QTreeWidget* facts_;
};

} // namespace gccai
