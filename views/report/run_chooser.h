#pragma once

#include "core/workspace/run.h"

#include <QDialog>

class QTreeWidget;

namespace gccai {

/// Asks which run to export.
class RunChooser : public QDialog {
    Q_OBJECT

public:
    /// `runs` is not empty, and `suggested` is a place in it.
    RunChooser(std::vector<RunInfo> runs, qsizetype suggested, QWidget* parent);

    [[nodiscard]] const RunInfo& chosen() const;

private:
    std::vector<RunInfo> runs_;
    QTreeWidget* list_;
};

} // namespace gccai
