#pragma once

#include <QSettings>
#include <QWidget>

class QLabel;
class QLineEdit;
class QTabWidget;

namespace gccai {

class FunctionDetails;
class FunctionTable;
class FunctionTableModel;
class ProblemList;
class Session;

/// The ways to find a function, under one filter: the table and the charts. Beside them, the
/// selected function's details and the project's problems.
class FunctionBrowser : public QWidget {
    Q_OBJECT

public:
    explicit FunctionBrowser(Session& session);

    [[nodiscard]] FunctionDetails& details() const { return *details_; }
    void showDetails(bool showsDetails);
    void focusFilter();
    void exportCsv();

    /// The options of `gcc-ai inspect` that give this table.
    [[nodiscard]] QStringList commandOptions() const;

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

private:
    void applyFilter();
    void takeResults();
    void refreshCount();

    Session& session_;
    FunctionTableModel* model_;
    FunctionTable* table_;
    FunctionDetails* details_;
    ProblemList* problems_;
    QTabWidget* tabs_;
    QLineEdit* filter_;
    QLabel* count_;
    QAction* systemHeaders_;
};

} // namespace gccai
