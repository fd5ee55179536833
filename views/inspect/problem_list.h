#pragma once

#include "views/shell/session.h"

#include <QWidget>

class QTreeWidget;

namespace gccai {

/// GCC's diagnostics for the whole project, failed files first, and the notes on loading it.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    explicit ProblemList(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void add(const Diagnostic& diagnostic, const Selection& place);

    Session& session_;
    QTreeWidget* list_;
    std::vector<Selection> places_;
};

} // namespace gccai
