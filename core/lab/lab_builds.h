#pragma once

#include "core/elf/binary_facts.h"
#include "core/lab/workload.h"

namespace gccai {

/// Builds an experiment's variants, records each, and keeps them for running.
class LabBuilds {
public:
    struct Variant {
        VariantSpec spec;
        BuiltVariant built;
        QString sha256;
    };

    LabBuilds(VariantBuilder& builder, LabJournal& journal)
        : builder_(builder), journal_(journal) {}

    /// A candidate that does not build is a fault. The control, or every candidate being unusable
    /// before it is built, is a failure.
    Outcome<> buildAll();

    /// Whether building it again gives the same bytes.
    Outcome<bool> isReproducible(const QString& name);

    /// The control, its copy if it is timed, and the candidates that differ from it.
    [[nodiscard]] const QMap<QString, Variant>& variants() const { return variants_; }
    [[nodiscard]] Contenders contenders() const;
    [[nodiscard]] Stage stage() const { return builder_.stage(); }

private:
    Outcome<> buildControl();
    Outcome<> checkNeutrality();
    Outcome<VariantSpec> specOf(const Candidate& candidate) const;
    void buildCandidate(const QString& name, const VariantSpec& spec);

    VariantBuilder& builder_;
    LabJournal& journal_;
    BinaryFacts control_;
    std::mutex mutex_;
    QMap<QString, Variant> variants_;
};

} // namespace gccai
