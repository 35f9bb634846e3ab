#include "editors/forms/card_pages.h"

#include "editors/forms/card.h"
#include "editors/widgets/discard.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <set>

namespace stirrup {

namespace {

constexpr int cardsInPage = 100;
/// A list up to this long gets all its cards at once, so that what is under it does not move.
constexpr int longestShortList = 24;
constexpr int cardsAtFirst = 10;
constexpr int cardsInSlice = 2;

} // namespace

CardPages::CardPages(const FieldRef& list) : list_(list), pageSize_(cardsInPage), cards_(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(cards_);
    cards_->setSpacing(3);
}

int CardPages::rowCount() const {
    return static_cast<int>(arranger_ ? rows_.size() : list_.value().items().size());
}

CardPages::Row CardPages::rowAt(int place) const {
    return arranger_ ? rows_[place] : Row{place};
}

int CardPages::placeOf(int index) const {
    return arranger_ ? static_cast<int>(std::ranges::find(rows_, index, &Row::index) - rows_.begin()) : index;
}

void CardPages::setArranger(Arranger arranger) {
    arranger_ = std::move(arranger);
    rows_ = arranger_ ? arranger_(list_.value().items()) : std::vector<Row>();
    first_ = 0;
    pageSize_ = cardsInPage;
    layOut(0);
}

void CardPages::refresh() {
    followItems();
    if (arranger_)
        rows_ = arranger_(list_.value().items());
    if (first_ >= rowCount())
        first_ = 0;
    layOut(made_.empty() ? cardsAtFirst : 0, static_cast<int>(shown_.size()));
}

/// A card stands for a place in the list, so it is only replaced when the item there changes its type. Being open
/// follows an item that moves.
void CardPages::followItems() {
    const Json::Array& items = list_.value().items();
    std::vector<std::pair<Json, bool>> displaced;
    std::set<int> changed;
    for (const auto& [index, made] : made_) {
        if (index < std::ssize(items) && made.item == items[index])
            continue;
        displaced.emplace_back(made.item, made.card->isOpen());
        changed.insert(index);
    }
    if (!changed.empty() && *changed.rbegin() == made_.rbegin()->first)
        changed.insert(*changed.rbegin() + 1); // The last may have been pushed on.
    const bool isResized = std::exchange(itemCount_, items.size()) != items.size();
    for (const int index : changed) {
        const Json* item = index < std::ssize(items) ? &items[index] : nullptr;
        const auto before =
            std::ranges::find_if(displaced, [&](const auto& one) { return item && one.first == *item; });
        if (before != displaced.end()) {
            areToOpen_[index] = before->second;
            displaced.erase(before);
        } else if (isResized && item && !item->find("type")) { // It is new, and not edited.
            areToOpen_[index] = false;
        }
        const auto made = made_.find(index);
        if (made != made_.end() && item && made->second.item["type"] == (*item)["type"]) {
            made->second.item = *item;
        } else if (made != made_.end()) {
            discard(made->second.card, *cards_);
            made_.erase(made);
        }
    }
}

QLabel* CardPages::headingAt(size_t number) {
    if (number == headings_.size()) {
        headings_.push_back(headingLabel({}));
        headings_.back()->setTextFormat(Qt::PlainText);
        headings_.back()->setContentsMargins(2, 6, 0, 0);
    }
    return headings_[number];
}

void CardPages::layOut(int mostNewCards, int leastRows) {
    const bool isShort = std::ssize(list_.value().items()) <= longestShortList;
    const int end = std::min(first_ + pageSize_, rowCount());
    std::vector<QWidget*> wanted;
    size_t headingCount = 0;
    shown_.clear();
    int place = first_;
    for (; place < end; ++place) {
        const Row row = rowAt(place);
        if (!made_.contains(row.index) && !isShort && place - first_ >= leastRows && mostNewCards-- <= 0)
            break;
        if (!row.group.isEmpty() && (place == first_ || row.group != rowAt(place - 1).group)) {
            QLabel* heading = headingAt(headingCount++);
            heading->setText(row.group);
            wanted.push_back(heading);
        }
        wanted.push_back(shown_.emplace_back(cardFor(row.index)));
    }
    showOnly(wanted);
    showPageButtons(end);

    const bool hasManyHidden = std::ssize(made_) - std::ssize(shown_) > cardsInPage;
    if ((place < end || hasManyHidden) && !std::exchange(isLayOutDue_, true))
        QTimer::singleShot(1, this, [this] {
            isLayOutDue_ = false;
            dropHidden(2 * cardsInSlice);
            layOut(cardsInSlice);
        });
}

Card* CardPages::cardFor(int index) {
    if (!made_.contains(index)) {
        made_[index] = {new Card(list_.item(index)), list_.value().items()[index]};
        emit cardMade(made_[index].card, index);
    }
    Card* card = made_[index].card;
    if (const auto state = areToOpen_.extract(index); state && state.mapped() != card->isOpen())
        card->setOpen(state.mapped());
    return card;
}

void CardPages::showOnly(const std::vector<QWidget*>& wanted) {
    const std::set<QWidget*> all(wanted.begin(), wanted.end());
    for (int place = cards_->count() - 1; place >= 0; --place) {
        if (QWidget* widget = cards_->itemAt(place)->widget(); !all.contains(widget)) {
            delete cards_->takeAt(place);
            widget->hide();
        }
    }
    // Each widget that is shown would otherwise have the whole page laid out again.
    layout()->setEnabled(false);
    for (int place = 0; place < std::ssize(wanted); ++place) {
        if (place < cards_->count() && cards_->itemAt(place)->widget() == wanted[place])
            continue;
        cards_->removeWidget(wanted[place]);
        cards_->insertWidget(place, wanted[place]);
        wanted[place]->show();
    }
    layout()->setEnabled(true);
}

void CardPages::showPageButtons(int end) {
    if (!more_ && (first_ > 0 || end < rowCount())) {
        earlier_ = textButton({}, {}, [this] {
            first_ = std::max(first_ - cardsInPage, 0);
            pageSize_ = cardsInPage;
            layOut(cardsAtFirst);
        });
        more_ = textButton("expanded", {}, [this] {
            pageSize_ += cardsInPage;
            layOut(cardsAtFirst);
        });
        static_cast<QBoxLayout*>(layout())->insertWidget(0, earlier_);
        layout()->addWidget(more_);
    }
    if (!more_)
        return;
    earlier_->setHidden(first_ == 0);
    earlier_->setText(tr("Show earlier (%1 not shown)").arg(first_));
    more_->setHidden(end == rowCount());
    more_->setText(tr("Show more (%1 not shown)").arg(rowCount() - end));
}

/// A card that is hidden still follows every edit.
void CardPages::dropHidden(int most) {
    for (auto made = made_.begin();
         made != made_.end() && most > 0 && std::ssize(made_) - std::ssize(shown_) > cardsInPage;) {
        if (!made->second.card->isHidden()) {
            ++made;
            continue;
        }
        discard(made->second.card, *cards_);
        made = made_.erase(made);
        --most;
    }
}

void CardPages::showItem(int index) {
    if (arranger_ && placeOf(index) >= rowCount())
        emit hiddenItemWanted();
    const int place = placeOf(index);
    if (place >= rowCount())
        return;
    if (place < first_ || place >= first_ + pageSize_) {
        first_ = std::max(place - cardsInSlice, 0);
        pageSize_ = cardsInPage;
    }
    areToOpen_[index] = true;
    layOut(cardOf(index) ? 0 : place - first_ + 1);
}

Card* CardPages::cardOf(int index) const {
    const auto made = made_.find(index);
    return made != made_.end() && !made->second.card->isHidden() ? made->second.card : nullptr;
}

Card* CardPages::cardAround(const QWidget* widget) const {
    const auto found = std::ranges::find_if(shown_, [&](const Card* card) { return card->isAncestorOf(widget); });
    return found != shown_.end() ? *found : nullptr;
}

std::optional<CardPages::Gap> CardPages::gapAt(QPoint globalPosition) const {
    if (arranger_ || shown_.empty())
        return std::nullopt;
    const int y = mapFromGlobal(globalPosition).y();
    const auto above = static_cast<int>(
        std::ranges::count_if(shown_, [&](const Card* card) { return card->geometry().center().y() < y; }));
    return Gap{first_ + above,
               above < std::ssize(shown_) ? shown_[above]->y() - 3 : shown_.back()->geometry().bottom() + 1};
}

} // namespace stirrup
