#include "editors/panels/problems_panel.h"

#include "editors/panels/problem_list.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace stirrup {

ProblemsPanel::ProblemsPanel(Document& document) : list_(new ProblemList(document)) {
    auto* search = new QLineEdit;
    search->setObjectName("problem filter");
    search->setPlaceholderText(tr("Filter by asset, kind or any word"));
    search->setAccessibleName(tr("Filter the problems"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, list_, &ProblemList::setFilter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 3, 4, 0);
    layout->setSpacing(3);
    layout->addWidget(search);
    layout->addWidget(list_);
    setFocusProxy(list_);
}

int ProblemsPanel::countOf(Severity severity) const {
    return static_cast<int>(std::ranges::count(list_->messages(), severity, &Diagnostic::severity));
}

} // namespace stirrup
