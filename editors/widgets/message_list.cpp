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
        const QRect room(0, 0, std::max(view_->viewport()->width() - 36, 100), 0);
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
    clear();
    for (const Diagnostic& message : messages_) {
        auto* item = new QTreeWidgetItem(this, {subjectOf(message) + ": " + withLabels(message.message)});
        item->setIcon(0, iconFor(message));
        item->setToolTip(0, qs(toText(message)) + " [" + qs(message.code) + "]");
        if (QWidget* buttons = topLevelItemCount() <= mostRowsWithButtons ? makeButtons(message) : nullptr) {
            item->setTextAlignment(0, Qt::AlignLeft | Qt::AlignTop);
            setItemWidget(item, 0, buttons);
        }
    }
    scheduleDelayedItemsLayout();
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
    if (!messages_.empty())
        return;
    QPainter painter(viewport());
    painter.setPen(colors::muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, emptyText_);
}

} // namespace stirrup
