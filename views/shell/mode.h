#pragma once

#include "core/workspace/run.h"

#include <QSettings>
#include <QWidget>

namespace gccai {

/// One of the window's modes. Its `actions()` become its menu, and its title is `windowTitle()`.
/// It reaches the project, the selection and the jobs through the Session that it is given.
class Mode : public QWidget {
    Q_OBJECT

public:
    /// As in `--mode`.
    [[nodiscard]] QString name() const { return windowTitle().toLower(); }

    /// The shell line that gives what the mode shows; empty if there is none.
    [[nodiscard]] virtual QString commandLine() const = 0;

    [[nodiscard]] virtual bool needsProject() const { return true; }

    /// False if runs of that kind belong to another mode.
    virtual bool openRun(const RunInfo& run) = 0;

    /// Asks about unsaved work. False if the user chooses to stay.
    virtual bool mayLeaveProject() { return true; }

    virtual void saveLayout(QSettings& settings) const = 0;
    virtual void restoreLayout(const QSettings& settings) = 0;
};

} // namespace gccai
