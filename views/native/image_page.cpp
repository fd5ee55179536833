#include "views/native/image_page.h"

#include "core/files/wording.h"
#include "views/common/widget_kit.h"
#include "views/native/hex_view.h"

#include <QHeaderView>
#include <QSplitter>

namespace gccai {
namespace {

int placeOf(const QTreeWidgetItem* item) {
    return item->data(0, Qt::UserRole).toInt();
}

} // namespace

ImagePage::ImagePage(Qt::Orientation orientation)
    : parts_(new QTreeWidget), meaning_(plainLabel()), bytes_(new HexView) {
    parts_->setAccessibleName("Parts of the image");
    parts_->setHeaderLabels({"Part", "Value", "Offset", "Bytes"});
    parts_->setUniformRowHeights(true);
    parts_->setFrameShape(QFrame::NoFrame);
    parts_->header()->setStretchLastSection(false);
    parts_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    parts_->setColumnWidth(1, 18 * fontMetrics().averageCharWidth());
    parts_->setColumnWidth(2, 10 * fontMetrics().averageCharWidth());
    parts_->setColumnWidth(3, 10 * fontMetrics().averageCharWidth());
    meaning_->setAccessibleName("Meaning");
    auto* sides = new QSplitter(orientation);
    sides->addWidget(parts_);
    sides->addWidget(bytes_);
    sides->setSizes({4300, 5700});
    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow({meaning_}, meaning_));
    column->addWidget(sides, 1);
    connect(parts_, &QTreeWidget::currentItemChanged, this, &ImagePage::showPart);
    connect(bytes_, &HexView::byteChosen, this, &ImagePage::chooseByte);
    connect(parts_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (std::ranges::count(build_->functions, item->text(0), &NativeFunction::name) > 0) {
            emit functionChosen(item->text(0));
        }
    });
}

void ImagePage::showBuild(std::shared_ptr<const NativeBuild> build) {
    const bool isSame = build_ && build_->image == build->image;
    build_ = std::move(build);
    if (isSame) {
        return;
    }
    parts_->clear();
    items_.clear();
    bytes_->setBytes(build_->image);
    meaning_->setText("It is not linked, so there is no image.");
    std::vector<QTreeWidgetItem*> outer{parts_->invisibleRootItem()};
    for (const MapEntry& entry : build_->map) {
        outer.resize(entry.depth + 1);
        auto* item = new QTreeWidgetItem(outer.back(), {entry.name, entry.valueIn(build_->image),
                                                        "0x" + QString::number(entry.offset, 16),
                                                        QString::number(entry.size)});
        item->setData(0, Qt::UserRole, static_cast<int>(items_.size()));
        alignNumbers(item, 2);
        outer.push_back(item);
        items_.push_back(item);
    }
    parts_->setCurrentItem(parts_->topLevelItem(0));
}

/// A part that has no meaning of its own is explained by the one around it.
void ImagePage::showPart(const QTreeWidgetItem* item) {
    if (item == nullptr || placeOf(item) >= std::ssize(build_->map)) {
        return;
    }
    const MapEntry& entry = build_->map[placeOf(item)];
    QStringList path{entry.name};
    QString meaning = entry.meaning;
    for (item = item->parent(); item != nullptr; item = item->parent()) {
        path.prepend(item->text(0));
        meaning = meaning.isEmpty() ? build_->map[placeOf(item)].meaning : meaning;
    }
    meaning_->setText(path.join(" › ") + ", " + counted(entry.size, "byte") + ". " + meaning);
    bytes_->markRange(entry.offset, entry.size);
}

void ImagePage::chooseByte(qsizetype offset) {
    const int place = build_->partAt(offset);
    parts_->setCurrentItem(place < 0 ? nullptr : items_[place]);
    if (place < 0) {
        meaning_->setText("Padding, so that the next part is aligned.");
        bytes_->markRange(offset, 1);
    }
}

} // namespace gccai
