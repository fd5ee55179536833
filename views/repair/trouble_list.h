#pragma once

#include "core/repair/repair_case.h"

#include <QTreeWidget>

namespace gccai {

/// What is wrong with a program: diagnostics, the analyser's paths step by step, and a crash's
/// stack.
class TroubleList : public QTreeWidget {
    Q_OBJECT

public:
    TroubleList();

    void showDiagnosis(const Diagnosis& diagnosis);

signals:
    void placeChosen(const QString& file, int line);

private:
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& text, const QString& file = {},
                            int line = 0);
    void addCrash(const CrashReport& crash, const Texts& sources);
    void addDiagnostics(const Diagnostics& diagnostics);
};

} // namespace gccai
