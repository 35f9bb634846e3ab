#pragma once

#include "editors/document/document.h"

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

private:
    void refresh();
    QString explain(const UnsavedFile& file, const AssetFilePtr& theirs) const;

    Document& document_;
    std::string path_;
    AssetFilePtr merged_;
    QLabel* title_;
    QLabel* explanation_;
    QTreeWidget* table_;
    QPushButton* mine_;
    QPushButton* both_;
};

} // namespace stirrup
