#pragma once

#include "editors/document/document.h"

#include <QWidget>

namespace stirrup {

class ProblemList;

/// Every diagnostic of the project, by kind, under a filter.
class ProblemsPanel : public QWidget {
public:
    explicit ProblemsPanel(Document& document);

    /// Whatever the filter leaves out.
    int countOf(Severity severity) const;

private:
    ProblemList* list_;
};

} // namespace stirrup
