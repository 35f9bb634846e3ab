#pragma once

#include "editors/forms/field_ref.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace stirrup {

class Card;

/// A list of an asset, such as mappings or a stack, as cards that can be added, dragged, copied and removed.
class CardList : public QWidget {
    Q_OBJECT
public:
    explicit CardList(const FieldRef& list);

    /// Makes sure that the item has a card, and opens it.
    void showItem(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const { return static_cast<int>(list_.value().items().size()); }
    void refresh();
    Card* makeCard(int index);
    void add(QPushButton* button);
    void insert(int index, const Json::Array& items);
    void remove(int index);
    void moveItem(int from, int to);
    void showMenu(int index, QPoint position);
    void copy(Json::Array items) const;
    Json::Array pastable() const;
    int gapAt(QPoint globalPosition) const;
    void showDropMark(QPoint globalPosition);

    /// Which of the cards for `items` should be open, so that an open card follows its item when the list is
    /// rearranged.
    std::vector<std::optional<bool>> openStatesFor(const Json::Array& items) const;

    FieldRef list_;
    QVBoxLayout* cardLayout_;
    QLabel* emptyNote_;
    QPushButton* showMore_;
    QWidget* dropMark_;
    std::vector<Card*> cards_;
    Json::Array shown_; ///< The item of each card.
    int mostShown_;
};

} // namespace stirrup
