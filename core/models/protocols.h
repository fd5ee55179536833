#pragma once

// What the two services expect and answer. Nothing here touches the network.

#include "core/files/json_fwd.h"
#include "core/models/model.h"

namespace gccai {

QByteArray requestBody(const ModelSettings& settings, const Prompt& prompt);

/// Of an answer with status 200. `sentBytes` shows whether a server read the whole prompt.
ModelReply readReply(ModelSettings::Provider provider, const QByteArray& body, qsizetype sentBytes);

struct Refusal {
    QString message;
    bool isWorthRetrying = false;
    std::optional<double> delaySeconds; ///< That the service asks for.
};

Refusal readRefusal(int status, const QByteArray& body);

} // namespace gccai
