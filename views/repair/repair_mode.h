#pragma once

#include "core/repair/repair_journal.h"
#include "views/repair/applied_repairs.h"
#include "views/shell/mode.h"
#include "views/shell/session.h"

class QCheckBox;
class QPushButton;
class QTabWidget;
class QTreeWidget;

namespace gccai {

class Banner;
class CasePane;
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
    [[nodiscard]] const RepairCase* currentCase() const;

    void startProject();
    void findOnFirstSight();
    void findOrStop();
    void askModel();
    void acceptCandidate(const RepairCandidate& candidate, bool commits);
    void takeCase(const Outcome<RepairCase>& outcome);
    void showNeighbour(int step);
    [[nodiscard]] QString shownName() const;
    void takeUndo(const QString& recordPath);
    void offerCommit();
    void takeCommit(const QString& id, const QStringList& recordPaths);

    void showRun(RepairRun run, bool isRecorded);
    void refresh();
    void refreshSummary();
    void refreshBanner();

    Session& session_;
    JobLane lane_;
    AppliedRepairs applied_;
    RepairRun run_;
    int current_ = 0;
    bool isRecorded_ = false;
    bool hasLooked_ = false;
    QString problem_;
    QString commitNews_;

    RepairForm* form_;
    QCheckBox* focuses_;
    QPushButton* findButton_;
    QAction* askAction_ = nullptr;
    QAction* undoAction_ = nullptr;
    QAction* commitAction_ = nullptr;
    Banner* banner_;
    QTabWidget* pages_;
    QTreeWidget* summary_;
    CasePane* pane_;
};

} // namespace gccai
