#pragma once

// Works out what the numbered names of one snapshot are called in another.
//
// The rows are first aligned with their doubtful names left out. Each pair of rows then votes for
// the names that stand in the same places, and the blocks that hold them. The votes are granted
// from the strongest down, one to one. So a renaming can hide a renumbering, and never a change.

#include "core/snapshot/snapshot.h"

#include <QHash>

namespace gccai {

enum class Numbering {
    Shared,     ///< From one compile: a value whose name both sides have is the same value.
    Independent ///< Any name may stand for any other.
};

/// From earlier names to later ones. Names that keep their meaning are not listed.
class Renaming {
public:
    Renaming() = default;
    Renaming(const Snapshot& before, const Snapshot& after, Numbering numbering);

    /// A name that has gone, and whose spelling now means something else, gets one of its own.
    [[nodiscard]] NumberedName operator()(NumberedName name) const;

    /// A hash of the row's code, in the later names.
    [[nodiscard]] std::size_t keyOf(const Row& earlier) const;

    /// The row's text in the later names. A name that has gone in that way gets a prime: `_5′`.
    [[nodiscard]] QByteArray respell(const Row& earlier) const;

private:
    struct Target {
        NumberedName name = 0;
        QByteArray spelling; ///< Empty for a name that has gone.
    };

    QHash<NumberedName, Target> targets_;
};

} // namespace gccai
