#include "core/models/http_post.h"

#include "core/files/file_io.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

namespace gccai {

Outcome<HttpAnswer> postJson(const ModelRequest& request,
                             const QMap<QByteArray, QByteArray>& headers, double timeLimitSeconds,
                             const JobContext& job) {
    constexpr qint64 answerLimit = 16 * mebibyte;
    QNetworkRequest post{QUrl(request.url)};
    post.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    post.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                      QNetworkRequest::ManualRedirectPolicy);
    for (auto header = headers.begin(); header != headers.end(); ++header) {
        post.setRawHeader(header.key(), header.value());
    }
    QEventLoop loop;
    QNetworkAccessManager network;
    const std::unique_ptr<QNetworkReply> reply(network.post(post, request.body));
    const QDeadlineTimer deadline(timeLimitOf(timeLimitSeconds));
    QTimer watch;
    watch.callOnTimeout([&] {
        if (job.stopRequested() || deadline.hasExpired() || reply->bytesAvailable() > answerLimit) {
            loop.quit();
        }
    });
    watch.start(20);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    if (job.stopRequested()) {
        return cancellation();
    }
    if (reply->bytesAvailable() > answerLimit) {
        return failure(request.url + " answered with more than the limit of 16 MiB.");
    }
    if (!reply->isFinished()) {
        return failure(QString("%1 did not answer within %2 s. Raise --model-timeout.")
                           .arg(request.url, QString::number(timeLimitSeconds)));
    }
    const QVariant status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute);
    if (!status.isValid()) {
        return failure(QString("Cannot reach %1: %2.").arg(request.url, reply->errorString()));
    }
    return HttpAnswer{status.toInt(), reply->readAll(), reply->rawHeader("Retry-After")};
}

} // namespace gccai
