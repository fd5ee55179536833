#include "views/inspect/function_browser.h"

#include "views/common/widget_kit.h"
#include "views/inspect/feature_histogram.h"
#include "views/inspect/feature_scatter.h"
#include "views/inspect/function_details.h"
#include "views/inspect/function_table.h"
#include "views/inspect/function_table_model.h"
#include "views/inspect/problem_list.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QTabWidget>

namespace gccai {

FunctionBrowser::FunctionBrowser(Session& session)
    : session_(session), model_(new FunctionTableModel(this)),
      table_(new FunctionTable(session, *model_)), details_(new FunctionDetails),
      problems_(new ProblemList(session)), tabs_(new QTabWidget), filter_(new QLineEdit),
      count_(plainLabel()), systemHeaders_(new QAction("System headers", this)) {
    filter_->setPlaceholderText("Filter: parse calls>=3");
    filter_->setAccessibleName("Filter");
    filter_->setClearButtonEnabled(true);
    systemHeaders_->setCheckable(true);
    systemHeaders_->setToolTip("Also list the functions that system headers define");

    auto* histogram = new FeatureHistogram(*model_);
    tabs_->setDocumentMode(true);
    tabs_->addTab(table_, "Functions");
    tabs_->addTab(details_, "Details");
    tabs_->addTab(new FeatureScatter(session, *model_), "Scatter");
    tabs_->addTab(histogram, "Histogram");
    tabs_->addTab(problems_, "Problems");

    QVBoxLayout* column = tightColumn(this);
    column->addLayout(controlRow({filter_, count_, buttonFor(systemHeaders_),
                                  menuButton("Columns", table_->columnMenu()),
                                  buttonFor(makeAction(this, "CSV…", [this] { exportCsv(); }))},
                                 filter_));
    column->addWidget(tabs_);
    setFocusProxy(table_);

    connect(filter_, &QLineEdit::textChanged, this, &FunctionBrowser::applyFilter);
    connect(filter_, &QLineEdit::returnPressed, this, [this] {
        tabs_->setCurrentWidget(table_);
        table_->selectRow(0);
        table_->setFocus();
    });
    connect(systemHeaders_, &QAction::toggled, model_, &FunctionTableModel::setShowsSystemHeaders);
    connect(model_, &FunctionTableModel::modelReset, this, &FunctionBrowser::refreshCount);
    connect(histogram, &FeatureHistogram::conditionsChosen, this,
            [this](const QString& conditions) {
                tabs_->setCurrentWidget(table_);
                filter_->setText((filter_->text() + ' ' + conditions).trimmed());
            });
    connect(&session, &Session::projectChanged, filter_, &QLineEdit::clear);
    connect(&session.inspection(), &LiveInspection::changed, this, &FunctionBrowser::takeResults);
}

void FunctionBrowser::showDetails(bool showsDetails) {
    tabs_->setCurrentWidget(showsDetails ? static_cast<QWidget*>(details_) : table_);
}

void FunctionBrowser::focusFilter() {
    filter_->setFocus();
    filter_->selectAll();
}

void FunctionBrowser::exportCsv() {
    exportFile(this, "functions", {"csv"},
               [this](const QString& path) { return table_->saveCsv(path); });
}

QStringList FunctionBrowser::commandOptions() const {
    QStringList options;
    if (!filter_->text().trimmed().isEmpty()) {
        options << "--filter=" + filter_->text();
    }
    if (const FunctionColumn* column = table_->sortedBy()) {
        options << "--sort" << column->key;
        if (table_->horizontalHeader()->sortIndicatorOrder() != column->naturalOrder()) {
            options << "--reverse";
        }
    }
    if (table_->shownColumnKeys() != defaultColumnKeys()) {
        options << "--columns" << table_->shownColumnKeys().join(',');
    }
    if (!systemHeaders_->isChecked()) {
        options << "--no-system-headers";
    }
    return options;
}

void FunctionBrowser::saveLayout(QSettings& settings) const {
    settings.setValue("columns", table_->shownColumnKeys());
    settings.setValue("system-headers", systemHeaders_->isChecked());
}

void FunctionBrowser::restoreLayout(const QSettings& settings) {
    table_->showColumns(settings.value("columns", defaultColumnKeys()).toStringList());
    systemHeaders_->setChecked(settings.value("system-headers").toBool());
}

void FunctionBrowser::applyFilter() {
    const Outcome<FunctionFilter> filter = FunctionFilter::parse(filter_->text());
    if (filter) {
        model_->setFilter(*filter);
    } else {
        count_->setText(filter.problem().message.section(". ", 0, 0).left(50));
        count_->setToolTip(plainToolTip(filter.problem().message));
    }
}

void FunctionBrowser::takeResults() {
    const Inspection& inspection = session_.inspection().result();
    model_->setInspection(inspection);
    const qsizetype problems = std::ssize(inspection.diagnostics()) + inspection.plan.notes.size();
    tabs_->setTabText(tabs_->indexOf(problems_),
                      problems > 0 ? QString("Problems (%1)").arg(problems) : "Problems");
    if (!inspection.units.empty() &&
        inspection.failedUnits() == std::ssize(inspection.plan.files)) {
        tabs_->setCurrentWidget(problems_);
    }
}

void FunctionBrowser::refreshCount() {
    const QLocale digits(QLocale::English);
    count_->setText(
        QString("%1 of %2")
            .arg(digits.toString(model_->rowCount({})), digits.toString(model_->totalCount())));
    count_->setToolTip({});
}

} // namespace gccai
