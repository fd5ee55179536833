#pragma once

#include "core/learn/exploration.h"
#include "views/learn/open_corpus.h"

#include <QWidget>

class QComboBox;
class QTreeWidget;

namespace gccai {

class ChoicePane;
class GainScatter;
class Session;

/// A feature against an action's gain, down to one function.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    explicit ExplorePage(Session& session);

    void setCorpus(const SharedCorpus& corpus);

    /// It must be one of the corpus's.
    void choose(const Observation* observation);
    void chooseAction(const QString& action);
    [[nodiscard]] ChoicePane& choices() const { return *pane_; }

private:
    void refresh();

    SharedCorpus corpus_;
    std::vector<Axis> axes_;
    std::vector<GainPoint> listed_;

    QComboBox* action_;
    QComboBox* feature_;
    GainScatter* scatter_;
    QTreeWidget* list_;
    ChoicePane* pane_;
};

} // namespace gccai
