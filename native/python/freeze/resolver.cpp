#include "native/python/freeze/resolver.h"

#include "native/python/freeze/version.h"

#include <QRegularExpression>

namespace gccai::freeze {

QString misfitsOf(const Candidates& candidates) {
    constexpr qsizetype mostShown = 4;
    QStringList sentences;
    for (const Distribution* candidate : candidates) {
        if (!candidate->misfit.isEmpty()) {
            sentences << ' ' + candidate->misfit;
        }
    }
    sentences.removeDuplicates();
    return sentences.mid(0, mostShown).join(QString());
}

Resolver::Resolver(const FreezeRequest& request, const Runtime& runtime, Catalogue& catalogue,
                   VersionConditions& learned, Selection& selection)
    : request_(request), runtime_(runtime), catalogue_(catalogue), learned_(learned),
      selection_(selection) {}

bool Resolver::hasTaken(const Distribution& distribution) const {
    return taken_.contains(normalisedName(distribution.name));
}

void Resolver::take(const Distribution& distribution, const QString& reason) {
    if (!hasTaken(distribution)) {
        taken_.insert(normalisedName(distribution.name), &distribution);
        selection_.distributions.push_back({distribution, reason});
        extras_.append({&distribution, QString()});
    }
}

const Distribution* Resolver::takeBest(const QString& name, const QString& reason,
                                       const QString& conditions) {
    if (taken_.contains(name)) {
        return taken_[name];
    }
    const QString allConditions = (learned_.value(name) + QStringList{conditions}).join(',');
    Candidates fitting = catalogue_.withName(name);
    fitting.removeIf([](const Distribution* each) { return !each->misfit.isEmpty(); });
    if (fitting.isEmpty()) {
        return nullptr;
    }
    const auto meeting = std::ranges::find_if(fitting, [&](const Distribution* each) {
        return meetsConditions(each->version, allConditions).value_or(false);
    });
    // If none meets them, `checkVersion` will say so.
    take(meeting == fitting.end() ? *fitting.first() : **meeting, reason);
    return taken_[name];
}

void Resolver::require(const QString& text, const Distribution* requirer, const QString& extra) {
    const QString who = requirer != nullptr ? requirer->name : "The request";
    QMap<QString, QString> variables = runtime_.markers;
    variables.insert("extra", extra);
    const Outcome<Requirement> requirement = Requirement::parse(text);
    const Outcome<bool> applies =
        requirement ? evaluateMarker(requirement->marker, variables) : requirement.problem();
    if (!applies) {
        complain(who + " has a requirement that is passed over. " + applies.problem().message,
                 requirer == nullptr);
        return;
    }
    if (!*applies || (requirer != nullptr && isUnwanted(requirement->name))) {
        return;
    }
    const QString demand = who + " requires " + requirement->name + requirement->conditions;
    const Distribution* taken =
        takeBest(requirement->name, requirer != nullptr ? who + " requires it" : "it was named",
                 requirement->conditions);
    if (taken == nullptr) {
        reportMissing(*requirement, demand, requirer);
        return;
    }
    checkVersion(*taken, *requirement, demand, requirer);
    for (const QString& wanted : requirement->extras) {
        if (!extras_.contains(std::pair(taken, wanted))) {
            extras_.append({taken, wanted});
        }
    }
}

/// What is installed works together as it is, whatever its metadata says. Wheels have never met.
void Resolver::checkVersion(const Distribution& taken, const Requirement& requirement,
                            const QString& demand, const Distribution* requirer) {
    if (meetsConditions(taken.version, requirement.conditions).value_or(true)) {
        return;
    }
    if (!learned_[requirement.name].contains(requirement.conditions)) {
        learned_[requirement.name] << requirement.conditions;
    }
    complain(QString("%1, but the version to be had is %2.%3")
                 .arg(demand, taken.version, misfitsOf(catalogue_.withName(requirement.name))),
             requirer == nullptr || !requirer->wheel.isEmpty() || !taken.wheel.isEmpty());
}

void Resolver::reportMissing(const Requirement& requirement, const QString& demand,
                             const Distribution* requirer) {
    const QString misfits = misfitsOf(catalogue_.withName(requirement.name));
    const bool isObstacle = requirer == nullptr || !requirer->wheel.isEmpty();
    const QString advice = isObstacle && requirer != nullptr && misfits.isEmpty()
                               ? " Give its wheel, or do without it by --exclude."
                               : misfits;
    complain(demand + ", which is neither installed nor in a wheel that fits." + advice,
             isObstacle);
}

void Resolver::followRequirements() {
    for (; followed_ < extras_.size(); ++followed_) {
        const auto [distribution, extra] = extras_[followed_];
        for (const QString& text : distribution->requirements) {
            require(text, distribution, extra);
        }
        followDebianNeeds(*distribution);
    }
}

void Resolver::followDebianNeeds(const Distribution& distribution) {
    for (const QStringList& choice : distribution.debianNeeds) {
        Candidates present;
        for (const QString& package : choice) {
            present += present.isEmpty() ? catalogue_.withDebianName(package) : Candidates();
        }
        // Debian changes some libraries to read the system's data, as pytz does that of tzdata.
        if (present.isEmpty() && choice.filter(QRegularExpression("^(python|lib)")).isEmpty()) {
            complain(QString("Debian's %1 depends on %2, which is not in the bundle.")
                         .arg(distribution.name, choice.first()),
                     false);
        }
        for (const Distribution* needed : present) {
            if (const QString name = normalisedName(needed->name); !isUnwanted(name)) {
                takeBest(name, distribution.name + " requires it");
            }
        }
    }
}

/// `--exclude` may give a distribution's name, or that of its module.
bool Resolver::isUnwanted(const QString& name) {
    return std::ranges::any_of(request_.excludes, [&](const QString& excluded) {
        const Candidates owners =
            excluded.contains('.') ? Candidates() : catalogue_.withModule(excluded);
        return normalisedName(excluded) == name ||
               std::ranges::any_of(owners, [&name](const Distribution* owner) {
                   return normalisedName(owner->name) == name;
               });
    });
}

void Resolver::complain(const QString& sentence, bool isObstacle) {
    const auto isSame = [&sentence](const Obstacle& obstacle) {
        return obstacle.diagnostic.message == sentence;
    };
    if (!isObstacle) {
        selection_.notes << sentence;
    } else if (std::ranges::none_of(selection_.obstacles, isSame)) {
        selection_.obstacles.push_back({{.message = sentence}});
    }
}

} // namespace gccai::freeze
