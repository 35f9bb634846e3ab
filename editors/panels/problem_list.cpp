#include "editors/panels/problem_list.h"

#include "core/assets/pointer.h"
#include "editors/asset_editor/asset_editor.h"
#include "editors/document/asset_operations.h"
#include "editors/document/remedies.h"
#include "editors/table/table_rows.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTimer>

namespace stirrup {

namespace {

constexpr size_t smallestGroup = 3;
constexpr size_t largestOpenGroup = 5;

QWidget* makeButtonRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(2, 0, 0, 4);
    layout->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    return row;
}

QString titleOfKind(const std::string& code) {
    return asSentence(qs(code).replace('-', ' ').toStdString());
}

} // namespace

ProblemList::ProblemList(Document& document) : MessageList(tr("No problems")), document_(document) {
    setExpandsOnDoubleClick(false);
    connect(this, &QTreeWidget::itemClicked, this, &ProblemList::activate);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemList::activate);
    const auto refresh = [this] {
        if (const long long now = document_.project().diagnosticsRevision(); std::exchange(revision_, now) != now)
            setMessages(document_.project().diagnostics());
    };
    connect(&document, &Document::changed, this, refresh);
    refresh();
}

void ProblemList::activate(const QTreeWidgetItem* row) {
    if (const Diagnostic* found = row ? messageOf(*row) : nullptr) {
        const Diagnostic problem = *found;
        emit document_.revealRequested(problem.file, problem.pointer);
    } else if (const auto group = groups_.find(row); group != groups_.end()) {
        areOpen_[group->second] = row->childCount() == 0;
        QTimer::singleShot(0, this, [this, place = indexFromItem(row).row()] {
            refill();
            setCurrentItem(topLevelItem(place));
        });
    }
}

void ProblemList::setFilter(const QString& text) {
    words_ = text.split(' ', Qt::SkipEmptyParts);
    setEmptyText(words_.isEmpty() ? tr("No problems") : tr("No problem has these words"));
    refill();
}

bool ProblemList::passesFilter(const Diagnostic& problem) const {
    if (words_.isEmpty())
        return true;
    const QString text = QStringList{subjectOf(problem), qs(toText(problem)), qs(problem.code)}.join(' ');
    return std::ranges::all_of(words_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void ProblemList::addRows() {
    groups_.clear();
    std::vector<Kind> order;
    std::map<Kind, std::vector<size_t>> members;
    for (size_t index = 0; index < messages().size(); ++index) {
        if (!passesFilter(messages()[index]))
            continue;
        const Kind kind{messages()[index].severity, messages()[index].code};
        if (!members.contains(kind))
            order.push_back(kind);
        members[kind].push_back(index);
    }
    for (const Kind& kind : order) {
        if (members[kind].size() >= smallestGroup) {
            addGroup(kind, members[kind]);
            continue;
        }
        for (const size_t index : members[kind])
            addRow(index);
    }
}

/// A closed one has no rows, since it can stand for thousands.
void ProblemList::addGroup(const Kind& kind, const std::vector<size_t>& members) {
    const auto& [severity, code] = kind;
    const bool startsOpen =
        severity == Severity::error || (severity == Severity::warning && members.size() <= largestOpenGroup);
    const bool isOpen = areOpen_.try_emplace(kind, startsOpen).first->second;
    auto* group = new QTreeWidgetItem(
        this, {QString("%1  %2 (%3)").arg(isOpen ? "▾" : "▸", titleOfKind(code)).arg(members.size())});
    group->setIcon(0, iconFor(messages()[members.front()]));
    groups_[group] = kind;

    QWidget* buttons = nullptr;
    for (const bool isFix : {true, false}) {
        std::vector<Json> remedies;
        for (const size_t index : members)
            if (const Json details = messages()[index].details;
                const Json* remedy = details.find(isFix ? "fix" : "waiver"))
                remedies.push_back(*remedy);
        const JoinedRemedies joined = joinRemedies(remedies);
        if (joined.count < 2)
            continue;
        QString label = (isFix ? tr("Fix these %1") : tr("These %1 are meant so")).arg(joined.count);
        if (joined.count < std::ssize(members))
            label = (isFix ? tr("Fix %1 of these") : tr("Waive %1 of these")).arg(joined.count);
        const Json remedy = Json::Object{{"label", label.toStdString()}, {"edits", joined.edits}};
        buttons = buttons ? buttons : makeButtonRow();
        addButton(*buttons, isFix ? "recipe" : "", label, [this, remedy] { applyRemedy(document_, remedy); });
    }
    setButtons(*group, buttons);
    for (const size_t index : isOpen ? std::span(members) : std::span<const size_t>())
        addRow(index, group);
    group->setExpanded(true);
}

void ProblemList::addButton(QWidget& row, std::string_view icon, const QString& text,
                            const std::function<void()>& act) {
    // Later, since the edit deletes this button.
    row.layout()->addWidget(textButton(icon, text, [this, act] { QTimer::singleShot(0, this, act); }));
}

QWidget* ProblemList::makeButtons(const Diagnostic& problem) {
    const Json details = problem.details;
    const bool isGap = problem.code == "table-gap";
    if (!details.find("waiver") && !isGap)
        return nullptr;
    QWidget* row = makeButtonRow();
    if (isGap)
        addButton(*row, "add", tr("Add a row for it"),
                  [this, path = problem.file, details] { fillGap(path, details["when"]); });
    for (const char* kind : {"fix", "waiver"})
        if (const Json* remedy = details.find(kind))
            addButton(*row, details.find("fix") == remedy ? "recipe" : "", qs((*remedy)["label"].text()),
                      [this, remedy = *remedy] { applyRemedy(document_, remedy); });
    return row;
}

void ProblemList::fillGap(const std::string& tablePath, const Json& when) {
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

QString ProblemList::subjectOf(const Diagnostic& problem) const {
    const Asset* asset = document_.project().atPath(problem.file);
    return asset && asset->isReadable() ? titleOf(*asset)
                                        : QString("%1:%2").arg(qs(problem.file)).arg(std::max(problem.line, 1));
}

} // namespace stirrup
