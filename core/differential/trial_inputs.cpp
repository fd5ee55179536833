#include "core/differential/trial_inputs.h"

#include <random>

namespace gccai {
namespace {

class InputGenerator {
public:
    InputGenerator(quint32 seed, int trial) : engine_((quint64{seed} << 32U) + quint32(trial)) {}

    QByteArray generate(const QByteArrayList& samples) {
        if (!samples.isEmpty() && below(2) == 0) {
            return changed(samples[below(samples.size())]);
        }
        switch (below(6)) {
        case 0:
            return integer() + '\n';
        case 1:
            return joined(1 + below(40), [this] { return integer(); });
        case 2: { // Many programs first read how many numbers follow.
            const qint64 count = 1 + below(60);
            return QByteArray::number(count) + '\n' + joined(count, [this] { return integer(); });
        }
        case 3:
            return joined(1 + below(20), [this] {
                return QByteArray::number(double(below(2'000'001) - 1'000'000) / 997);
            });
        case 4:
            return joined(1 + below(60), [this] { return word(); });
        default:
            return bytes(1 + below(600));
        }
    }

private:
    qint64 below(qint64 bound) { return static_cast<qint64>(engine_() % quint64(bound)); }

    /// Most are small; the rest lie beside a power of two, where arithmetic goes wrong.
    QByteArray integer() {
        const qint64 sign = below(4) == 0 ? -1 : 1;
        if (below(4) == 0) {
            return QByteArray::number(sign * ((qint64{1} << below(33)) + below(3) - 1));
        }
        return QByteArray::number(sign * below(below(2) == 0 ? 20 : 2000));
    }

    QByteArray word() {
        constexpr std::string_view punctuation = R"(+-*/()[]{}<>=,.;:"'\%#_)";
        QByteArray text;
        for (qint64 length = 1 + below(9); length > 0; --length) {
            text += below(8) == 0 ? punctuation[below(punctuation.size())]
                                  : static_cast<char>((below(8) == 0 ? 'A' : 'a') + below(26));
        }
        return below(6) == 0 ? integer() : text;
    }

    QByteArray bytes(qint64 count) {
        QByteArray text;
        while (text.size() < count) {
            text += static_cast<char>(below(256));
        }
        return text;
    }

    QByteArray joined(qint64 count, const std::function<QByteArray()>& next) {
        QByteArray text;
        while (count-- > 0) {
            text += next();
            text += count == 0 || below(5) == 0 ? '\n' : ' ';
        }
        return text;
    }

    QByteArray changed(QByteArray text) {
        for (qint64 edits = 1 + below(3); edits > 0; --edits) {
            const qint64 place = below(text.size() + 1);
            const qint64 length = std::min<qint64>(below(4), text.size() - place);
            const QByteArrayList replacements{{}, integer(), bytes(1), text.mid(place, 32)};
            text.replace(place, length, replacements[below(replacements.size())]);
        }
        return text;
    }

    std::mt19937_64 engine_;
};

/// Each piece keeps the separator that ends it; with none given, each byte is a piece.
QByteArrayList piecesOf(const QByteArray& text, QByteArrayView separators) {
    QByteArrayList pieces;
    for (qsizetype start = 0, end = 0; end < text.size(); ++end) {
        if (separators.isEmpty() || separators.contains(text[end]) || end + 1 == text.size()) {
            pieces.append(text.mid(start, end + 1 - start));
            start = end + 1;
        }
    }
    return pieces;
}

} // namespace

std::vector<TrialInput> edgeCaseInputs() {
    const std::vector<std::pair<const char*, QByteArray>> cases{
        {"empty", ""},
        {"a blank line", "\n"},
        {"zero", "0\n"},
        {"one", "1\n"},
        {"minus one", "-1\n"},
        {"no final newline", "2 3 5"},
        {"the largest int", "2147483647\n"},
        {"the smallest int", "-2147483648\n"},
        {"64-bit limits", "9223372036854775807 -9223372036854775808 18446744073709551615\n"},
        {"odd floats", "0.1 -0.0 1e308 1e-320 inf nan\n"},
        {"CRLF", "3\r\n1 2 3\r\n"},
        {"blanks", " \t \n\n  "},
        {"UTF-8", "größe 文字 🙂\n"},
        {"NUL and high bytes", QByteArray("a\0b\xff\x80\n", 6)},
        {"a long line", QByteArray(70'000, 'a') + '\n'},
        {"many lines", QByteArray("7\n").repeated(5000)}};
    std::vector<TrialInput> inputs;
    inputs.reserve(cases.size());
    for (const auto& [name, bytes] : cases) {
        inputs.push_back({QString("the edge case \"%1\"").arg(name), bytes});
    }
    return inputs;
}

TrialInput generatedInput(quint32 seed, int trial, const QByteArrayList& samples) {
    return {QString("generated input %1 of seed %2").arg(trial).arg(seed),
            InputGenerator(seed, trial).generate(samples), trial};
}

/// Takes out ever shorter runs of lines, then of words, then of bytes.
QByteArray shrinkInput(QByteArray input, int attempts,
                       const std::function<bool(const QByteArray&)>& stillFails) {
    for (const QByteArrayView separators :
         {QByteArrayView("\n"), QByteArrayView(" \t\n"), QByteArrayView()}) {
        QByteArrayList pieces = attempts > 0 ? piecesOf(input, separators) : QByteArrayList{input};
        for (qsizetype run = (pieces.size() + 1) / 2; run > 0; run /= 2) {
            for (qsizetype start = 0; start < pieces.size() && attempts > 0; --attempts) {
                const QByteArrayList rest = pieces.mid(0, start) + pieces.mid(start + run);
                if (stillFails(rest.join())) {
                    pieces = rest;
                } else {
                    start += run;
                }
            }
        }
        input = pieces.join();
    }
    return input;
}

} // namespace gccai
