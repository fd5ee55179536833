#include "core/lab/expected_output.h"

#include <QList>

namespace gccai {

void ExpectedOutput::allow(const QByteArray& other) {
    if (other != output_) {
        varies_ = true;
        varying_ += differences(other);
    }
}

bool ExpectedOutput::matches(const QByteArray& other) const {
    return other == output_ || (varies_ && varying_.contains(differences(other)));
}

bool ExpectedOutput::hasSteadyWords() const {
    return !varies_ || !varying_.contains(differences({}));
}

QSet<ExpectedOutput::Place> ExpectedOutput::differences(const QByteArray& other) const {
    const QByteArrayList ourLines = output_.split('\n');
    const QByteArrayList otherLines = other.split('\n');
    QSet<Place> places;
    for (qsizetype line = 0; line < std::max(ourLines.size(), otherLines.size()); ++line) {
        const QByteArrayList ours = ourLines.value(line).simplified().split(' ');
        const QByteArrayList others = otherLines.value(line).simplified().split(' ');
        for (qsizetype word = 0; word < std::max(ours.size(), others.size()); ++word) {
            if (ours.value(word) != others.value(word)) {
                places.insert({line, word});
            }
        }
    }
    return places;
}

} // namespace gccai
