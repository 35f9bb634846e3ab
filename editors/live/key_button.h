#pragma once

#include "editors/services/services.h"

#include <QWidget>

class QPushButton;

namespace stirrup {

/// Shows a key. Click it and press another, or search the list beside it.
class KeyButton : public QWidget {
    Q_OBJECT
public:
    explicit KeyButton(KeySource& source);
    ~KeyButton() override;

    /// By name, since the key may be one that this release does not know.
    void showKey(const std::string& name);
    const std::string& key() const { return name_; }

    /// The kind of action that the key is for. It decides whether a pushed stick means the stick, an axis or a
    /// direction.
    std::function<ValueType()> valueType = [] { return ValueType::boolean; };

    QSize sizeHint() const override { return {170, 24}; }

signals:
    void chosen(const std::string& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Face;
    void setListening(bool isListening);
    void choose(Key key);
    void openList();

    KeySource& source_;
    Face* face_;
    std::string name_ = "None";
    bool isListening_ = false;
};

/// The key that a designer means by pressing `pressed` for an action of this type.
Key keyMeantFor(Key pressed, ValueType valueType);

} // namespace stirrup
