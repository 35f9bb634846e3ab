#pragma once

#include "editors/widgets/search_popup.h"

#include <QPushButton>

namespace stirrup {

/// A button that shows a choice, and opens a searchable list of the others.
class Picker : public QPushButton {
    Q_OBJECT
public:
    /// The items are asked for each time that it opens.
    explicit Picker(std::function<std::vector<PickItem>()> items);

    void setCurrent(const PickItem& item);
    void acceptNewNames() { acceptsNewNames_ = true; }
    const std::string& current() const { return current_.value; }
    QSize sizeHint() const override { return {120, 24}; }
    QSize minimumSizeHint() const override { return {50, 24}; }

signals:
    void picked(const std::string& value);

protected:
    /// A letter opens the list, and begins the search.
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    PickItem current_;
    bool acceptsNewNames_ = false;
};

/// Draws a button's icon and text from the left, cut short to fit `area`.
void drawButtonLabel(QPainter& painter, QRect area, const QIcon& icon, const QString& text, const QColor& color);

} // namespace stirrup
