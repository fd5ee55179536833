#include "native/jobs/native_build.h"

#include "core/files/shell_words.h"
#include "core/files/wording.h"

namespace gccai {

QString NativeRequest::commandLine(QStringList options) const {
    const NativeRequest usual;
    addOption(options, "--file", file, usual.file);
    addOption(options, "--function", function, usual.function);
    addOption(options, "--target", target, usual.target);
    addOption(options, "--way", way, usual.way);
    addOption(options, "--level", level.mid(2), usual.level.mid(2));
    addOption(options, "--beside", beside, usual.beside);
    addOption(options, "--without", without.join(','), QString());
    return program.commandLine("native", options);
}

QString MapEntry::valueIn(const QByteArray& image) const {
    constexpr qsizetype longestText = 80;
    if (form == "bytes") {
        return {};
    }
    QByteArray bytes = image.mid(offset, size);
    if (form == "text") {
        return quotedBytes(bytes.constData(), longestText);
    }
    if (form == "number") {
        std::ranges::reverse(bytes);
    }
    const quint64 number = bytes.toHex().toULongLong(nullptr, 16);
    return number < 10 ? QString::number(number) : "0x" + QString::number(number, 16).toUpper();
}

int NativeBuild::partAt(qsizetype offset) const {
    for (int place = static_cast<int>(map.size()) - 1; place >= 0; --place) {
        if (offset >= map[place].offset && offset < map[place].offset + map[place].size) {
            return place;
        }
    }
    return -1;
}

} // namespace gccai
