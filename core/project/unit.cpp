#include "core/project/unit.h"

#include <QFileInfo>

namespace gccai {

bool isCxxSourceFile(const QString& path) {
    static const QStringList suffixes{"cc", "cp", "cxx", "cpp", "CPP", "c++", "C", "ii"};
    return suffixes.contains(QFileInfo(path).suffix());
}

bool Unit::isCxx() const {
    return language.isEmpty() ? isCxxSourceFile(source) : language.startsWith("c++");
}

bool isSourceFile(const QString& path) {
    return path.endsWith(".c") || path.endsWith(".i") || isCxxSourceFile(path);
}

bool isSourceOrHeader(const QString& path) {
    static const QStringList suffixes{"h",   "hh", "hp",  "hpp", "hxx",
                                      "h++", "H",  "tcc", "inc", "def"};
    return isSourceFile(path) || suffixes.contains(QFileInfo(path).suffix());
}

} // namespace gccai
