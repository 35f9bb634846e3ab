#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>
#include <vector>

class QLabel;
class QLineEdit;
class QListWidget;

namespace stirrup {

struct PickItem {
    std::string value; ///< It is searched too, unless it starts with #.
    QString label;
    QString help; ///< Shown under the label.
    QIcon icon;
};

/// A list to pick from, which narrows as you type. It deletes itself when it closes.
class SearchPopup : public QFrame {
    Q_OBJECT
public:
    using OnPick = std::function<void(const std::string& value)>;

    /// Opens under `anchor`, with `current` selected.
    SearchPopup(QWidget* anchor, std::vector<PickItem> items, const std::string& current, OnPick onPick);

    void setPrompt(const QString& text);
    /// Offers what is typed too, unless an item has just that name.
    void acceptNewNames();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();
    void pickCurrent();

    std::vector<PickItem> items_;
    OnPick onPick_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* nothingFound_ = nullptr;
    bool acceptsNewNames_ = false; ///< Then the last item is what is typed.
};

} // namespace stirrup
