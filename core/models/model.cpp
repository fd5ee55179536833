#include "core/models/model.h"

#include "core/models/http_post.h"
#include "core/models/protocols.h"

#include <QDeadlineTimer>
#include <QHostAddress>
#include <QRegularExpression>
#include <QUrl>

#include <thread>

namespace gccai {
namespace {

using Provider = ModelSettings::Provider;

constexpr auto googleUrl = "https://generativelanguage.googleapis.com";
constexpr int mostTries = 4;
constexpr double longestDelaySeconds = 90;

QByteArray keyOf(const ModelSettings& settings) {
    return qgetenv(settings.keyVariable()).trimmed();
}

Outcome<QString> endpointOf(const ModelSettings& settings) {
    const bool isGemini = settings.provider == Provider::Gemini;
    const QUrl given(settings.url.isEmpty() && isGemini ? googleUrl : settings.url.trimmed());
    if (!given.isValid() || given.host().isEmpty() ||
        !QStringList{"http", "https"}.contains(given.scheme())) {
        return failure("Give the model's server with --model-url, as in http://localhost:8080.");
    }
    const bool isLocal = given.host() == "localhost" || QHostAddress(given.host()).isLoopback();
    if (given.scheme() == "http" && !isLocal && !keyOf(settings).isEmpty()) {
        return failure(QString("%1 would be sent unencrypted. Use https, or unset it.")
                           .arg(settings.keyVariable()));
    }
    static const QRegularExpression knownPath("(/v1(beta)?)?(/chat/completions)?/*$");
    const QString base = given.toString().remove(knownPath);
    if (!isGemini) {
        return base + (given.path().contains("/chat/completions")
                           ? given.path().mid(QUrl(base).path().size())
                           : "/v1/chat/completions");
    }
    const QString name = settings.displayName().remove(QRegularExpression("^models/"));
    return base + "/v1beta/models/" + QUrl::toPercentEncoding(name) + ":generateContent";
}

bool waitFor(double seconds, const JobContext& job) {
    const QDeadlineTimer deadline(static_cast<qint64>(seconds * 1000));
    while (!deadline.hasExpired() && !job.stopRequested()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return !job.stopRequested();
}

} // namespace

const char* ModelSettings::keyVariable() const {
    return provider == Provider::Gemini ? "GEMINI_API_KEY" : "GCC_AI_MODEL_KEY";
}

QString ModelSettings::displayName() const {
    if (name.isEmpty()) {
        return provider == Provider::Gemini ? defaultGeminiModel : url;
    }
    return name;
}

QStringList providerNames() {
    return {"gemini", "chat"};
}

Outcome<ModelRequest> composeRequest(const ModelSettings& settings, const Prompt& prompt) {
    if (settings.provider == Provider::Gemini && keyOf(settings).isEmpty()) {
        return failure("GEMINI_API_KEY is not set, so no model can be asked. Set it, name a "
                       "chat-completions server with --model-url, or stay --offline.");
    }
    const Outcome<QString> endpoint = endpointOf(settings);
    return endpoint ? Outcome(ModelRequest{*endpoint, requestBody(settings, prompt)})
                    : endpoint.problem();
}

Outcome<ModelReply> askModel(const ModelSettings& settings, const ModelRequest& request,
                             JobContext& job) {
    const QByteArray key = keyOf(settings);
    QMap<QByteArray, QByteArray> headers;
    if (settings.provider == Provider::Gemini) {
        headers["x-goog-api-key"] = key;
    } else if (!key.isEmpty()) {
        headers["Authorization"] = "Bearer " + key;
    }
    for (int tries = 1;; ++tries) {
        Outcome<HttpAnswer> answer = postJson(request, headers, settings.timeLimitSeconds, job);
        if (!answer) {
            return answer.problem();
        }
        // Services quote a key that they refuse. One this short is a placeholder, and may be code.
        if (key.size() >= 8) {
            answer->body.replace(key, "[key]");
        }
        if (answer->status == 200) {
            ModelReply reply = readReply(settings.provider, answer->body, request.body.size());
            reply.model = reply.model.isEmpty() ? settings.displayName() : reply.model;
            return reply;
        }
        const Refusal refusal = readRefusal(answer->status, answer->body);
        const double backOff = answer->retryAfter.toDouble() > 0 ? answer->retryAfter.toDouble()
                                                                 : std::exp2(tries - 1);
        const double delay = refusal.delaySeconds.value_or(backOff);
        const QString account =
            QString("%1 answered %2: %3")
                .arg(request.url, QString::number(answer->status), refusal.message.left(400));
        if (!refusal.isWorthRetrying) {
            return failure(account);
        }
        if (tries == mostTries || delay > longestDelaySeconds) {
            return failure(account + (tries == mostTries
                                          ? QString(" (after %1 tries)").arg(tries)
                                          : QString(" (it asks for a wait of %1 s)").arg(delay)));
        }
        job.log(account + QString(" Trying again in %1 s.").arg(delay));
        if (!waitFor(delay, job)) {
            return cancellation();
        }
    }
}

QMap<QString, QString> environmentWithoutKeys() {
    return {{"GEMINI_API_KEY", ""}, {"GCC_AI_MODEL_KEY", ""}};
}

} // namespace gccai
