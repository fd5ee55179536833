#include "core/models/protocols.h"

#include "core/files/json.h"
#include "core/files/wording.h"

#include <QRegularExpression>

namespace gccai {
namespace {

Json textParts(const QString& text) {
    return Json::array({{{"text", text}}});
}

ModelReply readGemini(const Json& answer) {
    ModelReply reply{.model = stringField(answer, "modelVersion")};
    const QString blocked = answer.value("/promptFeedback/blockReason"_json_pointer, QString());
    if (!blocked.isEmpty()) {
        reply.whyUnusable = QString("The service blocked the prompt (%1).").arg(blocked);
        return reply;
    }
    const Json& candidate = answer.at("candidates").at(0);
    for (const Json& part : candidate.value("/content/parts"_json_pointer, Json::array())) {
        reply.text += part.value("thought", false) ? QString() : stringField(part, "text");
    }
    if (const QString ending = stringField(candidate, "finishReason"); ending != "STOP") {
        reply.whyUnusable = QString(ending == "MAX_TOKENS" ? "The reply was cut off (%1)."
                                                           : "The service stopped the reply (%1).")
                                .arg(ending.isEmpty() ? "no reason given" : ending);
    }
    return reply;
}

ModelReply readChat(const Json& answer, qsizetype sentBytes) {
    static const QRegularExpression thinking("^\\s*<think>.*?</think>",
                                             QRegularExpression::DotMatchesEverythingOption);
    constexpr qsizetype mostBytesInAToken = 8;
    const Json& choice = answer.at("choices").at(0);
    ModelReply reply{.text = stringField(choice.at("message"), "content").remove(thinking),
                     .model = stringField(answer, "model").section('/', -1)};
    const Json tokens = answer.value("usage", Json()).is_object()
                            ? answer["usage"].value("prompt_tokens", Json())
                            : Json();
    if (const QString ending = stringField(choice, "finish_reason"); ending != "stop") {
        reply.whyUnusable = QString(ending == "length" ? "The reply was cut off (%1)."
                                                       : "The server stopped the reply (%1).")
                                .arg(ending.isEmpty() ? "no reason given" : ending);
    } else if (tokens.is_number() && tokens >= 1024 &&
               tokens.get<qsizetype>() * mostBytesInAToken < sentBytes) {
        reply.whyUnusable =
            QString("The server read only %1 of the prompt. Give it a larger context.")
                .arg(counted(tokens.get<qsizetype>(), "token"));
    }
    return reply;
}

} // namespace

QByteArray requestBody(const ModelSettings& settings, const Prompt& prompt) {
    Json body;
    if (settings.provider == ModelSettings::Provider::Gemini) {
        body["systemInstruction"] = {{"parts", textParts(prompt.instructions)}};
        body["contents"] = Json::array({{{"role", "user"}, {"parts", textParts(prompt.question)}}});
        if (settings.mostTokens > 0) {
            body["generationConfig"] = {{"maxOutputTokens", settings.mostTokens}};
        }
        return toIndentedJson(body);
    }
    body["model"] = settings.name;
    body["messages"] = Json::array({{{"role", "system"}, {"content", prompt.instructions}},
                                    {{"role", "user"}, {"content", prompt.question}}});
    body["temperature"] = 0.2;
    body["stream"] = false;
    if (settings.mostTokens > 0) {
        body["max_tokens"] = settings.mostTokens;
    }
    return toIndentedJson(body);
}

ModelReply readReply(ModelSettings::Provider provider, const QByteArray& body,
                     qsizetype sentBytes) {
    const Outcome<Json> answer = parseJson(body);
    if (!answer) {
        return {.whyUnusable =
                    "The reply is malformed: it is not JSON, but " + quotedBytes(body, 60) + '.'};
    }
    try {
        ModelReply reply = provider == ModelSettings::Provider::Gemini
                               ? readGemini(*answer)
                               : readChat(*answer, sentBytes);
        if (reply.whyUnusable.isEmpty() && reply.text.trimmed().isEmpty()) {
            reply.whyUnusable = "The reply is empty.";
        }
        return reply;
    } catch (const Json::exception& error) {
        return {.whyUnusable = "The reply is malformed: " + describeJsonError(error) + '.'};
    }
}

Refusal readRefusal(int status, const QByteArray& body) {
    static const QList<int> passing{408, 429, 500, 502, 503, 504};
    const Outcome<Json> answer = parseJson(body);
    const Json error = answer && answer->contains("error") ? answer->at("error") : Json();
    Refusal refusal{.message =
                        error.is_string() ? error.get<QString>() : stringField(error, "message"),
                    .isWorthRetrying = passing.contains(status)};
    refusal.message =
        (refusal.message.isEmpty() ? QString::fromUtf8(body) : refusal.message).simplified();
    for (const Json& detail : error.is_object() ? error.value("details", Json()) : Json()) {
        if (const QString delay = stringField(detail, "retryDelay"); delay.endsWith('s')) {
            refusal.delaySeconds = delay.chopped(1).toDouble();
        }
        if (toJsonLine(detail).contains("PerDay")) {
            refusal.isWorthRetrying = false;
            refusal.message.prepend("the quota for today is used up. ");
        }
    }
    return refusal;
}

} // namespace gccai
