#pragma once

#include <QtGlobal>

#include <clocale>

namespace gccai {

/// libarchive takes and gives names in the thread's locale, and fails on a letter that this lacks.
class Utf8Locale {
public:
    Utf8Locale() : before_(uselocale(utf8())) {}

    ~Utf8Locale() { uselocale(before_); }
    Q_DISABLE_COPY_MOVE(Utf8Locale)

private:
    static locale_t utf8() {
        static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t before_;
};

} // namespace gccai
