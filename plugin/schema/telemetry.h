#pragma once

#include <string_view>

/// Names and numbers of the telemetry format that the plugin and its readers must agree on.
namespace gccai::telemetry {

inline constexpr std::string_view schema = "gcc-ai.telemetry.v3";

inline constexpr std::string_view irEvent = "function-ir";
inline constexpr std::string_view cfgEvent = "function-cfg";
inline constexpr std::string_view rangesEvent = "function-ranges";
inline constexpr std::string_view outlineEvent = "function-outline";
inline constexpr std::string_view inputsEvent = "function-inputs";
inline constexpr std::string_view gateEvent = "pass-gate";
inline constexpr std::string_view actionEvent = "policy-action";
inline constexpr std::string_view gateEvaluationEvent = "gate-eval";
inline constexpr std::string_view auditEvent = "policy-audit";
inline constexpr std::string_view passListEvent = "pass-list";

inline constexpr int entryBlock = 0;
inline constexpr int exitBlock = 1;

// GCC's own edge flags. The plugin does not build against a GCC that numbers them otherwise.
inline constexpr unsigned fallThroughEdge = 1U << 0U;
inline constexpr unsigned abnormalEdge = 1U << 1U;
inline constexpr unsigned exceptionEdge = 1U << 3U;
inline constexpr unsigned trueEdge = 1U << 8U;
inline constexpr unsigned falseEdge = 1U << 9U;

} // namespace gccai::telemetry
