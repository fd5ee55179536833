#include "core/learn/shipped_policy.h"

#include "core/files/file_io.h"

namespace gccai {

Outcome<QString> installSizePolicy() {
    const QByteArray policy = *readFile(":/policies/size.policy");
    const QString folder = userCacheDirectory() + "/policies/" + sha256(policy).left(16);
    Outcome<> written = writeCacheFile(folder + "/size.model", *readFile(":/policies/size.model"));
    written = written ? writeCacheFile(folder + "/size.policy", policy) : written;
    return written ? Outcome(folder + "/size.policy") : written.problem();
}

} // namespace gccai
