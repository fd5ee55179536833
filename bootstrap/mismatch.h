#pragma once

#include "bootstrap/chain.h"
#include "bootstrap/listing.h"
#include "core/jobs/outcome.h"

namespace gccai {

struct Difference {
    QString section;
    QString symbol; ///< Empty if it lies in none.
    QString summary;
    Listing left; ///< From a little before the first difference. Empty if that side lacks it.
    Listing right;
};

struct Mismatch {
    enum class Cause { None, Date, Path, Ordering, ExtraCode, Unknown };

    Cause cause = Cause::None;
    QString summary;
    QString explanation;
    std::vector<Difference> differences; ///< The most telling first.

    [[nodiscard]] bool isNone() const { return cause == Cause::None; }

    /// With the listings of the first difference.
    [[nodiscard]] QString report() const;
};

/// One inserted byte moves all that follows and changes every reference to it. This looks past
/// that, for what really differs.
Outcome<Mismatch> compareBinaries(const QString& leftPath, const QString& rightPath);
Outcome<Mismatch> compareStages(const Chain& chain, StageIndex left, StageIndex right);

} // namespace gccai
