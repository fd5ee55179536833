#pragma once

#include "views/native/python_analysis.h"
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
class PythonSourcePane;
class PythonWriter;

/// Native mode for the selected Python file. It plans and translates again whenever a choice or a
/// file changes. Its `actions()` are the mode's menu.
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
    void makeActions();
    QMenu* makeCopyMenu();
    void updateActions();
    [[nodiscard]] QString buildCommand() const;
    [[nodiscard]] QString codeCommand() const;

    QLayout* makeControls();
    QWidget* makeCodeTab();
    void takeInterpreter();
    void linkLines();
    void followSelection();
    [[nodiscard]] Route chosenRoute() const;
    [[nodiscard]] PythonRequest request() const;
    void refresh();
    void showPlan();
    void showCode();
    void showVerdict();

    Session& session_;
    PythonAnalysis analysis_;
    QString program_;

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
    PythonSourcePane* source_;
    QTabWidget* pages_;
    CodePage* codePage_;
    BundleForm* bundle_;
    QPlainTextEdit* reasons_;
    ImagePage* image_;
    ComparePage* compare_;
    std::unique_ptr<FunctionFollower> follower_;
    std::unique_ptr<PythonWriter> writer_;
};

} // namespace gccai
