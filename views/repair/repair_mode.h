#pragma once

#include "views/repair/applied_repairs.h"
#include "views/repair/open_repair_run.h"
#include "views/shell/mode.h"
#include "views/shell/session.h"

class QCheckBox;
class QPushButton;

namespace gccai {

class Banner;
class CaseBrowser;
class RepairForm;

/// Candidate repairs, each with its evidence, for a person to decide on.
class RepairMode : public Mode {
    Q_OBJECT

public:
    explicit RepairMode(Session& session);

    [[nodiscard]] QString commandLine() const override;
    bool openRun(const RunInfo& run) override;
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

    /// Fills in the form and looks for repairs of the open project, in place of any running job.
    void findRepairs(const RepairRequest& request);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeWorkPage();
    void addMenuActions();
    [[nodiscard]] RepairRequest request() const;
    void connectParts();

    void startProject();
    void findOnFirstSight();
    void findOrStop();
    void startSearch();
    void askModel();
    void takeUndo(const QString& recordPath);
    void offerCommit();
    void takeCommit(const QString& id, const QStringList& recordPaths);

    void takeProblem(const QString& problem);
    void refresh();
    void refreshBanner();

    Session& session_;
    OpenRepairRun open_;
    AppliedRepairs applied_;
    bool hasLooked_ = false;
    QString shownBeforeSearch_;
    QString problem_;
    QString commitNews_;

    RepairForm* form_;
    QCheckBox* focuses_;
    QPushButton* findButton_;
    QAction* askAction_ = nullptr;
    QAction* undoAction_ = nullptr;
    QAction* commitAction_ = nullptr;
    Banner* banner_;
    CaseBrowser* cases_;
};

} // namespace gccai
