#include "editors/panels/problems_panel.h"

#include "editors/asset_editor.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace stirrup {
namespace {

/// Makes each row as tall as its wrapped text, since the remedy comes at a message's end.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeWidget* view) : QStyledItemDelegate(view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect room(0, 0, std::max(view_->viewport()->width() - 36, 100), 0);
        return {0, option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height() + 8};
    }

private:
    QTreeWidget* view_;
};

} // namespace

ProblemsPanel::ProblemsPanel(Document& document) : document_(document) {
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(this));
    const auto goTo = [this](QTreeWidgetItem* item) {
        const Diagnostic problem = shown_[indexOfTopLevelItem(item)];
        emit document_.revealRequested(problem.file, problem.pointer);
    };
    connect(this, &QTreeWidget::itemClicked, this, goTo);
    connect(this, &QTreeWidget::itemActivated, this, goTo);
    connect(&document, &Document::changed, this, &ProblemsPanel::refresh);
    refresh();
}

int ProblemsPanel::problemCount() const {
    return static_cast<int>(std::ssize(shown_) - std::ranges::count(shown_, Severity::info, &Diagnostic::severity));
}

void ProblemsPanel::refresh() {
    Diagnostics now = document_.project().diagnostics();
    std::ranges::stable_sort(now, std::greater<>{}, &Diagnostic::severity);
    if (now == shown_)
        return;
    shown_ = std::move(now);
    clear();
    for (const Diagnostic& problem : shown_) {
        const Asset* asset = document_.project().atPath(problem.file);
        const QString where = asset && asset->isReadable()
                                  ? titleOf(*asset)
                                  : QString("%1:%2").arg(qs(problem.file)).arg(std::max(problem.line, 1));
        auto* item = new QTreeWidgetItem(this, {where + ": " + withLabels(problem.message)});
        item->setIcon(0, iconNamed(nameOf(problem.severity)));
        item->setToolTip(0, qs(toText(problem)));
    }
}

void ProblemsPanel::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (!shown_.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(colors::muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No problems"));
}

} // namespace stirrup
