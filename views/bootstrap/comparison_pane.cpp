#include "views/bootstrap/comparison_pane.h"

#include "core/files/shell_words.h"
#include "views/common/banner.h"
#include "views/common/diff_editor.h"
#include "views/common/widget_kit.h"

#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>

namespace gccai {
namespace {

void showListing(DiffEditor& pane, DiffEditor::Side side, const Listing& listing) {
    QByteArrayList lines;
    for (const ListingLine& line : listing) {
        lines << line.spelled().toUtf8();
    }
    pane.setBuffer({lines.join('\n')});
    pane.clearMarks();
    qsizetype place = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (listing[index].differs) {
            pane.markChange(side, place, lines[index], {});
        }
        place += lines[index].size() + 1;
    }
    pane.scrollToLine(1);
}

} // namespace

ComparisonPane::ComparisonPane(JobRunner& jobs)
    : lane_(jobs), first_(new QComboBox), second_(new QComboBox), banner_(new Banner),
      differences_(makeList({"Section", "Symbol", "Difference"},
                            [this](QTreeWidgetItem* item) {
                                showDifference(differences_->indexOfTopLevelItem(item));
                            })),
      firstListing_(new DiffEditor(DiffEditor::Syntax::Plain)),
      secondListing_(new DiffEditor(DiffEditor::Syntax::Plain)) {
    first_->setAccessibleName("First stage");
    second_->setAccessibleName("Second stage");
    firstListing_->setAccessibleName("First listing");
    secondListing_->setAccessibleName("Second listing");
    differences_->setAccessibleName("Differences");
    differences_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* listings = new QSplitter;
    for (DiffEditor* pane : {firstListing_, secondListing_}) {
        pane->setReadOnly(true);
        pane->labelLines({}); // Each line has its address.
        listings->addWidget(pane);
    }
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(differences_);
    parts->addWidget(listings);
    parts->setSizes({1000, 1800});
    auto* filler = new QWidget;
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(
        controlRow({new QLabel("First"), first_, new QLabel("Second"), second_, filler}, filler));
    column->addWidget(banner_);
    column->addWidget(parts, 1);
    for (QComboBox* box : {first_, second_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::currentIndexChanged, this, &ComparisonPane::compare);
    }
}

void ComparisonPane::showChain(const Chain& chain) {
    const auto pair = chain.firstMismatch().value_or(std::pair(StageIndex{0, 1}, StageIndex{0, 2}));
    for (QComboBox* box : {first_, second_}) {
        const QSignalBlocker blocker(box);
        box->clear();
        for (int lane = 0; lane < std::ssize(chain.lanes); ++lane) {
            for (StageIndex index{lane, 0};
                 index.stage < stageCount && !chain.at(index).sha256.isEmpty(); ++index.stage) {
                box->addItem(chain.labelOf(index), chain.pathOf(chain.at(index).path));
                if (index == (box == first_ ? pair.first : pair.second)) {
                    box->setCurrentIndex(box->count() - 1);
                }
            }
        }
    }
    compare();
}

void ComparisonPane::compare() {
    lane_.abandon();
    mismatch_ = {};
    differences_->clear();
    showDifference(0);
    banner_->say(Banner::Tone::Information,
                 first_->count() == 0 ? "No stage has been built yet." : "Comparing…");
    if (first_->count() == 0) {
        return;
    }
    const QString first = first_->currentData().toString();
    const QString second = second_->currentData().toString();
    lane_.start(
        {.title = "Compare two stages",
         .command = joinWords({"gcc-ai", "bootstrap", "--compare", first, second})},
        [first, second](JobContext& /*job*/) { return compareBinaries(first, second); },
        [this](const Outcome<Mismatch>& mismatch) {
            if (!mismatch) {
                return banner_->say(Banner::Tone::Problem, mismatch.problem().message);
            }
            mismatch_ = *mismatch;
            banner_->say(mismatch_.isNone() ? Banner::Tone::Success : Banner::Tone::Information,
                         (mismatch_.explanation + ' ' + mismatch_.summary).trimmed());
            for (const Difference& difference : mismatch_.differences) {
                differences_->addTopLevelItem(new QTreeWidgetItem(
                    {difference.section, difference.symbol, difference.summary}));
            }
            differences_->setCurrentItem(differences_->topLevelItem(0));
            showDifference(0);
        });
}

void ComparisonPane::showDifference(int row) {
    const Difference shown =
        row < std::ssize(mismatch_.differences) ? mismatch_.differences[row] : Difference();
    showListing(*firstListing_, DiffEditor::Side::Removed, shown.left);
    showListing(*secondListing_, DiffEditor::Side::Added, shown.right);
}

} // namespace gccai
