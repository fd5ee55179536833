#include "views/shell/command_palette.h"

#include "core/files/fuzzy_match.h"
#include "views/common/theme.h"
#include "views/common/widget_kit.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace gccai {
namespace {

constexpr qsizetype mostPaletteRows = 200;

void addPaletteRow(QTreeWidget* list, const PaletteEntry& entry) {
    auto* item = new QTreeWidgetItem(
        list, {entry.title.left(300).simplified(), entry.place.simplified(), entry.keys});
    item->setToolTip(0, plainToolTip(entry.title));
    item->setToolTip(1, plainToolTip(entry.place));
    item->setForeground(1, colors().faintInk);
    alignNumbers(item, 2);
}

} // namespace

PaletteSource PaletteSource::of(std::vector<PaletteEntry> entries) {
    QStringList texts;
    for (const PaletteEntry& entry : entries) {
        texts.append(entry.title + ' ' + entry.place);
    }
    return {texts, [entries = std::move(entries)](qsizetype index) { return entries[index]; }};
}

CommandPalette::CommandPalette(std::vector<PaletteSource> sources, QWidget* parent)
    : QDialog(parent), sources_(std::move(sources)), query_(new QLineEdit),
      list_(makeList({"Name", "Where", "Keys"}, [this](QTreeWidgetItem*) { acceptIfAny(); })),
      hint_(plainLabel()) {
    const int letter = fontMetrics().averageCharWidth();
    setWindowTitle("Command palette");
    query_->setAccessibleName("Command, file or function");
    query_->setPlaceholderText("A few letters of a command, a file or a function");
    list_->setAccessibleName("Matches");
    list_->setHeaderHidden(true);
    list_->setAllColumnsShowFocus(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    list_->setColumnWidth(1, 32 * letter);

    auto* column = new QVBoxLayout(this);
    column->addWidget(query_);
    column->addWidget(list_, 1);
    column->addWidget(hint_);
    query_->setFocus();
    resize(QSize(100 * letter, 26 * fontMetrics().height()).boundedTo(parent->size()));

    connect(query_, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(query_, &QLineEdit::returnPressed, this, &CommandPalette::acceptIfAny);
    // The focus stays in the box, so that is where a screen reader must find the current row.
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        query_->setAccessibleDescription(item != nullptr ? item->text(0) + ", " + item->text(1)
                                                         : QString());
    });
    search();
}

void CommandPalette::ask() {
    if (exec() == Accepted) {
        listed_.at(list_->indexOfTopLevelItem(list_->currentItem())).act();
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    static const QList<int> rowKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (focusWidget() == query_ && rowKeys.contains(event->key())) {
        static_cast<QObject*>(list_)->event(event); // A sent event could come back here.
        return event->accept();
    }
    QDialog::keyPressEvent(event);
}

void CommandPalette::search() {
    std::vector<std::pair<FuzzyMatch, const PaletteSource*>> found;
    for (const PaletteSource& source : sources_) {
        for (const FuzzyMatch match : bestMatches(query_->text(), source.texts, mostPaletteRows)) {
            found.emplace_back(match, &source);
        }
    }
    std::ranges::stable_sort(found, {}, [](const auto& each) { return -each.first.score; });
    found.resize(std::min<std::size_t>(found.size(), mostPaletteRows));

    list_->clear();
    listed_.clear();
    for (const auto& [match, source] : found) {
        addPaletteRow(list_, listed_.emplace_back(source->entryAt(match.index)));
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    if (listed_.empty()) {
        return hint_->setText("Nothing matches.");
    }
    const QString limit = QString("Only the first %1 are listed. ").arg(mostPaletteRows);
    hint_->setText((std::ssize(listed_) == mostPaletteRows ? limit : QString()) +
                   "Up and Down choose, Enter goes, and Esc leaves.");
}

void CommandPalette::acceptIfAny() {
    if (list_->currentItem() != nullptr) {
        accept();
    }
}

} // namespace gccai
