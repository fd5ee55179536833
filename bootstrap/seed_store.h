#pragma once

#include "bootstrap/chain.h"

namespace gccai {

inline constexpr auto pinnedSeedName = "pinned";

struct PinnedSeed {
    QString sha256;
    QString pinned; ///< When.
    QString sourceSha256;
    std::vector<SeedIdentity> builtFrom;
};

/// The oldest first. The last is the seed, and each before it is one that a refresh replaced.
using Lineage = std::vector<PinnedSeed>;

/// The seed first.
QString describeLineage(const Lineage& lineage);

/// The seeds that were pinned for one recipe, each in a file named by its hash.
class SeedStore {
public:
    /// An empty `home` is the user's own.
    SeedStore(const QString& home, const QString& recipeName);

    [[nodiscard]] Outcome<Lineage> lineage() const;

    /// Fails unless its bytes have that hash.
    [[nodiscard]] Outcome<QString> pathOf(const QString& sha256) const;

    /// `chain` must have been verified.
    Outcome<Lineage> add(const Chain& chain) const;

    /// Goes back to the seed before, or to none. The file stays, for verifying older chains.
    Outcome<Lineage> undo() const;

private:
    Outcome<Lineage> save(const Lineage& lineage) const;

    QString folder_;
};

} // namespace gccai
