#pragma once

// Chooses the distributions: those that were named, those that the program imports, and all that
// these require on the target.

#include "native/python/freeze/distribution.h"
#include "native/python/freeze/program_imports.h"

namespace gccai::freeze {

struct ChosenDistribution {
    Distribution distribution;
    QString reason;
};

struct Selection {
    std::vector<ChosenDistribution> distributions; ///< Wheels first, then in the order of search.

    /// Files and folders that the interpreter finds but that no distribution lists, as those of
    /// PYTHONPATH or of an editable install, by the name that each gets in the site folder.
    QMultiMap<QString, QString> looseModules;

    std::vector<Obstacle> obstacles;
    QStringList notes;
};

Selection selectDistributions(const FreezeRequest& request, const Runtime& runtime,
                              const std::vector<Want>& wants, JobContext& job);

} // namespace gccai::freeze
