#pragma once

#include "editors/forms/card_pages.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace stirrup {

/// A list of an asset, such as mappings or a stack, as cards that can be added, dragged, copied and removed.
class CardList : public QWidget {
    Q_OBJECT
public:
    explicit CardList(const FieldRef& list);

    /// Makes sure that the item has a card, and opens it.
    void showItem(int index);
    CardPages& pages() { return *pages_; }
    /// Puts them under the title.
    void addTools(QWidget* tools);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const { return static_cast<int>(list_.value().items().size()); }
    void wire(Card* card, int index);
    void add(QPushButton* button);
    void insert(int index, const Json::Array& items);
    void remove(int index);
    void moveItem(int from, int to);
    void showMenu(Card& card, QPoint position);
    void copy(Json::Array items) const;
    Json::Array pastable() const;
    void showDropMark(QPoint globalPosition);

    FieldRef list_;
    CardPages* pages_;
    QLabel* emptyNote_;
    QWidget* dropMark_;
};

} // namespace stirrup
