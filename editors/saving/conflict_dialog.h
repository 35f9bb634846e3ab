#pragma once

#include "editors/document/versions.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace stirrup {

/// Shows both versions of each file that has changed on disk under unsaved edits, for the designer to choose. It is
/// accepted once none is left.
class ConflictDialog : public QDialog {
    Q_OBJECT
public:
    ConflictDialog(Document& document, QWidget* parent);

signals:
    void restSaveRequested();

private:
    void refresh();
    void keepBoth();
    QString explain(const UnsavedFile& file, const AssetFilePtr& theirs) const;
    void showRows();

    Document& document_;
    std::string path_;
    Merge merge_;
    QLabel* title_;
    QLabel* explanation_;
    QTreeWidget* table_;
    QPushButton* mine_;
    QPushButton* both_;
    QPushButton* rest_;
};

} // namespace stirrup
