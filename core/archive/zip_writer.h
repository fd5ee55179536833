#pragma once

#include "core/jobs/job_context.h"

#include <vector>

namespace gccai {

struct ZipMember {
    QString name;
    QByteArray bytes;
};

/// The bytes of a zip file. It records no time and no owner, so equal members give equal bytes.
Outcome<QByteArray> makeZip(const std::vector<ZipMember>& members, const JobContext& job);

} // namespace gccai
