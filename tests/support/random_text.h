#pragma once

#include <QStringList>

#include <random>

namespace gccai::test {

/// Seeded input for property tests: the same on every run.
class RandomText {
public:
    explicit RandomText(unsigned seed) : engine_(seed) {}

    int below(int bound) { return static_cast<int>(engine_() % static_cast<unsigned>(bound)); }

    /// Up to `most` of the pieces, joined.
    QString from(const QStringList& pieces, int most) {
        QString text;
        for (int count = below(most + 1); count > 0; --count) {
            text += pieces[below(static_cast<int>(pieces.size()))];
        }
        return text;
    }

    /// `bytes` with a few of them changed, dropped or doubled.
    QByteArray damage(QByteArray bytes) {
        for (int edits = 1 + below(3); edits > 0 && !bytes.isEmpty(); --edits) {
            const int place = below(static_cast<int>(bytes.size()));
            const QByteArrayList replacements{
                "", "\"", "9", "[", "}", ",", "\n", "\xff", bytes.mid(place, 9)};
            bytes.replace(place, 1 + below(3),
                          replacements[below(static_cast<int>(replacements.size()))]);
        }
        return bytes;
    }

private:
    std::mt19937 engine_;
};

} // namespace gccai::test
