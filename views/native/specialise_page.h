#pragma once

#include "core/jobs/job_lane.h"
#include "native/jobs/residuals.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLineEdit;
class QSpinBox;

namespace gccai {

class Banner;
class CodeColumn;
class ForestPlot;

/// A function beside its residual for the chosen static arguments, and the Lab's comparison of the
/// two programs. It works only while it shows.
class SpecialisePage : public QWidget {
    Q_OBJECT

public:
    explicit SpecialisePage(JobRunner& jobs);

    void showBuild(const NativeRequest& native, std::shared_ptr<const NativeBuild> original);
    [[nodiscard]] ResidualRequest request() const;

    /// Null while there is none.
    [[nodiscard]] std::shared_ptr<const NativeBuild> residual() const { return residual_; }

signals:
    void residualChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    void listParameters();
    void refresh();
    void showResidual(const Outcome<NativeBuild>& residual);
    void showCode();
    void compare();

    JobLane buildLane_;
    JobLane timingLane_;
    NativeRequest native_;
    std::shared_ptr<const NativeBuild> original_;
    std::shared_ptr<const NativeBuild> residual_;
    bool isStale_ = false;
    Experiment experiment_;
    const std::optional<Experiment> noOtherRun_;

    QHBoxLayout* parameterRow_;
    QList<QCheckBox*> parameters_;
    QSpinBox* number_;
    QComboBox* form_;
    QLineEdit* workload_;
    QAction* compareAction_;
    Banner* banner_;
    CodeColumn* left_;
    CodeColumn* right_;
    ForestPlot* forest_;
};

} // namespace gccai
