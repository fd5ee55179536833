#pragma once

#include "core/models/model.h"

namespace gccai {

struct HttpAnswer {
    int status = 0;
    QByteArray body;
    QByteArray retryAfter;
};

/// Posts JSON and waits. It follows no redirect, which would take the headers elsewhere.
Outcome<HttpAnswer> postJson(const ModelRequest& request,
                             const QMap<QByteArray, QByteArray>& headers, double timeLimitSeconds,
                             const JobContext& job);

} // namespace gccai
