#include "views/learn/explore_page.h"

#include "views/common/chart.h"
#include "views/common/widget_kit.h"
#include "views/learn/choice_pane.h"
#include "views/learn/gain_scatter.h"

#include <QComboBox>
#include <QSplitter>

namespace gccai {
namespace {

constexpr std::size_t mostListed = 200;
constexpr qsizetype longestTitle = 60;

} // namespace

ExplorePage::ExplorePage(Session& session)
    : action_(new QComboBox), feature_(new QComboBox), scatter_(new GainScatter),
      list_(makeList({})), pane_(new ChoicePane(session)) {
    action_->setAccessibleName("Action");
    feature_->setAccessibleName("Feature");
    list_->setAccessibleName("Most affected");
    for (QComboBox* box : {action_, feature_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::currentIndexChanged, this, &ExplorePage::refresh);
    }
    QAction* save = makeAction(this, "Export…", [this] {
        exportFile(this, "gains", {"svg", "pdf", "png"},
                   [this](const QString& path) { return scatter_->chart().save(path); });
    });
    auto* sides = new QSplitter;
    sides->addWidget(scatter_);
    sides->addWidget(list_);
    sides->setSizes({6000, 4000});
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(sides);
    rows->addWidget(pane_);
    rows->setSizes({5800, 4200});
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow(
        {new QLabel("The gain of"), action_, new QLabel("against"), feature_, buttonFor(save)}));
    column->addWidget(rows, 1);

    connect(scatter_, &GainScatter::chosen, this, &ExplorePage::choose);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr) {
            choose(listed_.at(list_->indexOfTopLevelItem(item)).observation);
        }
    });
    refresh();
}

void ExplorePage::setCorpus(const SharedCorpus& corpus) {
    choose(nullptr);
    corpus_.reset(); // Until both boxes are filled.
    axes_ = axesOf(corpus->observations);
    action_->clear();
    action_->addItems(corpus->corpus.design.actions);
    feature_->clear();
    for (const Axis& axis : axes_) {
        feature_->addItem(axis.name);
    }
    feature_->setCurrentIndex(feature_->findText("gimple_statements", Qt::MatchEndsWith));
    corpus_ = corpus;
    refresh();
    list_->setCurrentItem(list_->topLevelItem(0));
}

void ExplorePage::choose(const Observation* observation) {
    scatter_->mark(observation);
    pane_->showObservation(observation);
}

void ExplorePage::chooseAction(const QString& action) {
    action_->setCurrentText(action);
}

void ExplorePage::refresh() {
    GainScatter::Content content{.feature = feature_->currentText(),
                                 .emptyMessage = "Build or open a corpus to see its gains."};
    if (corpus_ && action_->currentIndex() >= 0) {
        content.points = gainPoints(corpus_->observations, action_->currentIndex(),
                                    axes_.at(feature_->currentIndex()));
        content.emptyMessage = "This action has no results.";
    }
    list_->clear();
    listed_ = mostAffected(content.points, mostListed);
    QList<QStringList> rows{{"Gain", "Workload", "Most affected"}};
    for (const GainPoint& point : listed_) {
        rows.append({QString::asprintf("%+.1f%%", point.gain), point.observation->workload->name,
                     titleOf(*point.observation).left(longestTitle)});
    }
    showTable(list_, rows);
    scatter_->setContent(std::move(content));
}

} // namespace gccai
