#include "editors/panels/problems_panel.h"

#include "editors/asset_editor.h"
#include "editors/widgets/text.h"

namespace stirrup {

ProblemsPanel::ProblemsPanel(Document& document) : MessageList(tr("No problems")), document_(document) {
    const auto goTo = [this](QTreeWidgetItem* item) {
        const Diagnostic problem = messages()[indexOfTopLevelItem(item)];
        emit document_.revealRequested(problem.file, problem.pointer);
    };
    connect(this, &QTreeWidget::itemClicked, this, goTo);
    connect(this, &QTreeWidget::itemActivated, this, goTo);
    const auto refresh = [this] { setMessages(document_.project().diagnostics()); };
    connect(&document, &Document::changed, this, refresh);
    refresh();
}

int ProblemsPanel::problemCount() const {
    return static_cast<int>(std::ssize(messages()) -
                            std::ranges::count(messages(), Severity::info, &Diagnostic::severity));
}

QString ProblemsPanel::subjectOf(const Diagnostic& problem) const {
    const Asset* asset = document_.project().atPath(problem.file);
    return asset && asset->isReadable() ? titleOf(*asset)
                                        : QString("%1:%2").arg(qs(problem.file)).arg(std::max(problem.line, 1));
}

} // namespace stirrup
