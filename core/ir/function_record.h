#pragma once

#include "core/files/json_fwd.h"
#include "plugin/schema/features.h"

#include <QString>

#include <vector>

namespace gccai {

/// Source block and destination block.
using BlockPair = std::pair<int, int>;

struct Loop {
    int id = 0;     ///< GCC's number. Loop 0 is the function itself, and is never listed.
    int parent = 0; ///< The loop around it.
    int depth = 0;
    int header = 0;
    int blockCount = 0; ///< Those of inner loops included.
    int line = 0;       ///< 0 if unknown.
    std::vector<BlockPair> exits;
};

/// One `function-ir` record.
struct FunctionRecord {
    QString name;
    QString symbol;
    QString signature;
    QString unit;
    QString stage;
    QString file;
    int line = 0;
    int column = 0;
    int endLine = 0;
    bool inSystemHeader = false;
    FeatureValues features{};
    std::vector<Loop> loops;

    // Not in the record: its reader adds these.
    QString unitLabel;
    QString shownFile;       ///< Relative to the project, if it lies inside.
    QString foldedSignature; ///< For sorting and searching without regard to case.
};

void from_json(const Json& json, Loop& loop);
void to_json(Json& json, const Loop& loop);
void from_json(const Json& json, FunctionRecord& function);
void to_json(Json& json, const FunctionRecord& function);

} // namespace gccai
