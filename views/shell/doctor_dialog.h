#pragma once

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace gccai {

class Session;

/// What `gcc-ai doctor` says.
class DoctorDialog : public QDialog {
    Q_OBJECT

public:
    DoctorDialog(Session& session, QWidget* parent);

private:
    void refresh();

    Session& session_;
    QTreeWidget* list_;
    QLabel* verdict_;
};

} // namespace gccai
