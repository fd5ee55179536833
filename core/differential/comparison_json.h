#pragma once

// Slow to compile: include this in sources only.

#include "core/differential/comparison.h"
#include "core/files/json_fields.h"

namespace gccai {

NLOHMANN_JSON_SERIALIZE_ENUM(Comparison::Verdict,
                             {{Comparison::Verdict::Inconclusive, "inconclusive"},
                              {Comparison::Verdict::Agree, "agree"},
                              {Comparison::Verdict::Diverge, "diverge"}})

inline auto jsonFields(TrialOptions& options) {
    return std::tuple(field("trials", options.trials), field("seed", options.seed),
                      field("inputs", options.inputFiles), field("replay", options.replay),
                      field("command", options.command), field("directory", options.directory),
                      field("compare_stderr", options.compareErrors),
                      field("compare_files", options.compareFiles),
                      field("time_limit_seconds", options.timeLimitSeconds));
}

inline auto jsonFields(Divergence& divergence) {
    return std::tuple(field("origin", divergence.origin), field("trial", divergence.trial),
                      field("difference", divergence.difference),
                      field("input_file", divergence.inputFile),
                      field("input_preview", divergence.inputPreview));
}

inline auto jsonFields(Comparison& comparison) {
    return std::tuple(field("verdict", comparison.verdict), field("seed", comparison.seed),
                      field("agreed", comparison.agreed),
                      field("reference_unsteady", comparison.unsteady),
                      field("reference_unfinished", comparison.unfinished),
                      field("distinct_behaviours", comparison.behaviours),
                      field("reference_complaint", comparison.complaint),
                      field("divergence", comparison.divergence));
}

} // namespace gccai
