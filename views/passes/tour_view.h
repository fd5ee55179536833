#pragma once

#include "core/passes/tour.h"

#include <QSettings>
#include <QTimer>
#include <QWidget>

class QLabel;
class QSplitter;
class QTabWidget;

namespace gccai {

class CodeEditor;
class DiffPane;
class GraphDiff;
class IrText;
class PassList;
class SizeChart;
class StepNotes;

/// All the panes of a tour, kept on one pass and one source line.
class TourView : public QWidget {
    Q_OBJECT

public:
    TourView();

    /// Null clears it. It stays on the pass that it was on, if the new tour has it.
    void showTour(std::shared_ptr<const Tour> tour);
    [[nodiscard]] const Tour* tour() const { return tour_.get(); }

    /// Null without a tour.
    [[nodiscard]] const TourStop* stop() const { return tour_ ? &tour_->stops[stop_] : nullptr; }
    void takeFocus();
    void goTo(int stop);

    /// To the start, if the tour has no such pass.
    void goToPass(const QString& pass) { goTo(tour_->stopOf(pass).value_or(0)); }

    /// To the next pass that is listed, or for -1 the one before. False at the end.
    bool step(int direction);
    void chooseLine(int line);

    /// What the second build of a comparison is called.
    void setOtherName(const QString& name) { otherName_ = name; }
    void setShowsAll(bool showsAll);
    void setShowsMemory(bool showsMemory);

    /// Two columns of code take the place of the source and the graph.
    void setSideBySide(bool sideBySide);

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

signals:
    void stopChanged();
    void branchChosen(int branch);

protected:
    void changeEvent(QEvent* event) override;

private:
    void keepPassNamesReadable();
    QWidget* makeSourceColumn();
    void connectPanes();
    void showAssembly();

    std::shared_ptr<const Tour> tour_;
    QString function_; ///< These two outlast a tour, so that a failed compile loses no place.
    QString pass_;
    int stop_ = 0;
    int line_ = 0;
    bool showsAll_ = false;
    QString otherName_;
    QTimer graphUpdate_; ///< The graph follows once the text is on the screen.

    PassList* list_;
    StepNotes* notes_;
    DiffPane* diff_;
    SizeChart* chart_;
    CodeEditor* source_;
    QLabel* story_;
    GraphDiff* graph_;
    IrText* assembly_;
    QTabWidget* results_;
    QSplitter* columns_;
    QSplitter* middle_;
    QSplitter* right_;
};

} // namespace gccai
