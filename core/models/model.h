#pragma once

#include "core/jobs/job_context.h"

namespace gccai {

inline constexpr auto defaultGeminiModel = "gemini-flash-latest";

/// Which model to ask. It never holds a key: those come from the environment at the last moment.
struct ModelSettings {
    enum class Provider { Gemini, Chat };

    Provider provider = Provider::Gemini;
    QString name; ///< Empty: `defaultGeminiModel`, or whichever a chat server has.
    QString url;  ///< Empty: Google's. A chat server needs one.
    double timeLimitSeconds = 300;
    int mostTokens = 0; ///< Of a reply; 0 leaves it to the service.

    [[nodiscard]] const char* keyVariable() const;
    [[nodiscard]] QString displayName() const;
};

/// In the order of `Provider`.
QStringList providerNames();

struct Prompt {
    QString instructions;
    QString question;
};

/// All that is sent, apart from the key.
struct ModelRequest {
    QString url;
    QByteArray body;

    bool operator==(const ModelRequest&) const = default;
};

struct ModelReply {
    QString text;
    QString model; ///< As the service names it.

    /// Set if it was blocked, cut off or malformed. Another try may do better.
    QString whyUnusable;
};

/// Fails if the settings are unusable or the credentials are missing. It sends nothing.
Outcome<ModelRequest> composeRequest(const ModelSettings& settings, const Prompt& prompt);

/// Retries as the services document. Fails if the service cannot be reached, or refuses.
Outcome<ModelReply> askModel(const ModelSettings& settings, const ModelRequest& request,
                             JobContext& job);

/// To set for programs whose output is recorded, so that they cannot print a key.
QMap<QString, QString> environmentWithoutKeys();

} // namespace gccai
