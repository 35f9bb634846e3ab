#include "editors/forms/card_list.h"

#include "core/assets/json_reader.h"
#include "core/assets/json_writer.h"
#include "editors/forms/binding_fields.h"
#include "editors/forms/card.h"
#include "editors/forms/form.h"
#include "editors/forms/new_item.h"
#include "editors/forms/value_editors.h"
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
    : list_(list), pages_(new CardPages(list)), emptyNote_(mutedLabel(qs(list.info().help) + '.')),
      dropMark_(new QWidget(this)) {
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
    layout->addWidget(pages_);
    connect(pages_, &CardPages::cardMade, this, &CardList::wire);
    dropMark_->setProperty("role", "mark");
    dropMark_->hide();
    list.watch(this, [this, copyAll] {
        copyAll->setEnabled(count() > 0);
        emptyNote_->setHidden(count() > 0);
        pages_->setHidden(count() == 0);
        pages_->refresh();
    });
}

void CardList::wire(Card* card, int index) {
    connect(card, &Card::removeRequested, this, [this, index] { remove(index); });
    connect(card, &Card::menuRequested, this, [this, card](QPoint position) { showMenu(*card, position); });
    connect(card, &Card::dragged, this, &CardList::showDropMark);
    connect(card, &Card::dropped, this, [this, index](QPoint position) {
        dropMark_->hide();
        if (const auto gap = pages_->gapAt(position))
            moveItem(index, gap->index > index ? gap->index - 1 : gap->index);
    });
}

void CardList::showItem(int index) {
    pages_->showItem(index);
}

void CardList::addTools(QWidget* tools) {
    static_cast<QBoxLayout*>(layout())->insertWidget(1, tools);
}

void CardList::add(QPushButton* button) {
    const auto append = [this](const Shape& shape) {
        const Project& project = list_.context().project();
        const Json item = newItem(shape, list_);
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
    if (from == to || to < 0 || to >= count() || pages_->isArranged())
        return;
    Json::Array all = list_.value().items();
    const Json moved = all[from];
    all.erase(all.begin() + from);
    all.insert(all.begin() + to, moved);
    list_.set(all);
    if (Card* card = pages_->cardOf(to))
        card->setFocus();
}

void CardList::copy(Json::Array items) const {
    QApplication::clipboard()->setText(qs(writeJson(Json::Object{{clipboardName(list_), std::move(items)}})));
}

Json::Array CardList::pastable() const {
    return clipboardTree()[clipboardName(list_)].items();
}

void CardList::showMenu(Card& card, QPoint position) {
    const int index = card.item().index();
    const Json item = list_.value().items()[index];
    auto* menu = new QMenu(&card); // It goes with the card, if a reload takes that away.
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(iconNamed("copy"), tr("Copy\tCtrl+C"), this, [=, this] { copy({item}); });
    menu->addAction(iconNamed("paste"), tr("Paste Below\tCtrl+V"), this, [=, this] { insert(index + 1, pastable()); })
        ->setEnabled(!pastable().empty());
    menu->addAction(tr("Duplicate\tCtrl+D"), this, [=, this] { insert(index + 1, {item}); });
    menu->addSeparator();
    menu->addAction(tr("Move Up\tAlt+Up"), this, [=, this] { moveItem(index, index - 1); })
        ->setEnabled(index > 0 && !pages_->isArranged());
    menu->addAction(tr("Move Down\tAlt+Down"), this, [=, this] { moveItem(index, index + 1); })
        ->setEnabled(index + 1 < count() && !pages_->isArranged());
    for (const Json::Member& member : item.members()) {
        const Field* field = card.item().shape().findField(member.name);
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
    const Card* card = pages_->cardAround(focus);
    const int index = card ? card->item().index() : count() - 1;
    const QKeyCombination keys = event->keyCombination();
    if (event->matches(QKeySequence::Paste) && !pastable().empty())
        return insert(index + 1, pastable());
    if (!card)
        return event->ignore();
    const Json item = list_.value().items()[index];
    if (event->matches(QKeySequence::Copy))
        copy({item});
    else if (keys == (Qt::CTRL | Qt::Key_D))
        insert(index + 1, {item});
    else if (keys == (Qt::ALT | Qt::Key_Up) || keys == (Qt::ALT | Qt::Key_Down))
        moveItem(index, index + (event->key() == Qt::Key_Up ? -1 : 1));
    else if (event->key() == Qt::Key_Delete && focus == card)
        remove(index);
    else
        event->ignore();
}

void CardList::showDropMark(QPoint globalPosition) {
    scrollToward(this, globalPosition);
    const auto gap = pages_->gapAt(globalPosition);
    if (!gap)
        return;
    dropMark_->setGeometry(0, pages_->y() + gap->y, width(), 3);
    dropMark_->show();
    dropMark_->raise();
}

} // namespace stirrup
