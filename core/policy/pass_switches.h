#pragma once

#include <QMap>
#include <QStringList>

namespace gccai {

/// Other passes count on these having run, so a policy may not disable them. GCC's own flags can.
inline const QMap<QString, QStringList>& passSwitches() {
    static const QMap<QString, QStringList> switches{
        {"tree-vect", {"-fno-tree-loop-vectorize"}},
        {"tree-ifcvt", {"-fno-tree-loop-if-convert"}},
        {"rtl-bbpart", {"-fno-reorder-blocks-and-partition"}},
        {"rtl-bbro", {"-fno-reorder-blocks", "-fno-reorder-blocks-and-partition"}},
        {"ipa-inline", {"-fno-inline"}}};
    return switches;
}

} // namespace gccai
