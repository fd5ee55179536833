#pragma once

#include "core/ir/function_record.h"

#include <QStringList>

namespace gccai {

struct Statement {
    QString text;
    int line = 0; ///< In the function's own file; 0 if it has none there.
};

struct Block {
    int index = 0; ///< GCC's number.
    std::optional<int> immediateDominator;
    int loop = 0;
    QStringList phis;
    std::vector<Statement> statements;
    std::vector<int> lines; ///< Ascending.
    QString label;          ///< For a block that is not GCC's.

    /// Its label, or else "entry", "exit" or "bb 3".
    [[nodiscard]] QString name() const;
};

struct Edge {
    int from = 0;
    int to = 0;
    unsigned flags = 0; ///< GCC's own.
    bool isBack = false;
    QStringList cases; ///< The labels of a switch that lead here.
};

/// One `function-cfg` record. Every index in it names one of its blocks.
struct Cfg {
    std::vector<Block> blocks; ///< By ascending index.
    std::vector<Edge> edges;
    std::vector<Loop> loops;

    /// Whether that holds; a damaged record may break it.
    [[nodiscard]] bool isWhole() const;

    [[nodiscard]] const Block* findBlock(int index) const;
    [[nodiscard]] std::vector<int> blocksOnLine(int line) const;

    /// The blocks whose name or GIMPLE holds `text`, in any case.
    [[nodiscard]] std::vector<int> search(const QString& text) const;
};

void from_json(const Json& json, Cfg& cfg);

} // namespace gccai
