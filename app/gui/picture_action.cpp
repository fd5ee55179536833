#include "app/gui/picture_action.h"

#include "views/common/chart.h"
#include "views/common/graph_pane.h"
#include "views/common/widget_kit.h"
#include "views/tune/treemap.h"

namespace gccai {
namespace {

using PictureSaver = std::function<Outcome<>(const QString& path)>;

template <typename Picture>
PictureSaver saverIfItIs(QWidget* widget) {
    const QPointer picture(dynamic_cast<Picture*>(widget));
    if (!picture) {
        return {};
    }
    return [picture](const QString& path) -> Outcome<> {
        return picture ? picture->save(path) : failure("That picture is no longer shown.");
    };
}

PictureSaver largestPictureIn(const QWidget& area) {
    PictureSaver largest;
    int mostPixels = 0;
    for (QWidget* widget : area.findChildren<QWidget*>()) {
        const int pixels = widget->isVisible() ? widget->width() * widget->height() : 0;
        for (const PictureSaver& saver :
             {saverIfItIs<Chart>(widget), saverIfItIs<GraphPane>(widget),
              saverIfItIs<Treemap>(widget)}) {
            if (saver && pixels > mostPixels) {
                largest = saver;
                mostPixels = pixels;
            }
        }
    }
    return largest;
}

void saveNearestPicture(QWidget& window) {
    const QWidget* focus = window.focusWidget();
    for (const QWidget* area = focus != nullptr ? focus : &window; area != nullptr;
         area = area->parentWidget()) {
        if (const PictureSaver saver = largestPictureIn(*area)) {
            return exportFile(&window, "picture", {"svg", "png", "pdf"}, saver);
        }
    }
    showProblem(&window, failure("There is no graph or chart in sight to save."));
}

} // namespace

QAction* makePictureAction(QWidget& window) {
    return makeAction(
        &window, "Save the p&icture…", [&window] { saveNearestPicture(window); },
        QKeySequence("Ctrl+Shift+S"));
}

} // namespace gccai
