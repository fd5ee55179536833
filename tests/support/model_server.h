#pragma once

#include "core/files/json.h"

#include <QMap>

#include <mutex>
#include <thread>

namespace gccai::test {

/// A model service on this machine, which gives its answers in turn and then repeats the last.
class ModelServer {
public:
    struct Answer {
        int status = 200; ///< 0: it never answers.
        QByteArray body;
    };

    struct Request {
        QByteArray path;
        QMap<QByteArray, QByteArray> headers; ///< By their names in lower case.
        QByteArray body;
    };

    explicit ModelServer(std::vector<Answer> answers);

    [[nodiscard]] QString url() const { return QString("http://127.0.0.1:%1").arg(port_); }
    [[nodiscard]] int port() const { return port_; }
    [[nodiscard]] std::vector<Request> requests();

    /// What the user is asked in that chat-completions request.
    [[nodiscard]] QString question(std::size_t index);

    static Answer chat(const QString& text, const QString& finishReason = "stop");
    static Answer chatWithCode(const QByteArray& code) {
        return chat("Here it is:\n```c\n" + code + "```\n");
    }
    static Answer json(int status, const Json& body) { return {status, toJsonLine(body)}; }

private:
    std::vector<Answer> answers_;
    std::vector<Request> requests_;
    std::mutex mutex_;
    int port_ = 0;
    std::jthread thread_;
};

} // namespace gccai::test
