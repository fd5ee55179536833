#pragma once

#include "core/elf/binary_facts.h"
#include "core/tune/program_map.h"
#include "core/tune/tune_request.h"

namespace gccai {

/// The program as GCC builds it without a policy, known to be reproducible.
struct Baseline {
    TuneRequest request; ///< With a level and a width, if it had none.
    std::unique_ptr<VariantBuilder> builder;
    BuiltVariant variant;
    BinaryFacts facts;
    ProgramMap map;
    QString plugin; ///< Its path, which changes with its sources.
    double compileSeconds = 0;
    QStringList notes;
};

Outcome<Baseline> buildBaseline(const TuneRequest& request, JobContext& job);

/// The last `-O` option; empty if there is none.
QString levelIn(const QStringList& flags);

} // namespace gccai
