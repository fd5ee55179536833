#pragma once

#include "core/jobs/job_lane.h"
#include "core/tune/tuning.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QSettings;
class QSplitter;
class QTabWidget;
class QTreeWidget;

namespace gccai {

class Banner;
class Chart;
class CodeEditor;
class Session;
class Treemap;
class TunedFunctionPane;

/// One search, running or recorded: its charts and report, over its functions.
class TuneResults : public QWidget {
    Q_OBJECT

public:
    explicit TuneResults(Session& session);

    [[nodiscard]] const Tuning& tuning() const { return tuning_; }

    /// Empties it, and shows `message` in place of a result.
    void clear(const QString& message);
    void apply(const TuneEvent& event);
    void showOutcome(Outcome<Tuning> outcome);
    void open(const QString& run);

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

signals:
    void repeatRequested();
    void sentToLab(const gccai::LabRequest& settings);

private:
    QWidget* makeReport();
    QWidget* makeMap();
    QWidget* makeExportButton();
    void refresh();
    void showDecision();
    void chooseBiggestGain();

    Session& session_;
    JobLane loadLane_;
    Tuning tuning_;
    QTimer refreshSoon_;

    Banner* outcome_;
    QTabWidget* pages_;
    Chart* progress_;
    Chart* sizeAndSpeed_;
    QTreeWidget* totals_;
    QPlainTextEdit* remarks_;
    CodeEditor* policy_;
    QLabel* legend_;
    Treemap* map_;
    TunedFunctionPane* function_;
    QSplitter* rows_;
    QSplitter* sides_;
};

} // namespace gccai
