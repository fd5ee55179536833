#pragma once

#include "native/python/freeze/distribution.h"
#include "native/python/freeze/runtime.h"

namespace gccai::freeze {

/// Those of the runtime's site folders, in the order of search. Of two with one name, only the
/// first is there.
std::vector<Distribution> installedDistributions(const Runtime& runtime, const JobContext& job);

/// Debian takes the list of files and the requirements out of a distribution's metadata, and has
/// them in its own database. This puts them back, and adds the packages that have no metadata.
void completeFromDebian(std::vector<Distribution>& distributions, const QString& siteFolder,
                        const JobContext& job);

} // namespace gccai::freeze
