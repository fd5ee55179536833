#pragma once

#include "core/jobs/job_lane.h"
#include "core/workspace/run.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QTreeWidget;

namespace gccai {

class Banner;
class Session;

/// Packs one run, and lists what went in and what did not. It is deleted when it is closed.
class PackDialog : public QDialog {
    Q_OBJECT

public:
    PackDialog(Session& session, RunInfo run, QWidget* parent);

private:
    void addFields(QFormLayout& form);
    void startPacking();

    Session& session_;
    RunInfo run_;
    JobLane lane_;
    JobLane commandLane_;
    QLineEdit* output_;
    QPlainTextEdit* added_;
    QCheckBox* acceptsNewer_;
    QTreeWidget* contents_;
    Banner* outcome_;
    QString written_; ///< By this dialog, which may therefore replace it without asking.
};

} // namespace gccai
