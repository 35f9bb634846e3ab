#include "editors/widgets/search_popup.h"

#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include "editors/widgets/two_line_delegate.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

namespace stirrup {
namespace {

constexpr int tallest = 400;

} // namespace

SearchPopup::SearchPopup(QWidget* anchor, std::vector<PickItem> items, const std::string& current, OnPick onPick)
    : QFrame(anchor, Qt::Popup), items_(std::move(items)), onPick_(std::move(onPick)), search_(new QLineEdit),
      list_(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "popup");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(search_);
    layout->addWidget(list_, 1);
    layout->addWidget(nothingFound_ = mutedLabel(tr("Nothing matches.")), 1);
    nothingFound_->setAlignment(Qt::AlignCenter);
    nothingFound_->hide();
    search_->setPlaceholderText(items_.empty() ? tr("There is nothing to choose yet") : tr("Search"));
    search_->installEventFilter(this);
    list_->setItemDelegate(new TwoLineDelegate(list_));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list_->setMouseTracking(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    int width = std::max(anchor->width(), 230);
    int height = 42;
    for (const PickItem& item : items_) {
        auto* row = new QListWidgetItem(item.icon, item.label, list_);
        row->setData(TwoLineDelegate::helpRole, item.help);
        if (item.value == current || list_->count() == 1)
            list_->setCurrentItem(row);
        width = std::max(
            {width, fontMetrics().horizontalAdvance(item.help) + 60, fontMetrics().horizontalAdvance(item.label) + 60});
        height += height < tallest ? list_->sizeHintForRow(list_->count() - 1) : 0;
    }
    connect(search_, &QLineEdit::textChanged, this, &SearchPopup::filter);
    connect(search_, &QLineEdit::returnPressed, this, &SearchPopup::pickCurrent);
    connect(list_, &QListWidget::itemClicked, this, &SearchPopup::pickCurrent);

    const QRect screen = anchor->screen()->availableGeometry();
    QRect place(anchor->mapToGlobal(QPoint(0, anchor->height() + 2)),
                QSize(std::min(width, 560), std::min(height, tallest)));
    place.moveRight(std::min(place.right(), screen.right()));
    if (place.bottom() > screen.bottom())
        place.moveTop(std::max(screen.top(), place.top() - place.height() - anchor->height() - 4));
    setGeometry(place);
    show();
    list_->scrollToItem(list_->currentItem(), QAbstractItemView::PositionAtCenter);
    search_->setFocus();
}

void SearchPopup::setPrompt(const QString& text) {
    search_->setPlaceholderText(text);
}

void SearchPopup::acceptNewNames() {
    acceptsNewNames_ = true;
    setPrompt(tr("Search, or type a new name"));
    items_.emplace_back();
    (new QListWidgetItem(iconNamed("add"), {}, list_))->setHidden(true);
    resize(width(), std::min(height() + 30, tallest));
}

void SearchPopup::filter() {
    const QString typed = search_->text().trimmed();
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    int best = -1;
    int bestRank = 0;
    const int known = list_->count() - (acceptsNewNames_ ? 1 : 0);
    for (int row = 0; row < known; ++row) {
        const PickItem& item = items_[row];
        const QString names = item.value.starts_with('#') ? item.label : item.label + ' ' + qs(item.value);
        const auto hasAll = [&](const QString& text) {
            return std::ranges::all_of(words,
                                       [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        };
        const bool isExact =
            sameName(item.value, typed.toStdString()) || item.label.compare(typed, Qt::CaseInsensitive) == 0;
        const int rank = isExact                                             ? 4
                         : item.label.startsWith(typed, Qt::CaseInsensitive) ? 3
                         : hasAll(names)                                     ? 2
                         : hasAll(names + ' ' + item.help)                   ? 1
                                                                             : 0;
        list_->setRowHidden(row, rank == 0);
        if (rank > bestRank) {
            best = row;
            bestRank = rank;
        }
    }
    if (acceptsNewNames_) {
        items_.back().value = typed.toStdString();
        list_->item(known)->setText(tr("New: %1").arg(typed));
        list_->setRowHidden(known, typed.isEmpty() || bestRank == 4);
        if (!typed.isEmpty() && bestRank < 2)
            best = known;
    }
    list_->setCurrentRow(best);
    list_->setVisible(best >= 0 || items_.empty());
    nothingFound_->setHidden(best >= 0 || items_.empty());
}

void SearchPopup::pickCurrent() {
    if (list_->currentRow() < 0 || !isVisible())
        return;
    close();
    onPick_(items_[list_->currentRow()].value);
}

bool SearchPopup::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    QApplication::sendEvent(list_, event);
    return true;
}

} // namespace stirrup
