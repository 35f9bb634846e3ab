#pragma once

#include "editors/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace stirrup {

/// Draws a list's item with a line of help under its label.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    static constexpr int helpRole = Qt::UserRole;

    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {0, option.fontMetrics.height() * (index.data(helpRole).toString().isEmpty() ? 1 : 2) + 9};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect, option.state & QStyle::State_Selected ? option.palette.highlight().color()
                                                                                 : colors::window);
        if (option.state & QStyle::State_HasFocus) {
            painter->setPen(colors::accent);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        QRect line(option.rect.left() + 8, option.rect.top() + 4, option.rect.width() - 14,
                   option.fontMetrics.height());
        if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
            icon.paint(painter, QRect(line.topLeft(), QSize(16, line.height())));
            line.setLeft(line.left() + 22);
        }
        for (const int role : {int{Qt::DisplayRole}, helpRole}) {
            painter->setPen(role == helpRole ? colors::muted : colors::text);
            // Long names, as of clips, often differ only at their ends.
            const Qt::TextElideMode cut = role == helpRole ? Qt::ElideRight : Qt::ElideMiddle;
            painter->drawText(line, option.fontMetrics.elidedText(index.data(role).toString(), cut, line.width()));
            line.translate(0, line.height() + 1);
        }
    }
};

} // namespace stirrup
