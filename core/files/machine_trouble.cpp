#include "core/files/machine_trouble.h"

#include <QRegularExpression>

namespace gccai {

QString machineTroubleIn(const QString& text) {
    // A line that starts with # is the code's own #error.
    static const QRegularExpression trouble(
        "^[^#\n].*(: |')(No space left on device|Disk quota exceeded)'?\\.?$|"
        "^Cannot make a temporary folder in .*",
        QRegularExpression::MultilineOption);
    return trouble.match(text).captured();
}

} // namespace gccai
