#pragma once

#include "views/shell/session.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;
class QTabBar;

namespace gccai {

class Banner;
class JobsPanel;
class Mode;

/// The mode bar, the docks and the menus around the modes.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] QStringList modeNames() const;

    /// False if there is no such mode.
    bool showMode(const QString& name);

    /// Asks each mode about unsaved work. False if the user chooses to stay.
    bool mayLeaveProject();

    /// Asks about unsaved work first.
    void openProject(const QString& path);

    /// In the mode that it belongs to.
    void openRun(const RunInfo& run);

signals:
    /// Also for the mode that is current already.
    void modeChosen();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addMode(Mode* mode);
    void addModeBar();
    void addDocks();
    void followSelection();
    void showChosenMode();
    void refreshStatus();
    void saveLayout() const;
    void restoreLayout();

    Session session_;
    std::vector<Mode*> modes_;
    QTabBar* modeBar_;
    QStackedWidget* modeStack_;
    JobsPanel* jobsPanel_;
    Banner* pythonBanner_;
    QLabel* status_;
    QString selectedFile_;
};

} // namespace gccai
