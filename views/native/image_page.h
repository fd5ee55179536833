#pragma once

#include "native/jobs/native_build.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace gccai {

class HexView;

/// The parts of the executable beside its bytes. Choosing either shows the other.
class ImagePage : public QWidget {
    Q_OBJECT

public:
    explicit ImagePage(Qt::Orientation orientation = Qt::Horizontal);

    void showBuild(std::shared_ptr<const NativeBuild> build);

signals:
    /// The user opened the code of one of the program's own functions.
    void functionChosen(const QString& name);

private:
    void showPart(const QTreeWidgetItem* item);
    void chooseByte(qsizetype offset);

    std::shared_ptr<const NativeBuild> build_;
    std::vector<QTreeWidgetItem*> items_; ///< As in the build's map.
    QTreeWidget* parts_;
    QLabel* meaning_;
    HexView* bytes_;
};

} // namespace gccai
