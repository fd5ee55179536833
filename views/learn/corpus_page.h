#pragma once

#include "core/corpus/corpus_request.h"
#include "views/common/form_bindings.h"

class QPlainTextEdit;
class QTreeWidget;

namespace gccai {

class ProgramList;

/// What to measure, beside what has been measured.
class CorpusPage : public QWidget {
    Q_OBJECT

public:
    CorpusPage();

    [[nodiscard]] Outcome<CorpusRequest> request(const QString& folder) const;
    [[nodiscard]] ProgramList& workloads() const { return *workloads_; }
    void showCorpus(const Corpus& corpus);

private:
    ProgramList* workloads_;
    FormBindings<CorpusRequest> bindings_;
    QTreeWidget* table_;
    QPlainTextEdit* troubles_;
};

} // namespace gccai
