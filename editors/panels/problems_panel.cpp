#include "editors/panels/problems_panel.h"

#include "core/assets/pointer.h"
#include "editors/asset_editor/asset_editor.h"
#include "editors/document/asset_operations.h"
#include "editors/table/table_rows.h"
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
    const auto refresh = [this] {
        if (const long long now = document_.project().diagnosticsRevision(); std::exchange(revision_, now) != now)
            setMessages(document_.project().diagnostics());
    };
    connect(&document, &Document::changed, this, refresh);
    refresh();
}

int ProblemsPanel::problemCount() const {
    return static_cast<int>(std::ssize(messages()) -
                            std::ranges::count(messages(), Severity::info, &Diagnostic::severity));
}

QWidget* ProblemsPanel::makeButtons(const Diagnostic& problem) {
    const Json details = problem.details;
    const bool isGap = problem.code == "table-gap";
    if (!details.find("waiver") && !isGap)
        return nullptr;
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(2, 0, 0, 4);
    layout->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    const auto add = [&](std::string_view icon, const QString& text, const std::function<void()>& act) {
        // Later, since the edit deletes this button.
        layout->addWidget(textButton(icon, text, [this, act] { QTimer::singleShot(0, this, act); }));
    };
    if (isGap)
        add("add", tr("Add a row for it"), [this, path = problem.file, details] { addRow(path, details["when"]); });
    for (const char* kind : {"fix", "waiver"})
        if (const Json* remedy = details.find(kind))
            add(details.find("fix") == remedy ? "recipe" : "", qs((*remedy)["label"].text()),
                [this, remedy = *remedy] { applyRemedy(document_, remedy); });
    return row;
}

void ProblemsPanel::addRow(const std::string& tablePath, const Json& when) {
    if (const Asset* table = document_.project().atPath(tablePath); !table || !table->isReadable())
        return;
    Edit edit(document_.project());
    TableRows rows(edit.tree(tablePath), TablePart::rows);
    const int row = rows.count();
    rows.fillGap(when);
    rows.storeIn(edit.tree(tablePath));
    document_.commit(edit, tr("addition of a row"));
    emit document_.revealRequested(tablePath, pointer::child("/rows", row) + "/section");
}

QString ProblemsPanel::subjectOf(const Diagnostic& problem) const {
    const Asset* asset = document_.project().atPath(problem.file);
    return asset && asset->isReadable() ? titleOf(*asset)
                                        : QString("%1:%2").arg(qs(problem.file)).arg(std::max(problem.line, 1));
}

} // namespace stirrup
