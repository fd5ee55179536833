#pragma once

#include "core/files/file_watcher.h"
#include "native/python/jobs/python_plan.h"
#include "views/shell/session.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QMenu;
class QPlainTextEdit;
class QSettings;
class QSplitter;
class QTabWidget;

namespace gccai {

class Banner;
class BundleForm;
class CodePage;
class ComparePage;
class FunctionFollower;
class ImagePage;
class PlanPane;
class PythonEditor;

/// Native mode for the selected Python file. It plans and translates again whenever a choice or a
/// file changes. Its `actions()` are the mode's menu; python_actions.cpp has what they do.
class PythonPage : public QWidget {
    Q_OBJECT

public:
    explicit PythonPage(Session& session);
    ~PythonPage() override;

    [[nodiscard]] QString commandLine() const;
    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

signals:
    void modeRequested(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    QWidget* makeCodeTab();
    void takeInterpreter();
    void linkLines();
    void followSelection();
    [[nodiscard]] PythonRequest request() const;
    void refresh();
    void takePlan(const Outcome<PythonPlan>& plan);
    void takeCode(const Outcome<PythonCode>& code);
    void takeSources(const std::vector<PythonSource>& sources);
    [[nodiscard]] RouteVerdict verdict() const;
    void showVerdict();
    void showSource(int module);
    void showPlace(const QString& path, int line);

    void makeActions();
    QMenu* makeCopyMenu();
    void updateActions();
    [[nodiscard]] QString outputPath() const;
    [[nodiscard]] QString codeCommand() const;
    void build();
    void freeze();
    void compare();
    void openCode(const QString& mode);

    Session& session_;
    JobLane planLane_;
    JobLane codeLane_;
    JobLane buildLane_;
    FileWatcher watcher_;
    QString program_;
    std::optional<PythonRequest> asked_;
    std::optional<PythonPlan> plan_;
    std::shared_ptr<const PythonCode> code_; ///< Null if the route could not even be asked.
    QString problem_;                        ///< Why not.
    std::vector<PythonSource> sources_;
    int module_ = 0;           ///< The source that shows.
    bool isOnRefusal_ = false; ///< The editor has gone to the first refusal.

    QComboBox* functions_;
    QComboBox* route_;
    QComboBox* target_;
    QLineEdit* python_;
    QAction* buildAction_ = nullptr;
    QAction* compareAction_ = nullptr;
    QMenu* openMenu_ = nullptr;
    QMenu* copyMenu_ = nullptr;
    Banner* banner_;
    QSplitter* sides_;
    PythonEditor* editor_;
    PlanPane* planPane_;
    QTabWidget* pages_;
    CodePage* codePage_;
    BundleForm* bundle_;
    QPlainTextEdit* reasons_;
    ImagePage* image_;
    ComparePage* compare_;
    std::unique_ptr<FunctionFollower> follower_;
};

} // namespace gccai
