#pragma once

#include "core/differential/differential_job.h"
#include "core/jobs/job_lane.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace gccai {

class Session;

/// Compares any two programs, as `gcc-ai differential` does.
class DifferentialDialog : public QDialog {
    Q_OBJECT

public:
    DifferentialDialog(Session& session, QWidget* parent);

    void showRun(const QString& directory);

private:
    QLineEdit* addPath(QFormLayout& form, const QString& label);
    [[nodiscard]] DifferentialRequest request() const;
    void compare();
    void showResult(const Outcome<DifferentialResult>& result);

    Session& session_;
    JobLane lane_;
    QLineEdit* reference_;
    QLineEdit* candidate_;
    QLineEdit* input_;
    QLineEdit* command_;
    QSpinBox* trials_;
    QSpinBox* seed_;
    QCheckBox* errors_;
    QCheckBox* files_;
    QPlainTextEdit* report_;
};

} // namespace gccai
