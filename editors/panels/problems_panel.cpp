#include "editors/panels/problems_panel.h"

#include "editors/asset_editor.h"
#include "editors/document/asset_operations.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTimer>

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

QWidget* ProblemsPanel::makeButtons(const Diagnostic& problem) {
    const Json details = problem.details;
    if (!details.find("waiver"))
        return nullptr;
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(2, 0, 0, 4);
    layout->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    for (const char* kind : {"fix", "waiver"}) {
        if (const Json* remedy = details.find(kind)) {
            // Later, since the edit deletes this button.
            layout->addWidget(textButton(
                details.find("fix") == remedy ? "recipe" : "", qs((*remedy)["label"].text()), [this, remedy = *remedy] {
                    QTimer::singleShot(0, this, [this, remedy] { applyRemedy(document_, remedy); });
                }));
        }
    }
    return row;
}

QString ProblemsPanel::subjectOf(const Diagnostic& problem) const {
    const Asset* asset = document_.project().atPath(problem.file);
    return asset && asset->isReadable() ? titleOf(*asset)
                                        : QString("%1:%2").arg(qs(problem.file)).arg(std::max(problem.line, 1));
}

} // namespace stirrup
