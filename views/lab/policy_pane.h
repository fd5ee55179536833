#pragma once

#include "core/policy/gate_survey.h"
#include "views/shell/session.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QVBoxLayout;

namespace gccai {

class Banner;
class FileEditor;

/// A policy in an editor that completes and checks it, beside the functions that each rule matches.
class PolicyPane : public QWidget {
    Q_OBJECT

public:
    /// `recipe` gives the way to build the program for an audit.
    PolicyPane(Session& session, std::function<BuildRecipe()> recipe);

    void setPasses(PassCatalog passes);
    void openFile(const QString& path);

    /// Goes back to the project's draft, which is in its workspace.
    void closeFile();

    /// At the end of the open policy, unsaved.
    void addRules(const QString& rules);

    bool save();
    bool resolveEdits();
    [[nodiscard]] QString commandLine() const;

signals:
    void tryRequested(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    void openDraft();
    void saveAs();
    void complete();
    void check();
    void audit();
    void showRules(const CheckedPolicy& checked, const std::vector<FunctionRows>& matches);

    Session& session_;
    std::function<BuildRecipe()> recipe_;
    JobLane matchLane_;
    JobLane auditLane_;
    QTimer pause_;
    PassCatalog passes_;
    std::optional<GateReport> audit_;
    std::vector<Selection> matched_;

    QLabel* title_;
    Banner* banner_;
    QVBoxLayout* editorColumn_ = nullptr;
    FileEditor* file_ = nullptr;
    QTreeWidget* rules_;
};

} // namespace gccai
