#include "core/lessons/claim.h"

#include "core/files/shell_words.h"

#include <QRegularExpression>

namespace gccai {
namespace {

/// In the order of `Claim::Verb`.
QStringList claimVerbs() {
    return {"is", "has", "lacks", "matches", ">", "<"};
}

std::optional<double> numberIn(const QString& text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

Outcome<> checkClaimedValue(const Claim& claim) {
    using Verb = Claim::Verb;
    if (claim.value.trimmed().isEmpty() && claim.verb != Verb::Is) {
        return failure("Every text has the empty text, so this says nothing.");
    }
    if ((claim.verb == Verb::Above || claim.verb == Verb::Below) && !numberIn(claim.value)) {
        return failure("A number must follow > and <.");
    }
    if (claim.verb == Verb::Matches && !QRegularExpression(claim.value).isValid()) {
        return failure("This is no regular expression: " +
                       QRegularExpression(claim.value).errorString() + '.');
    }
    return Done{};
}

} // namespace

bool Claim::holdsFor(const QString& fact) const {
    // GCC's layout is not what a lesson is about.
    const QString text = fact.simplified();
    const QString wanted = value.simplified();
    switch (verb) {
    case Verb::Is:
        return text == wanted;
    case Verb::Has:
        return times ? text.count(wanted) == *times : text.contains(wanted);
    case Verb::Lacks:
        return !text.contains(wanted);
    case Verb::Matches:
        return text.contains(QRegularExpression(value));
    case Verb::Above:
        return numberIn(text) && numberIn(text) > numberIn(wanted);
    case Verb::Below:
        return numberIn(text) && numberIn(text) < numberIn(wanted);
    }
    return false;
}

Outcome<Claim> parseClaim(const LessonLine& line) {
    const Outcome<QStringList> words = splitWords(line.text);
    if (!words) {
        return line.mistake("In this claim, " + words.problem().message + '.');
    }
    const QStringList verbs = claimVerbs();
    const auto verb = std::ranges::find_if(
        *words, [&verbs](const QString& word) { return verbs.contains(word.toLower()); });
    const qsizetype place = verb - words->begin();
    if (place == 0 || place + 1 >= words->size()) {
        return line.mistake("A claim is a subject, a verb and a value. The verbs are: " +
                            verbs.join(' '));
    }
    Claim claim{.line = {line.number, line.text.trimmed()},
                .subject = words->first(place),
                .verb = static_cast<Claim::Verb>(verbs.indexOf(verb->toLower())),
                .value = words->last()};
    claim.subject.first() = claim.subject.first().toLower();

    const QStringList between = words->sliced(place + 1, words->size() - place - 2);
    bool isCount = false;
    const int count = between.value(0).toInt(&isCount);
    if (claim.verb == Claim::Verb::Has && between.size() == 1 && isCount) {
        claim.times = count;
    } else if (!between.isEmpty()) {
        return line.mistake("Put a value of several words in quotes.");
    }
    const Outcome<> valid = checkClaimedValue(claim);
    return valid ? Outcome(claim) : line.mistake(valid.problem().message);
}

} // namespace gccai
