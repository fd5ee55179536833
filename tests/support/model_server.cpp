#include "tests/support/model_server.h"

#include "tests/support/sandbox.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <future>

namespace gccai::test {
namespace {

ModelServer::Request readRequest(QTcpSocket& socket) {
    QByteArray bytes;
    while (!bytes.contains("\r\n\r\n") && socket.waitForReadyRead()) {
        bytes += socket.readAll();
    }
    const qsizetype end = bytes.indexOf("\r\n\r\n");
    const QByteArrayList lines = bytes.left(end).split('\n');
    ModelServer::Request request{.path = lines.first().split(' ').value(1),
                                 .body = bytes.mid(end + 4)};
    for (const QByteArray& line : lines.mid(1)) {
        request.headers[line.left(line.indexOf(':')).toLower()] =
            line.mid(line.indexOf(':') + 1).trimmed();
    }
    while (request.body.size() < request.headers["content-length"].toInt() &&
           socket.waitForReadyRead()) {
        request.body += socket.readAll();
    }
    return request;
}

} // namespace

ModelServer::ModelServer(std::vector<Answer> answers) : answers_(std::move(answers)) {
    std::promise<int> listening;
    std::future<int> port = listening.get_future();
    thread_ = std::jthread([this,
                            listening = std::move(listening)](const std::stop_token& stop) mutable {
        QTcpServer server;
        server.listen(QHostAddress::LocalHost);
        listening.set_value(server.serverPort());
        while (!stop.stop_requested()) {
            if (!server.waitForNewConnection(10)) {
                continue;
            }
            QTcpSocket& socket = *server.nextPendingConnection();
            const Request request = readRequest(socket);
            const std::scoped_lock lock(mutex_);
            const Answer& answer = answers_[std::min(requests_.size(), answers_.size() - 1)];
            requests_.push_back(request);
            if (answer.status != 0) {
                socket.write(
                    QString("HTTP/1.1 %1 Status\r\nContent-Type: "
                            "application/json\r\nContent-Length: %2\r\nConnection: close\r\n\r\n")
                        .arg(answer.status)
                        .arg(answer.body.size())
                        .toUtf8() +
                    answer.body);
                socket.waitForBytesWritten();
                socket.close();
            }
        }
    });
    port_ = port.get();
}

std::vector<ModelServer::Request> ModelServer::requests() {
    const std::scoped_lock lock(mutex_);
    return requests_;
}

QString ModelServer::question(std::size_t index) {
    return require(parseJson(requests().at(index).body)).at("messages").at(1).at("content");
}

ModelServer::Answer ModelServer::chat(const QString& text, const QString& finishReason) {
    const Json message{
        {"role", "assistant"}, {"content", text}, {"reasoning_content", "```c\nnot this\n```"}};
    return json(
        200, {{"model", "little-model"},
              {"choices", Json::array({{{"message", message}, {"finish_reason", finishReason}}})}});
}

} // namespace gccai::test
