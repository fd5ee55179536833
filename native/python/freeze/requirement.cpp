#include "native/python/freeze/requirement.h"

#include "native/python/freeze/version.h"

#include <QRegularExpression>

namespace gccai::freeze {
namespace {

constexpr int deepestMarker = 100;

bool compareInMarker(const QString& left, const QString& relation, const QString& right) {
    if (relation == "in" || relation == "not in") {
        return right.contains(left) == (relation == "in");
    }
    const std::optional<bool> asVersions = meetsConditions(left, relation + right);
    if (asVersions && Version::parse(left)) {
        return *asVersions;
    }
    const int order = left.compare(right);
    return order == 0 ? relation.endsWith('=') && relation != "!="
                      : relation == "!=" || relation.startsWith(order < 0 ? '<' : '>');
}

/// Evaluates as it parses. The first mistake is kept, and makes the value meaningless.
class MarkerReader {
public:
    MarkerReader(const QString& marker, const QMap<QString, QString>& variables)
        : variables_(variables) {
        static const QRegularExpression token("'[^']*'|\"[^\"]*\"|[\\w.]+|[=!~<>]+|\\S");
        for (auto matches = token.globalMatch(marker); matches.hasNext();) {
            tokens_ << matches.next().captured();
        }
    }

    Outcome<bool> evaluate() {
        const bool value = tokens_.isEmpty() || readAlternatives(0);
        if (!tokens_.isEmpty()) {
            complain("it goes on after its end, at " + tokens_.first());
        }
        return mistake_.isEmpty() ? Outcome<bool>(value) : failure(mistake_);
    }

private:
    // alternatives: conjunction ("or" conjunction)*
    bool readAlternatives(int depth) {
        bool value = readConjunction(depth);
        while (accept("or")) {
            value = readConjunction(depth) || value;
        }
        return value;
    }

    // conjunction: test ("and" test)*
    bool readConjunction(int depth) {
        bool value = readTest(depth);
        while (accept("and")) {
            value = readTest(depth) && value;
        }
        return value;
    }

    // test: "(" alternatives ")" | value relation value
    bool readTest(int depth) {
        static const QStringList relations{"==", "!=", "<", "<=", ">", ">=", "~=", "===", "in"};
        if (depth > deepestMarker) {
            return complain(QString("its brackets are more than %1 deep").arg(deepestMarker));
        }
        if (accept("(")) {
            const bool value = readAlternatives(depth + 1);
            return accept(")") ? value : complain("a bracket is not closed");
        }
        const QString left = take();
        const bool isNegated = accept("not");
        const QString relation = take();
        const QString right = take();
        if (isNegated ? relation != "in" : !relations.contains(relation)) {
            return complain("a comparison must follow " + left);
        }
        const auto read = [this,
                           isName = left == "extra" || right == "extra"](const QString& text) {
            return isName ? normalisedName(valueOf(text)) : valueOf(text);
        };
        return compareInMarker(read(left), isNegated ? "not in" : relation, read(right));
    }

    QString valueOf(QString token) {
        if (token.size() > 1 && (token.startsWith('"') || token.startsWith('\''))) {
            return token.mid(1, token.size() - 2);
        }
        // Older metadata has `sys.platform` and `python_implementation`.
        token.replace('.', '_');
        token = token == "python_implementation" ? "platform_" + token : token;
        if (!variables_.contains(token)) {
            complain('"' + token + "\" is not a variable of markers");
        }
        return variables_.value(token);
    }

    QString take() { return tokens_.isEmpty() ? QString() : tokens_.takeFirst(); }

    bool accept(const char* token) { return tokens_.value(0) == token && !take().isEmpty(); }

    bool complain(const QString& mistake) {
        mistake_ = mistake_.isEmpty() ? mistake : mistake_;
        tokens_.clear();
        return false;
    }

    const QMap<QString, QString>& variables_;
    QStringList tokens_;
    QString mistake_;
};

} // namespace

QString normalisedName(const QString& name) {
    static const QRegularExpression separators("[-_.]+");
    return name.trimmed().toLower().replace(separators, "-");
}

Outcome<Requirement> Requirement::parse(const QString& text) {
    static const QRegularExpression form(
        "^(?<name>[A-Za-z0-9][\\w.-]*+)\\s*+(?:\\[(?<extras>[\\w.,\\s-]*+)\\])?\\s*+"
        "(?:@\\s*+\\S++|\\(?(?<conditions>[^;()]*+)\\)?)\\s*+(?:;(?<marker>.*))?$");
    const QRegularExpressionMatch match = form.match(text.simplified());
    Requirement requirement{.name = normalisedName(match.captured("name")),
                            .conditions = match.captured("conditions").trimmed(),
                            .marker = match.captured("marker").trimmed()};
    if (!match.hasMatch() || !meetsConditions("0", requirement.conditions)) {
        return failure('"' + text + "\" is not a requirement such as \"name[extra]>=1.0\".");
    }
    for (const QString& extra : match.captured("extras").remove(' ').split(',')) {
        requirement.extras += extra.isEmpty() ? QStringList() : QStringList{normalisedName(extra)};
    }
    return requirement;
}

Outcome<bool> evaluateMarker(const QString& marker, const QMap<QString, QString>& variables) {
    const Outcome<bool> value = MarkerReader(marker, variables).evaluate();
    return value ? value
                 : failure(QString("Cannot read the marker %1: %2.")
                               .arg(marker.left(200), value.problem().message));
}

} // namespace gccai::freeze
