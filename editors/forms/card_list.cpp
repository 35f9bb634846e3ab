#include "editors/forms/card_list.h"

#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "editors/forms/binding_fields.h"
#include "editors/forms/card.h"
#include "editors/forms/form.h"
#include "editors/forms/value_editors.h"
#include "editors/widgets/discard.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace stirrup {
namespace {

/// A take can have a million events; cards for all of them would take minutes.
constexpr int cardsAtATime = 100;

std::string freeItemName(const Json::Array& siblings) {
    std::string name = "New";
    for (int number = 2; std::ranges::any_of(siblings, [&](const Json& other) { return other["name"].text() == name; });
         ++number)
        name = "New" + std::to_string(number);
    return name;
}

Json newPoint(int size, const FieldInfo& list, const Json::Array& siblings) {
    const Json::Array last = siblings.empty() ? Json::Array() : siblings.back().items();
    if (list.name == "falloff")
        return last.size() == 2 ? Json::Array{last[0].number() + 1000, last[1].number() / 2} : Json::Array{1000, 1};
    if (list.name == "recoil")
        return last.size() == 2 ? last : Json::Array{0, 1};
    return Json::Array(size, Json(siblings.empty() || size > 2 ? 0 : 1));
}

/// An item with its required fields filled in, so that adding it is no error.
Json newItem(const Shape& shape, const FieldInfo& list, const Json::Array& siblings, const Project& project) {
    if (shape.kind == Kind::vector)
        return newPoint(shape.size, list, siblings);
    Json item = Json::Object{};
    if (list.name == "elements" || list.name == "loot") // Each is for a kind of thing, of which health is always one.
        return Json::Object{{list.name == "loot" ? "kind" : "attribute", "health"}};
    if (!shape.typeName.empty())
        item.set("type", shape.typeName);
    if (shape.typeName == ResponseCurveUser::typeName) // With no points it would silence its action.
        for (const Field& axis : shape.fields)
            item.set(axis.name, Json::Array{Json::Array{-1, -1}, Json::Array{1, 1}});
    for (const Field& field : shape.fields) {
        if (field.names == "region") // An expectation needs that or a kind.
            item.set(field.name, siblings.empty() || !siblings.back().find(field.name) ? Json("Region")
                                                                                       : siblings.back()[field.name]);
        if (!field.isRequired)
            continue;
        const auto names = project.catalog().namesOfType(field.refersTo);
        if (field.names == "new")
            item.set(field.name, freeItemName(siblings));
        else if (field.name == "kind") // Unlike an enum, it needs nothing more.
            item.set(field.name, "bool");
        else if (!siblings.empty() && siblings.back().find(field.name))
            item.set(field.name, siblings.back()[field.name]);
        else if (field.shape->kind == Kind::text)
            item.set(field.name, "");
        else if (field.shape->kind == Kind::reference && !names.empty())
            item.set(field.name, names.front());
        else if (field.shape->kind == Kind::choice)
            item.set(field.name, field.shape->choices.front().name);
    }
    return item;
}

/// Reading waits for the program that owns the clipboard, for seconds if that hangs. So all lists share one reading.
const Json& clipboardTree() {
    static std::optional<Json> tree;
    static const auto forgetting =
        QObject::connect(QApplication::clipboard(), &QClipboard::dataChanged, [] { tree.reset(); });
    if (!tree)
        tree = parseJson(QApplication::clipboard()->text().left(1'000'000).toStdString()).tree.value_or(Json());
    return *tree;
}

/// The name of a list on the clipboard. Lists with the same items share it, such as a curve's x and y.
std::string clipboardName(const FieldRef& list) {
    return std::string(list.shape().element->kind == Kind::vector ? "points" : list.info().name);
}

void scrollToward(QWidget* inner, QPoint globalPosition) {
    for (QWidget* outer = inner; outer; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            const QPoint point = area->widget()->mapFromGlobal(globalPosition);
            area->ensureVisible(0, point.y(), 0, 30);
        }
}

} // namespace

CardList::CardList(const FieldRef& list)
    : list_(list), cardLayout_(new QVBoxLayout), emptyNote_(mutedLabel(qs(list.info().help) + '.')),
      dropMark_(new QWidget(this)), mostShown_(cardsAtATime) {
    setObjectName(qs(list.pointer()));
    QLabel* title = headingLabel(labelFor(list.info().name));
    title->setToolTip(toolTipFor(list));
    QPushButton* addButton = textButton("add", tr("Add"), {});
    addButton->setObjectName("add " + objectName());
    connect(addButton, &QPushButton::clicked, this, [this, addButton] { add(addButton); });
    QToolButton* copyAll = iconButton("copy", tr("Copy all"), [this] { copy(list_.value().items()); });
    QToolButton* paste = iconButton("paste", tr("Paste at the end"), [this] { insert(count(), pastable()); });
    paste->setObjectName("paste " + objectName());
    const auto enablePaste = [this, paste] { paste->setEnabled(!pastable().empty()); };
    enablePaste(); // First, so that the shared reading hears of a change before this list does.
    connect(QApplication::clipboard(), &QClipboard::dataChanged, paste, enablePaste);
    showMore_ = textButton("expanded", {}, [this] {
        mostShown_ += cardsAtATime;
        refresh();
    });

    auto* header = new QHBoxLayout;
    header->setSpacing(3);
    header->addWidget(title, 1);
    for (QWidget* button : std::initializer_list<QWidget*>{copyAll, paste, addButton})
        header->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 3);
    layout->setSpacing(4);
    layout->addLayout(header);
    layout->addWidget(makeProblemNote(list, [list] { return list.problems(false); }));
    layout->addWidget(emptyNote_);
    layout->addLayout(cardLayout_);
    layout->addWidget(showMore_);
    cardLayout_->setSpacing(3);
    dropMark_->setProperty("role", "mark");
    dropMark_->hide();
    list.watch(this, [this, copyAll] {
        copyAll->setEnabled(count() > 0);
        refresh();
    });
}

std::vector<std::optional<bool>> CardList::openStatesFor(const Json::Array& items) const {
    std::vector<std::optional<bool>> states(items.size());
    std::vector<bool> isTaken(shown_.size());
    const auto match = [&](size_t item, size_t old) {
        if (!states[item] && old < shown_.size() && !isTaken[old] && shown_[old] == items[item]) {
            states[item] = cards_[old]->isOpen();
            isTaken[old] = true;
        }
    };
    for (size_t item = 0; item < items.size(); ++item)
        match(item, item);
    for (size_t item = 0; item < items.size(); ++item)
        for (size_t old = 0; old < shown_.size(); ++old)
            match(item, old);
    if (items.size() != shown_.size()) // What is left over is new, and not edited.
        for (size_t item = 0; item < std::min(items.size(), shown_.size()); ++item)
            if (!states[item] && !items[item].find("type"))
                states[item] = false;
    return states;
}

/// A card stands for a place in the list, so it is only replaced when the item there changes its type.
void CardList::refresh() {
    const Json::Array& items = list_.value().items();
    const size_t shown = std::min<size_t>(items.size(), mostShown_);
    Json::Array now(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(shown));
    const auto openStates = openStatesFor(now);
    for (size_t i = 0; i < std::max(shown, shown_.size()); ++i) {
        if (i < shown && i < shown_.size() && shown_[i]["type"] == now[i]["type"])
            continue;
        if (i < shown_.size())
            discard(cards_[i], *cardLayout_);
        else
            cards_.emplace_back();
        if (i < shown)
            cards_[i] = makeCard(static_cast<int>(i));
    }
    cards_.resize(shown);
    shown_ = std::move(now);
    for (size_t i = 0; i < shown; ++i)
        if (const std::optional<bool> isOpen = openStates[i]; isOpen && isOpen != cards_[i]->isOpen())
            cards_[i]->setOpen(*isOpen);
    emptyNote_->setHidden(!items.empty());
    showMore_->setHidden(shown == items.size());
    showMore_->setText(tr("Show more (%1 not shown)").arg(items.size() - shown));
}

Card* CardList::makeCard(int index) {
    auto* card = new Card(list_.item(index));
    cardLayout_->insertWidget(index, card);
    if (isVisible())
        card->show();
    connect(card, &Card::removeRequested, this, [this, index] { remove(index); });
    connect(card, &Card::menuRequested, this, [this, index](QPoint position) { showMenu(index, position); });
    connect(card, &Card::dragged, this, &CardList::showDropMark);
    connect(card, &Card::dropped, this, [this, index](QPoint position) {
        dropMark_->hide();
        const int gap = gapAt(position);
        moveItem(index, gap > index ? gap - 1 : gap);
    });
    return card;
}

void CardList::showItem(int index) {
    if (index >= mostShown_ && index < 20 * cardsAtATime) {
        mostShown_ = index + 1;
        refresh();
    }
    if (index < std::ssize(cards_))
        cards_[index]->setOpen(true);
}

void CardList::add(QPushButton* button) {
    const auto append = [this](const Shape& shape) {
        const Project& project = list_.context().project();
        const Json item = newItem(shape, list_.info(), list_.value().items(), project);
        insert(count(), {isBindingList(list_) ? withSuitableEvent(item, project) : item});
    };
    const Shape& element = *list_.shape().element;
    if (element.kind == Kind::reference) {
        new SearchPopup(button, assetItems(list_.context().project(), list_.info().refersTo), {},
                        [this](const std::string& name) { insert(count(), {Json(name)}); });
        return;
    }
    if (element.kind != Kind::variant)
        return append(element);
    new SearchPopup(button, typeItems(element), {},
                    [&element, append](const std::string& type) { append(*element.findAlternative(type)); });
}

void CardList::insert(int index, const Json::Array& items) {
    if (items.empty())
        return;
    Json::Array all = list_.value().items();
    all.insert(all.begin() + index, items.begin(), items.end());
    list_.set(all);
    if (qobject_cast<QDialog*>(window()))
        showItem(index);
    else
        emit list_.document().revealRequested(list_.context().path, list_.item(index).pointer());
}

void CardList::remove(int index) {
    list_.item(index).set({});
}

void CardList::moveItem(int from, int to) {
    if (from == to || to < 0 || to >= count())
        return;
    Json::Array all = list_.value().items();
    const Json moved = all[from];
    all.erase(all.begin() + from);
    all.insert(all.begin() + to, moved);
    list_.set(all);
    if (to < std::ssize(cards_))
        cards_[to]->setFocus();
}

void CardList::copy(Json::Array items) const {
    QApplication::clipboard()->setText(qs(writeJson(Json::Object{{clipboardName(list_), std::move(items)}})));
}

Json::Array CardList::pastable() const {
    return clipboardTree()[clipboardName(list_)].items();
}

void CardList::showMenu(int index, QPoint position) {
    const Json item = list_.value().items()[index];
    auto* menu = new QMenu(cards_[index]); // It goes with the card, if a reload takes that away.
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(iconNamed("copy"), tr("Copy\tCtrl+C"), this, [=, this] { copy({item}); });
    menu->addAction(iconNamed("paste"), tr("Paste Below\tCtrl+V"), this, [=, this] { insert(index + 1, pastable()); })
        ->setEnabled(!pastable().empty());
    menu->addAction(tr("Duplicate\tCtrl+D"), this, [=, this] { insert(index + 1, {item}); });
    menu->addSeparator();
    menu->addAction(tr("Move Up\tAlt+Up"), this, [=, this] { moveItem(index, index - 1); })->setEnabled(index > 0);
    menu->addAction(tr("Move Down\tAlt+Down"), this, [=, this] { moveItem(index, index + 1); })
        ->setEnabled(index + 1 < count());
    for (const Json::Member& member : item.members()) {
        const Field* field = cards_[index]->item().shape().findField(member.name);
        if (const Asset* asset =
                field && !field->refersTo.empty() ? list_.context().project().named(member.value.text()) : nullptr)
            menu->addAction(iconNamed(field->refersTo), tr("Open %1").arg(qs(asset->name)), this,
                            [this, path = asset->file->path] { emit list_.document().revealRequested(path, {}); });
    }
    menu->addSeparator();
    menu->addAction(iconNamed("remove"), tr("Remove\tDel"), this, [=, this] { remove(index); });
    menu->popup(position);
}

void CardList::keyPressEvent(QKeyEvent* event) {
    const QWidget* focus = focusWidget();
    const auto found =
        std::ranges::find_if(cards_, [&](const Card* card) { return card == focus || card->isAncestorOf(focus); });
    const int index = static_cast<int>(found - cards_.begin());
    const QKeyCombination keys = event->keyCombination();
    if (event->matches(QKeySequence::Paste) && !pastable().empty())
        return insert(found != cards_.end() ? index + 1 : count(), pastable());
    if (found == cards_.end())
        return event->ignore();
    const Json item = list_.value().items()[index];
    if (event->matches(QKeySequence::Copy))
        copy({item});
    else if (keys == (Qt::CTRL | Qt::Key_D))
        insert(index + 1, {item});
    else if (keys == (Qt::ALT | Qt::Key_Up) || keys == (Qt::ALT | Qt::Key_Down))
        moveItem(index, index + (event->key() == Qt::Key_Up ? -1 : 1));
    else if (event->key() == Qt::Key_Delete && focus == *found)
        remove(index);
    else
        event->ignore();
}

int CardList::gapAt(QPoint globalPosition) const {
    const int y = mapFromGlobal(globalPosition).y();
    return static_cast<int>(
        std::ranges::count_if(cards_, [&](const Card* card) { return card->geometry().center().y() < y; }));
}

void CardList::showDropMark(QPoint globalPosition) {
    scrollToward(this, globalPosition);
    const int gap = gapAt(globalPosition);
    dropMark_->setGeometry(0, gap < std::ssize(cards_) ? cards_[gap]->y() - 3 : cards_.back()->geometry().bottom() + 1,
                           width(), 3);
    dropMark_->show();
    dropMark_->raise();
}

} // namespace stirrup
