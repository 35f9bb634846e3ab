#include "editors/widgets/message_list.h"

#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace stirrup {

namespace {

constexpr int buttonsHeight = 26;
/// A project that was just imported can have thousands of warnings.
constexpr int mostRowsWithButtons = 50;

class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeWidget* view) : QStyledItemDelegate(view), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int indent = index.parent().isValid() ? view_->indentation() : 0;
        const QRect room(0, 0, std::max(view_->viewport()->width() - 36 - indent, 100), 0);
        return {0, option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height() + 8 +
                       (view_->indexWidget(index) ? buttonsHeight : 0)};
    }

private:
    QTreeWidget* view_;
};

} // namespace

MessageList::MessageList(QString emptyText) : emptyText_(std::move(emptyText)) {
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(this));
}

void MessageList::setMessages(Diagnostics messages) {
    std::ranges::stable_sort(messages, std::greater<>{}, &Diagnostic::severity);
    if (messages == messages_)
        return;
    messages_ = std::move(messages);
    refill();
}

void MessageList::refill() {
    clear();
    rowsWithButtons_ = 0;
    addRows();
    scheduleDelayedItemsLayout();
}

void MessageList::addRows() {
    for (size_t message = 0; message < messages_.size(); ++message)
        addRow(message);
}

void MessageList::addRow(size_t index, QTreeWidgetItem* group) {
    const Diagnostic& message = messages_[index];
    auto* row = new QTreeWidgetItem(group ? group : invisibleRootItem(),
                                    {subjectOf(message) + ": " + withLabels(message.message)});
    row->setData(0, Qt::UserRole, static_cast<int>(index));
    row->setIcon(0, iconFor(message));
    row->setToolTip(0, qs(toText(message)) + " [" + qs(message.code) + "]");
    if (rowsWithButtons_++ < mostRowsWithButtons)
        setButtons(*row, makeButtons(message));
}

void MessageList::setButtons(QTreeWidgetItem& row, QWidget* buttons) {
    if (!buttons)
        return;
    row.setTextAlignment(0, Qt::AlignLeft | Qt::AlignTop);
    setItemWidget(&row, 0, buttons);
}

const Diagnostic* MessageList::messageOf(const QTreeWidgetItem& row) const {
    const QVariant index = row.data(0, Qt::UserRole);
    return index.isValid() ? &messages_[index.toInt()] : nullptr;
}

QString MessageList::subjectOf(const Diagnostic& message) const {
    return qs(message.file).section('/', -1);
}

QIcon MessageList::iconFor(const Diagnostic& message) const {
    return iconNamed(nameOf(message.severity));
}

void MessageList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

void MessageList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colors::muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

} // namespace stirrup
