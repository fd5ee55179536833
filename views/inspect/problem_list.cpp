#include "views/inspect/problem_list.h"

#include "core/files/file_io.h"
#include "views/common/theme.h"
#include "views/common/widget_kit.h"

#include <QScrollBar>

namespace gccai {
namespace {

constexpr std::size_t mostListed = 2000;

} // namespace

ProblemList::ProblemList(Session& session)
    : session_(session), list_(makeList({"Place", "Message"}, [this](QTreeWidgetItem* item) {
          const Selection place = places_.at(list_->indexOfTopLevelItem(item));
          if (!place.file.isEmpty()) {
              session_.select(place);
          }
      })) {
    list_->setAccessibleName("Problems");
    list_->setColumnWidth(0, 22 * fontMetrics().averageCharWidth());
    tightColumn(this)->addWidget(list_);
    connect(&session.inspection(), &LiveInspection::changed, this, &ProblemList::refresh);
}

void ProblemList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ProblemList::refresh() {
    if (!isVisible()) {
        return;
    }
    const int scrolled = list_->verticalScrollBar()->value();
    const Inspection& inspection = session_.inspection().result();
    list_->clear();
    places_.clear();
    for (const auto& [unit, diagnostic] : inspection.diagnostics()) {
        if (places_.size() < mostListed) {
            const QString file = diagnostic->file.isEmpty() ? unit->source : diagnostic->file;
            add(*diagnostic, {.unit = unit->label, .file = file, .line = diagnostic->line});
        }
    }
    QStringList notes = inspection.plan.notes.mid(0, mostListed);
    if (places_.size() == mostListed) {
        notes.prepend(
            QString("Only the first %1 are listed; gcc-ai inspect prints all.").arg(mostListed));
    }
    for (const QString& note : notes) {
        add({.severity = Diagnostic::Severity::Note, .message = note}, {});
    }
    list_->verticalScrollBar()->setValue(scrolled);
}

void ProblemList::add(const Diagnostic& diagnostic, const Selection& place) {
    QString where = displayPath(place.file, session_.inspection().result().plan.root);
    where += place.line > 0 ? QString(":%1").arg(place.line) : "";
    auto* item = new QTreeWidgetItem(list_, {where, diagnostic.text()});
    item->setToolTip(0, plainToolTip(where));
    item->setToolTip(1, plainToolTip(diagnostic.text()));
    item->setForeground(1, severityColor(diagnostic.severity));
    places_.push_back(place);
}

} // namespace gccai
