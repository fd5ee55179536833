#include "views/learn/corpus_page.h"

#include "core/corpus/corpus_report.h"
#include "core/files/file_io.h"
#include "views/common/widget_kit.h"
#include "views/learn/program_list.h"

#include <QFormLayout>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QSplitter>

namespace gccai {

CorpusPage::CorpusPage()
    : workloads_(new ProgramList("Workloads")), table_(makeList({})),
      troubles_(new QPlainTextEdit) {
    auto* settings = new QWidget;
    auto* column = new QVBoxLayout(settings);
    auto* form = new QFormLayout;
    column->addWidget(workloads_, 1);
    column->addLayout(form);
    bindings_.addWords(*form, "Options", "none: the usual ones, for size", &CorpusRequest::options);
    bindings_.addWords(*form, "Passes", "such as: evrp ivopts", &CorpusRequest::passes);
    form->addRow("", bindings_.makeSwitch("Measure passes per function, not in the Lab",
                                          &CorpusRequest::isPerFunction));
    bindings_.addChoice(*form, "Objective", objectiveNames(), &CorpusRequest::objective);
    bindings_.addText(*form, "Run as", "{binary}", &CorpusRequest::benchmarkCommand);
    bindings_.addNumber(*form, "Runs", &CorpusRequest::runs, 1, 10'000);
    form->addRow("", bindings_.makeSwitch("As a Slurm job array", &CorpusRequest::usesSlurm));
    bindings_.show({});

    table_->setAccessibleName("Measured workloads");
    showTable(table_, workloadTable({}));
    troubles_->setAccessibleName("Troubles");
    troubles_->setReadOnly(true);
    troubles_->hide();
    auto* results = new QSplitter(Qt::Vertical);
    results->addWidget(table_);
    results->addWidget(troubles_);
    results->setSizes({7500, 2500});
    auto* sides = new QSplitter;
    auto* scroller = new QScrollArea;
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(settings);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    sides->addWidget(scroller);
    sides->addWidget(results);
    sides->setSizes({4000, 6000});
    tightColumn(this)->addWidget(sides);
}

Outcome<CorpusRequest> CorpusPage::request(const QString& folder) const {
    const Outcome<std::vector<Program>> programs = workloads_->programs();
    if (!programs || folder.isEmpty()) {
        return programs ? failure("Name a folder for the corpus.") : programs.problem();
    }
    CorpusRequest request = bindings_.read();
    request.out = resolvePath(folder);
    request.workloads = *programs;
    return request;
}

void CorpusPage::showCorpus(const Corpus& corpus) {
    if (workloads_->isEmpty()) { // So that Build resumes it.
        QStringList paths;
        std::ranges::transform(corpus.workloads, std::back_inserter(paths), &CorpusWorkload::path);
        workloads_->setPaths(paths);
    }
    showTable(table_, workloadTable(corpus));
    troubles_->setPlainText(troublesOf(corpus).join("\n\n"));
    troubles_->setVisible(!troubles_->document()->isEmpty());
}

} // namespace gccai
