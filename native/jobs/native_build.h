#pragma once

// What selfcc made of a program, and of one function in it.

#include "core/project/program.h"
#include "core/targets/targets.h"

namespace gccai {

/// In place of a triple: GCC's code for the same target.
inline constexpr auto besideGcc = "gcc";

struct NativeRequest {
    Program program;
    QString file;     ///< The source to start from. Empty: the program's first.
    QString function; ///< Empty: `main`, or else the last.
    QString target;   ///< Empty: this machine.
    QString way = usualWay;
    QString level = "-O2";
    QString beside;      ///< Another triple, `besideGcc`, or empty.
    QStringList without; ///< Optimisations that are switched off.
    QString specialised; ///< As selfcc's `--specialise` takes it. residuals.h sets it.

    [[nodiscard]] QString commandLine(QStringList options = {}) const;
    bool operator==(const NativeRequest&) const = default;
};

/// A line of IR or of machine code.
struct CodeLine {
    enum class Fate { Kept, Removed, Added };

    QString text;
    int sourceLine = 0; ///< In the function's own file; 0 if it has none there.
    Fate fate = Fate::Kept;
};

using CodeLines = std::vector<CodeLine>;

struct IrBlock {
    int id = 0;
    std::vector<int> successors;
    CodeLines values;
};

/// The function after one pass. The first step is what the front end made.
struct IrStep {
    QString pass;
    std::vector<IrBlock> blocks;
    bool changed = false;
};

struct MachineCode {
    QString title;
    CodeLines lines;
    QString problem; ///< Why there are none.
};

/// A part of the file. Those inside it follow it, one deeper.
struct MapEntry {
    QString name;
    QString meaning;
    qsizetype offset = 0;
    qsizetype size = 0;
    int depth = 0;
    QString form; ///< "bytes", "number", "big-endian" or "text".

    /// Empty for plain bytes.
    [[nodiscard]] QString valueIn(const QByteArray& image) const;
};

struct NativeFunction {
    QString name;
    QString file;
    int line = 0;
    int bytes = 0; ///< 0 if the image does not hold it.
};

struct NativeBuild {
    QString target;
    QString way;
    std::vector<NativeFunction> functions;
    NativeFunction function;
    QStringList parameters;
    QByteArray source; ///< Of that function's file.
    std::vector<IrStep> steps;
    MachineCode code;
    std::optional<MachineCode> beside;

    QByteArray image; ///< Empty if it could not be linked.
    std::vector<MapEntry> map;
    QString whyNotRun; ///< Empty if it can be.
    QStringList notes;

    [[nodiscard]] bool isBare() const { return way.contains("bare"); }

    /// The place in `map` of the innermost part that holds the byte; -1 for padding.
    [[nodiscard]] int partAt(qsizetype offset) const;
};

} // namespace gccai
