#include "core/tune/policy_text.h"

#include "core/files/wording.h"

#include <QRegularExpression>

namespace gccai {
namespace {

constexpr auto compilerLineStart = "# Tuned with GCC ";
constexpr auto noticeOnBodies =
    "# A rule acts only on the body that it was tuned for. After a change, gcc-ai tune --from\n"
    "# finds the stale rules, and tunes their functions again.\n";

/// What a rule says, if it has the form that a search writes.
struct TunedRule {
    QString function;
    QString body;
    QString caller;
    QString callerBody;
    Tweak tweak;
};

std::optional<TunedRule> asTunedRule(const policy::Rule& rule) {
    TunedRule tuned;
    QSet<policy::Subject> tested;
    for (const policy::Condition& condition : rule.conditions) {
        const policy::Subject subject = condition.subject;
        if (condition.relation != Relation::Equal || tested.contains(subject) ||
            subject == policy::Subject::Feature || subject == policy::Subject::Line) {
            return std::nullopt;
        }
        tested.insert(subject);
        if (condition.isOnBody()) {
            (subject == policy::Subject::Body ? tuned.body : tuned.callerBody) =
                QString::fromStdString(policy::bodyText(condition.bound));
        } else if (subject == policy::Subject::Function || subject == policy::Subject::Caller) {
            (subject == policy::Subject::Function ? tuned.function : tuned.caller) =
                QString::fromStdString(condition.functionName);
        } else {
            (subject == policy::Subject::Call ? tuned.tweak.call : tuned.tweak.loop) =
                static_cast<int>(condition.bound);
        }
    }
    static const QRegularExpression conditions(R"(\sif\b.*)");
    tuned.tweak.action =
        QString::fromStdString(rule.text).remove(conditions).simplified().remove(' ');
    const bool namesBodies = !tuned.function.isEmpty() && !tuned.body.isEmpty() &&
                             tuned.caller.isEmpty() == tuned.callerBody.isEmpty();
    return namesBodies ? std::optional(tuned) : std::nullopt;
}

void readGain(const QString& line, Tweak& tweak) {
    static const QRegularExpression saving(R"(#\s*(in a set that )?saves ([\d,]+))");
    const QRegularExpressionMatch match = saving.match(line);
    const qint64 gain = match.captured(2).remove(',').toLongLong();
    if (match.hasCaptured(1)) {
        tweak.gainOfSet = gain;
    } else if (match.hasMatch()) {
        tweak.gain = gain;
    }
}

/// Nothing if the function is still there, with that body.
std::optional<StaleRule> stalenessOf(const policy::Rule& rule, const QString& symbol,
                                     const QString& body, const ProgramMap& map) {
    const std::optional<FunctionId> function = map.find(symbol);
    if (symbol.isEmpty() || (function && map[*function].bodies.contains(body))) {
        return std::nullopt;
    }
    return StaleRule{rule.line, QString::fromStdString(rule.text), symbol, !function};
}

/// Leaves out the tuned rules, which are at those indices, and the comments written with them.
QString ownLinesOf(const QStringList& lines, const QSet<qsizetype>& tuned) {
    const QStringList notice = QString(noticeOnBodies).split('\n');
    QString own;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        const bool isComment = line.startsWith('#');
        const bool namesFunction =
            isComment && lines.value(index - 1).isEmpty() && tuned.contains(index + 1);
        const bool isHeading = notice.contains(line) || line.startsWith(compilerLineStart) ||
                               (isComment && lines.value(index + 1).startsWith(compilerLineStart));
        if (!line.isEmpty() && !tuned.contains(index) && !namesFunction && !isHeading) {
            own += line + '\n';
        }
    }
    return own;
}

QString describeGain(const Tweak& tweak, Objective objective) {
    if (tweak.gain) {
        return "saves " + describeCost(*tweak.gain, objective);
    }
    return tweak.gainOfSet > 0 ? "in a set that saves " + describeCost(tweak.gainOfSet, objective)
                               : "measured only together with others";
}

} // namespace

Outcome<EarlierPolicy> readEarlierPolicy(const QString& text, const QString& name,
                                         const ProgramMap& map) {
    const CheckedPolicy checked = checkPolicy(text, {}, true);
    if (const Outcome<> wellFormed = checked.verdict(name); !wellFormed) {
        return wellFormed.problem();
    }
    static const QRegularExpression lineEnd(R"([ \t]*(?:\r\n?|\n)[ \t]*)");
    const QStringList lines = text.split(lineEnd);
    EarlierPolicy earlier;
    QSet<qsizetype> tunedLines;
    for (const CheckedPolicy::Rule& each : checked.rules) {
        std::optional<TunedRule> tuned = asTunedRule(each.rule);
        if (!tuned) {
            continue;
        }
        tunedLines.insert(each.rule.line - 1);
        std::optional<StaleRule> stale = stalenessOf(each.rule, tuned->function, tuned->body, map);
        stale = stale ? stale : stalenessOf(each.rule, tuned->caller, tuned->callerBody, map);
        if (stale) {
            earlier.stale.push_back(*stale);
        } else {
            tuned->tweak.function = map.find(tuned->function).value();
            tuned->tweak.caller = map.find(tuned->caller);
            readGain(lines.value(each.rule.line - 1), tuned->tweak);
            earlier.fresh.add(tuned->tweak);
        }
    }
    earlier.ownRules = ownLinesOf(lines, tunedLines);
    return earlier;
}

QString policyHeading(const QString& result, const QString& gccAndFlags) {
    return "# " + result.simplified() + '\n' + compilerLineStart + gccAndFlags.simplified() +
           ".\n" + noticeOnBodies;
}

QString describeCost(qint64 cost, Objective objective) {
    return counted(cost, objective == Objective::Size ? "byte" : "instruction");
}

QString PolicyWriter::describe(const Tweak& tweak) const {
    return tweak.action + siteOf(tweak).replace(QRegularExpression("^ &&"), " if");
}

VariantSpec PolicyWriter::specOf(const Choices& choices) const {
    VariantSpec spec{
        .policy = ownRules_, .policyName = "policy", .reportsGates = false, .reusesObjects = true};
    for (FunctionId function = 0; function < map_.size(); ++function) {
        QString lines;
        for (const Tweak& tweak : choices.of(function)) {
            lines += linesOf(tweak);
        }
        spec.policy += lines;
        for (const QString& unit : map_[function].units) {
            QString& part = spec.policyOfUnit[unit];
            part += part.isEmpty() ? ownRules_ + lines : lines;
        }
    }
    return spec;
}

QString PolicyWriter::commented(const Choices& choices) const {
    QString text = ownRules_.isEmpty() ? QString() : '\n' + ownRules_;
    for (FunctionId function = 0; function < map_.size(); ++function) {
        if (!choices.of(function).isEmpty()) {
            text += "\n# " + nameOf(function) + '\n';
        }
        for (const Tweak& tweak : choices.of(function)) {
            text += linesOf(tweak, "  # " + describeGain(tweak, objective_));
        }
    }
    return text;
}

QString PolicyWriter::siteOf(const Tweak& tweak) const {
    QString site;
    if (tweak.caller) {
        site += " && caller==" + quotedName(map_[*tweak.caller].outline.symbol);
    }
    site += tweak.call > 0 ? QString(" && call==%1").arg(tweak.call) : QString();
    return site + (tweak.loop > 0 ? QString(" && loop==%1").arg(tweak.loop) : QString());
}

QString PolicyWriter::linesOf(const Tweak& tweak, const QString& comment) const {
    const MappedFunction& function = map_[tweak.function];
    // A change to the caller may renumber its calls, and changes what inlining there is worth.
    QStringList sites = tweak.caller ? QStringList() : QStringList{siteOf(tweak)};
    for (const QString& body : tweak.caller ? map_[*tweak.caller].bodies : QStringList()) {
        sites.append(siteOf(tweak) + " && caller_body==" + quotedName(body));
    }
    QString lines;
    for (const QString& body : function.bodies) {
        for (const QString& site : sites) {
            lines += tweak.action + " if function==" + quotedName(function.outline.symbol) +
                     " && body==" + quotedName(body) + site + comment + '\n';
        }
    }
    return lines;
}

} // namespace gccai
