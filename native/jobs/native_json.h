#pragma once

// Slow to compile: include this in sources only.

#include "core/files/json_fields.h"
#include "native/jobs/native_build.h"

namespace gccai {

inline auto jsonFields(CodeLine& line) {
    return std::tuple(field("line", line.sourceLine), field("text", line.text));
}

inline auto jsonFields(IrBlock& block) {
    return std::tuple(field("id", block.id), field("successors", block.successors),
                      field("values", block.values));
}

inline auto jsonFields(IrStep& step) {
    return std::tuple(field("pass", step.pass), field("changed", step.changed),
                      field("blocks", step.blocks));
}

inline auto jsonFields(MachineCode& code) {
    return std::tuple(field("title", code.title), field("lines", code.lines),
                      field("problem", code.problem));
}

inline auto jsonFields(MapEntry& entry) {
    return std::tuple(field("name", entry.name), field("meaning", entry.meaning),
                      field("offset", entry.offset), field("size", entry.size),
                      field("depth", entry.depth), field("form", entry.form));
}

inline auto jsonFields(NativeFunction& function) {
    return std::tuple(field("name", function.name), field("file", function.file),
                      field("line", function.line), field("bytes", function.bytes));
}

inline auto jsonFields(NativeBuild& build) {
    return std::tuple(field("target", build.target), field("way", build.way),
                      field("functions", build.functions), field("function", build.function),
                      field("parameters", build.parameters), field("steps", build.steps),
                      field("code", build.code), field("beside", build.beside),
                      field("map", build.map), field("why_not_run", build.whyNotRun),
                      field("notes", build.notes));
}

} // namespace gccai
