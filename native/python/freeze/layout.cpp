#include "native/python/freeze/layout.h"

#include "core/targets/targets.h"

#include <QDir>

namespace gccai::freeze {

Outcome<Layout> Layout::choose(const QString& script, const QString& output,
                               const QString& target) {
    const QFileInfo file(script);
    const QString name =
        file.fileName() == "__main__.py" ? file.dir().dirName() : file.completeBaseName();
    if (name.isEmpty() || name == usualPrivateFolder) {
        return failure(
            QString("A launcher cannot be named after %1. Rename it.").arg(file.fileName()));
    }
    if (!isForMacOs(target)) {
        return Layout{name, name + programSuffix(target), usualPrivateFolder};
    }
    const QString contents = output.endsWith(".app") ? "Contents" : name + ".app/Contents";
    return Layout{name, contents + "/MacOS/" + name, contents + "/Resources", contents};
}

} // namespace gccai::freeze
