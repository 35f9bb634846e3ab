#pragma once

#include "core/exchange/import_plan.h"

#include <QTreeWidget>

namespace stirrup {

/// An import's assets, starting contexts, proposed bindings and settings, each to be ticked or not.
class ImportPreview : public QTreeWidget {
public:
    ImportPreview();

    void setPlan(ImportPlan plan);
    /// With only what is ticked, and without a context or binding whose asset would not be there.
    ImportPlan chosenPlan() const;

private:
    QTreeWidgetItem* addGroup(const QString& title, size_t count);

    ImportPlan plan_;
};

} // namespace stirrup
