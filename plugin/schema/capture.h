#pragma once

#include <array>
#include <string_view>

/// What the plugin and its readers must agree on about the capture of one function's passes.
/// Records spell each enumerator as it stands in the array below its enum.
namespace gccai::capture {

inline constexpr std::string_view bodyEvent = "capture-body";
inline constexpr std::string_view snapshotEvent = "capture-snapshot";
inline constexpr std::string_view stepEvent = "capture-step";
inline constexpr std::string_view interruptionEvent = "capture-interrupted";

enum class Form { Generic, Gimple, Rtl, Assembly };
inline constexpr auto formNames =
    std::to_array<std::string_view>({"generic", "gimple", "rtl", "assembly"});

enum class Phase { Lowering, Early, Ipa, Scalar, Loops, Late, Rtl, Registers, Output };
inline constexpr auto phaseNames = std::to_array<std::string_view>(
    {"lowering", "early", "ipa", "scalar", "loops", "late", "rtl", "registers", "output"});

/// A `Flow` row spells out an edge. `Other` is a brace, a declaration or data.
enum class RowKind { Statement, Call, Branch, Phi, Label, Header, Flow, Other };
inline constexpr auto rowKindNames = std::to_array<std::string_view>(
    {"statement", "call", "branch", "phi", "label", "header", "flow", "other"});

} // namespace gccai::capture
