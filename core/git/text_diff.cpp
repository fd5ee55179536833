#include "core/git/text_diff.h"

#include "core/git/libgit2.h"

#include <QFile>

namespace gccai {
namespace {

GitHandle<git_patch> patchBetween(const QByteArray& before, const QByteArray& after,
                                  const QByteArray& name, unsigned contextLines) {
    startLibgit2();
    git_diff_options options{};
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_MINIMAL;
    options.context_lines = contextLines;
    return gitHandle(git_patch_free, git_patch_from_buffers, before.constData(), before.size(),
                     name.constData(), after.constData(), after.size(), name.constData(), &options);
}

/// libgit2 compares lines, so each item becomes one.
QByteArray asLines(const QByteArrayList& items) {
    QByteArray lines;
    for (const QByteArray& item : items) {
        lines += item.toHex() + '\n';
    }
    return lines;
}

} // namespace

QByteArrayList splitLines(const QByteArray& bytes) {
    QByteArrayList lines;
    for (qsizetype start = 0; start < bytes.size(); start += lines.last().size()) {
        const qsizetype end = bytes.indexOf('\n', start);
        lines.append(bytes.mid(start, end < 0 ? -1 : end + 1 - start));
    }
    return lines;
}

QByteArrayList splitIntoWords(const QByteArray& bytes) {
    enum class Class { Word, Blank, Other };
    const auto classOf = [](unsigned char byte) {
        if (byte >= 0x80 || byte == '_' || std::isalnum(byte) != 0) {
            return Class::Word;
        }
        return byte == ' ' || byte == '\t' ? Class::Blank : Class::Other;
    };
    QByteArrayList words;
    for (const char byte : bytes) {
        if (words.isEmpty() || classOf(byte) == Class::Other ||
            classOf(byte) != classOf(words.last().back())) {
            words.append(QByteArray());
        }
        words.last() += byte;
    }
    return words;
}

std::vector<Hunk> diffItems(const QByteArrayList& before, const QByteArrayList& after) {
    const GitHandle<git_patch> patch = patchBetween(asLines(before), asLines(after), "items", 0);
    std::vector<Hunk> hunks;
    const git_diff_hunk* hunk = nullptr;
    while (patch && git_patch_get_hunk(&hunk, nullptr, patch.get(), hunks.size()) == 0) {
        // An empty side names the line before it.
        hunks.push_back({hunk->old_start - (hunk->old_lines > 0 ? 1 : 0), hunk->old_lines,
                         hunk->new_start - (hunk->new_lines > 0 ? 1 : 0), hunk->new_lines});
    }
    return hunks;
}

QByteArray applyHunks(const QByteArrayList& before, const QByteArrayList& after,
                      const std::vector<Hunk>& hunks) {
    QByteArray result;
    int copied = 0;
    for (const Hunk& hunk : hunks) {
        result += before.mid(copied, hunk.oldFirst - copied).join() +
                  after.mid(hunk.newFirst, hunk.newCount).join();
        copied = hunk.oldFirst + hunk.oldCount;
    }
    return result + before.mid(copied).join();
}

QByteArray unifiedPatch(const FileChange& change, const QString& name) {
    const GitHandle<git_patch> patch =
        patchBetween(change.before, change.after, QFile::encodeName(name), 3);
    git_buf buffer{};
    if (!patch || git_patch_to_buf(&buffer, patch.get()) != 0) {
        return {};
    }
    const QByteArray text(buffer.ptr, static_cast<qsizetype>(buffer.size));
    git_buf_dispose(&buffer);
    // With its "diff --git" lines, git would read the name from the top of the work tree, and
    // silently skip the patch in any other folder.
    QByteArrayList lines = splitLines(text).mid(2);
    for (qsizetype index = 0; index < std::min<qsizetype>(2, lines.size()) && name.contains(' ');
         ++index) {
        lines[index].insert(lines[index].size() - 1, '\t');
    }
    return lines.join();
}

} // namespace gccai
