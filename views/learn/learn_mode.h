#pragma once

#include "views/learn/open_corpus.h"
#include "views/shell/mode.h"
#include "views/shell/session.h"

class QLineEdit;
class QProgressBar;
class QPushButton;
class QTabWidget;

namespace gccai {

class Banner;
class CorpusPage;
class EvaluationPage;
class ExplorePage;
class RulesPage;

/// From many programs' measurements to a policy, and its test on programs that it has not seen.
class LearnMode : public Mode {
    Q_OBJECT

public:
    explicit LearnMode(Session& session);

    [[nodiscard]] QString commandLine() const override;
    [[nodiscard]] bool needsProject() const override { return false; }
    bool openRun(const RunInfo& run) override;
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

private:
    void connectPages();
    void askForCorpus();
    void openCorpus(const QString& path);
    void buildOrCancel();
    void buildFromExamples();
    void showCorpus(const Outcome<SharedCorpus>& corpus);
    void refreshControls();

    JobLane lane_;
    QLineEdit* folder_;
    QPushButton* button_;
    QProgressBar* progress_;
    Banner* status_;
    QTabWidget* pages_;
    CorpusPage* corpusPage_;
    ExplorePage* explorePage_;
    RulesPage* rulesPage_;
    EvaluationPage* evaluationPage_;
};

} // namespace gccai
