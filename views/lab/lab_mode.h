#pragma once

#include "core/lab/lab_request.h"
#include "views/shell/mode.h"
#include "views/shell/session.h"

class QPushButton;
class QSplitter;
class QTabWidget;

namespace gccai {

class CandidatePicker;
class DifferentialDialog;
class LabForm;
class LabResults;
class PolicyPane;

/// Change one of GCC's decisions, and find out whether it helped.
class LabMode : public Mode {
    Q_OBJECT

public:
    explicit LabMode(Session& session);

    [[nodiscard]] QString commandLine() const override;
    bool openRun(const RunInfo& run) override;
    bool mayLeaveProject() override;
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

    /// Fills in the form, apart from the candidates, and runs nothing.
    void takeSettings(const LabRequest& settings);

    /// Fills in the form and runs it on the open project, in place of any running experiment.
    void run(const LabRequest& request);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSetUpColumn();
    void addMenuActions();
    [[nodiscard]] LabRequest request() const;
    void startProject();
    void outdateSurvey();
    void surveyPasses();
    void runOrCancel();
    void tryCandidate(const Outcome<Candidate>& candidate);
    void setUpAgain();
    void refreshRunButton();

    Session& session_;
    JobLane surveyLane_;
    JobLane labLane_;
    bool surveyIsStale_ = true;

    CandidatePicker* picker_;
    LabForm* form_;
    QPushButton* runButton_;
    LabResults* results_;
    PolicyPane* policy_;
    DifferentialDialog* differential_;
    QSplitter* sides_;
    QTabWidget* pages_;
};

} // namespace gccai
