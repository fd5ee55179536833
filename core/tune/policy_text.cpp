#include "core/tune/policy_text.h"

#include "core/files/wording.h"

#include <QRegularExpression>

namespace gccai {
namespace {

/// What a rule says, if it has the form that a search writes.
struct TunedRule {
    QString function;
    QString body;
    QString caller;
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
        if (subject == policy::Subject::Body) {
            tuned.body = QString::fromStdString(policy::bodyText(condition.bound));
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
    return tuned.function.isEmpty() || tuned.body.isEmpty() ? std::nullopt : std::optional(tuned);
}

std::optional<qint64> gainInComment(const QString& line) {
    static const QRegularExpression saving(R"(#\s*saves ([\d,]+))");
    const QRegularExpressionMatch match = saving.match(line);
    return match.hasMatch() ? std::optional(match.captured(1).remove(',').toLongLong())
                            : std::nullopt;
}

} // namespace

Outcome<EarlierPolicy> readEarlierPolicy(const QString& text, const QString& name,
                                         const ProgramMap& map) {
    const CheckedPolicy checked = checkPolicy(text, {}, true);
    if (const Outcome<> wellFormed = checked.verdict(name); !wellFormed) {
        return wellFormed.problem();
    }
    const QStringList lines = text.split('\n');
    EarlierPolicy earlier;
    for (const CheckedPolicy::Rule& each : checked.rules) {
        const QString written = QString::fromStdString(each.rule.text);
        std::optional<TunedRule> tuned = asTunedRule(each.rule);
        if (!tuned) {
            earlier.ownRules += lines.value(each.rule.line - 1).trimmed() + '\n';
            continue;
        }
        const std::optional<FunctionId> function = map.find(tuned->function);
        tuned->tweak.caller = map.find(tuned->caller);
        const bool hasLostCaller = !tuned->caller.isEmpty() && !tuned->tweak.caller;
        if (!function || hasLostCaller) {
            earlier.stale.push_back(
                {each.rule.line, written, function ? tuned->caller : tuned->function, true});
        } else if (!map[*function].bodies.contains(tuned->body)) {
            earlier.stale.push_back({each.rule.line, written, tuned->function, false});
        } else {
            tuned->tweak.function = *function;
            tuned->tweak.gain = gainInComment(lines.value(each.rule.line - 1));
            earlier.fresh.add(tuned->tweak);
        }
    }
    return earlier;
}

QString describeCost(qint64 cost, Objective objective) {
    return counted(cost, objective == Objective::Size ? "byte" : "instruction");
}

QString PolicyWriter::describe(const Tweak& tweak) const {
    return tweak.action + siteOf(tweak).replace(QRegularExpression("^ &&"), " if");
}

VariantSpec PolicyWriter::specOf(const Choices& choices) const {
    VariantSpec spec{.policy = ownRules_, .policyName = "policy", .reportsGates = false};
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
            text += linesOf(tweak, tweak.gain ? "  # saves " + describeCost(*tweak.gain, objective_)
                                              : "  # measured only together with others");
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
    QString lines;
    for (const QString& body : function.bodies) {
        lines += tweak.action + " if function==" + quotedName(function.outline.symbol) +
                 " && body==" + quotedName(body) + siteOf(tweak) + comment + '\n';
    }
    return lines;
}

} // namespace gccai
