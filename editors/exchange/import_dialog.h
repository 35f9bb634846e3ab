#pragma once

#include "core/exchange/import_plan.h"
#include "editors/document/document.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QLineEdit;
class QProgressBar;

namespace stirrup {

class ImportPreview;
class MessageList;

/// Reads Unreal's input, shows what would change, and makes what is ticked one undo step.
class ImportDialog : public QDialog {
public:
    ImportDialog(Document& document, QWidget* parent);
    ~ImportDialog() override { job_.cancel(); }

private:
    void read(const QString& source);
    void showProgress();
    void showPlan(ImportPlan plan);
    /// Plays what is ticked, and adds the result to the report.
    void tryChoices();
    void apply();

    Document& document_;
    QLineEdit* source_;
    QLabel* status_;
    QProgressBar* progress_;
    ImportPreview* preview_;
    MessageList* report_;
    QPushButton* import_;
    QTimer progressTimer_;
    QTimer trialTimer_; ///< One tick of a group changes many rows.
    std::atomic<size_t> found_ = 0;
    std::atomic<size_t> done_ = 0;
    BackgroundJob job_;
};

} // namespace stirrup
