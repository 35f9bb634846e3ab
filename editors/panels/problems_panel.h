#pragma once

#include "editors/document/document.h"

#include <QTreeWidget>

namespace stirrup {

/// Every diagnostic of the project, worst first. Clicking one goes to its field.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT
public:
    explicit ProblemsPanel(Document& document);

    /// Errors and warnings.
    int problemCount() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Document& document_;
    Diagnostics shown_;
};

} // namespace stirrup
