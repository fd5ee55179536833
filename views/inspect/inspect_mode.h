#pragma once

#include "core/ir/telemetry_reader.h"
#include "views/shell/mode.h"
#include "views/shell/session.h"

class QSplitter;

namespace gccai {

class FunctionBrowser;
class GraphPane;
class SourcePane;

/// Each function as GCC sees it right after SSA construction: its features and its graph, beside
/// its source.
class InspectMode : public Mode {
    Q_OBJECT

public:
    explicit InspectMode(Session& session);

    [[nodiscard]] QString commandLine() const override;
    bool openRun(const RunInfo& run) override;
    bool mayLeaveProject() override;
    void saveLayout(QSettings& settings) const override;
    void restoreLayout(const QSettings& settings) override;

    /// Gives the graph most of the width, beside the function's details or else the table.
    void featureGraph(bool showsDetails);

private:
    void addMenuActions();
    void takeResults();
    void followSelection();
    void loadDetail();
    void showLine(int line);
    void chooseLine(int line);
    void markLines(const std::vector<int>& lines, int line);
    [[nodiscard]] QString reasonForNoGraph() const;
    [[nodiscard]] QString graphCommandLine() const;

    Session& session_;
    JobLane detailLane_;
    SourcePane* source_;
    FunctionBrowser* browser_;
    GraphPane* graph_;
    QSplitter* rows_;
    QSplitter* columns_;

    QStringList detailKey_; ///< The telemetry and symbol that are shown, or on their way.
    std::shared_ptr<const FunctionDetail> detail_;
};

} // namespace gccai
