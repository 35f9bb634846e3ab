#pragma once

#include "editors/forms/field_ref.h"

#include <QWidget>
#include <map>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace stirrup {

class Card;

/// The cards of a list, a page at a time: a take can have a million events. Those of a long list are made a few at a
/// time, so that it opens and filters at once.
class CardPages : public QWidget {
    Q_OBJECT
public:
    struct Row {
        int index;
        QString group; ///< A heading stands wherever this changes.
    };
    /// Chooses the items to show, and their order.
    using Arranger = std::function<std::vector<Row>(const Json::Array& items)>;

    struct Gap {
        int index; ///< Of the item after it.
        int y;
    };

    explicit CardPages(const FieldRef& list);

    /// With none, all items show in their own order.
    void setArranger(Arranger arranger);
    bool isArranged() const { return arranger_ != nullptr; }
    /// Follows the list. It must be called after each edit.
    void refresh();
    /// Turns to the item, and opens its card.
    void showItem(int index);

    /// Null if it is not shown.
    Card* cardOf(int index) const;
    Card* cardAround(const QWidget* widget) const;
    /// Nothing while they are arranged, since a place among the cards is then no place in the list.
    std::optional<Gap> gapAt(QPoint globalPosition) const;

signals:
    void cardMade(stirrup::Card* card, int index);
    /// The arranger leaves out an item that is asked for. It may be replaced now.
    void hiddenItemWanted();

private:
    struct Made {
        Card* card;
        Json item;
    };

    int rowCount() const;
    Row rowAt(int place) const;
    int placeOf(int index) const;
    void followItems();
    /// `leastRows` are made whatever that takes, so that the page does not shrink under the pointer.
    void layOut(int mostNewCards, int leastRows = 0);
    Card* cardFor(int index);
    void showOnly(const std::vector<QWidget*>& wanted);
    void showPageButtons(int end);
    QLabel* headingAt(size_t number);
    void dropHidden(int most);

    FieldRef list_;
    Arranger arranger_;
    std::vector<Row> rows_; ///< If there is an arranger.
    size_t itemCount_ = 0;
    int first_ = 0;
    int pageSize_;
    std::map<int, Made> made_;
    std::map<int, bool> areToOpen_; ///< Of items whose cards are yet to be made.
    std::vector<QLabel*> headings_;
    std::vector<Card*> shown_;
    QVBoxLayout* cards_;
    QPushButton* earlier_ = nullptr; ///< Both are made when they are first needed.
    QPushButton* more_ = nullptr;
    bool isLayOutDue_ = false;
};

} // namespace stirrup
