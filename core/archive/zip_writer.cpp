#include "core/archive/zip_writer.h"

#include "core/archive/utf8_locale.h"

#include <archive.h>
#include <archive_entry.h>

namespace gccai {
namespace {

la_ssize_t appendOutput(archive* /*writer*/, void* output, const void* bytes, size_t size) {
    static_cast<QByteArray*>(output)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
}

bool addMember(archive* writer, const ZipMember& member) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(archive_entry_new(),
                                                                          archive_entry_free);
    archive_entry_set_pathname(header.get(), member.name.toUtf8());
    archive_entry_set_mode(header.get(), AE_IFREG | 0644);
    archive_entry_set_size(header.get(), member.bytes.size());
    return archive_write_header(writer, header.get()) == ARCHIVE_OK &&
           archive_write_data(writer, member.bytes.data(), member.bytes.size()) ==
               member.bytes.size();
}

} // namespace

Outcome<QByteArray> makeZip(const std::vector<ZipMember>& members, const JobContext& job) {
    const Utf8Locale locale;
    QByteArray output;
    const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(),
                                                             archive_write_free);
    archive_write_set_format_zip(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    bool isWhole =
        archive_write_open(writer.get(), &output, nullptr, appendOutput, nullptr) == ARCHIVE_OK;
    for (const ZipMember& member : members) {
        if (job.stopRequested()) {
            return cancellation();
        }
        isWhole = isWhole && addMember(writer.get(), member);
    }
    if (!isWhole || archive_write_close(writer.get()) != ARCHIVE_OK) {
        return failure(QString("Cannot make a zip file: %1.")
                           .arg(QString::fromUtf8(archive_error_string(writer.get()))));
    }
    return output;
}

} // namespace gccai
