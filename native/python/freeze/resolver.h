#pragma once

#include "native/python/freeze/catalogue.h"
#include "native/python/freeze/requirement.h"
#include "native/python/freeze/selection.h"

namespace gccai::freeze {

/// Conditions on versions, by normalised name.
using VersionConditions = QMap<QString, QStringList>;

/// Follows requirements, and takes for each name the best candidate that meets those it knows of.
/// If a later requirement rules out a wheel that it took from a folder, it adds that to `learned`,
/// and the caller starts again. It never goes back to try an older version of the requirer.
class Resolver {
public:
    Resolver(const FreezeRequest& request, const Runtime& runtime, Catalogue& catalogue,
             VersionConditions& learned, Selection& selection);

    /// Takes it, unless one of that name is taken.
    void take(const Distribution& distribution, const QString& reason);

    /// `requirer` is null for the user's own.
    void require(const QString& text, const Distribution* requirer, const QString& extra = {});

    /// Takes the best that fits of that normalised name; null if none does.
    const Distribution* takeBest(const QString& name, const QString& reason,
                                 const QString& conditions = {});

    /// Goes through the requirements of all that has been taken.
    void followRequirements();

    [[nodiscard]] bool hasTaken(const Distribution& distribution) const;

private:
    void checkVersion(const Distribution& taken, const Requirement& requirement,
                      const QString& demand, const Distribution* requirer);
    void reportMissing(const Requirement& requirement, const QString& demand,
                       const Distribution* requirer);
    void followDebianNeeds(const Distribution& distribution);
    bool isUnwanted(const QString& name);
    void complain(const QString& sentence, bool isObstacle);

    const FreezeRequest& request_;
    const Runtime& runtime_;
    Catalogue& catalogue_;
    VersionConditions& learned_;
    Selection& selection_;
    QMap<QString, const Distribution*> taken_;
    QList<std::pair<const Distribution*, QString>> extras_; ///< "" stands for the plain needs.
    qsizetype followed_ = 0;                                ///< How many of those.
};

/// The sentences that say why those wheels do not fit, each after a space.
QString misfitsOf(const Candidates& candidates);

} // namespace gccai::freeze
