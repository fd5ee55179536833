#pragma once

#include "core/tune/tune_request.h"
#include "views/shell/mode.h"
#include "views/shell/session.h"

class QPushButton;

namespace gccai {

class TuneForm;
class TuneResults;

/// Search each function for a better build than GCC's levels give.
class TuneMode : public Mode {
    Q_OBJECT

public:
    explicit TuneMode(Session& session);

    [[nodiscard]] QString commandLine() const override { return request().commandLine(); }
    bool openRun(const RunInfo& run) override;
    bool mayLeaveProject() override;
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

signals:
    /// With the objective, workload and build that the policy was found under.
    void sentToLab(const gccai::LabRequest& settings);

private:
    [[nodiscard]] TuneRequest request() const;
    void startProject();

    /// Starts a search, ends it with the best so far, or cancels it, as the button says.
    void pressButton();
    void start();
    void setUpAgain();
    void refreshButton();

    Session& session_;
    JobLane lane_;
    std::stop_source wrapUp_;

    TuneForm* form_;
    QPushButton* button_;
    TuneResults* results_;
};

} // namespace gccai
