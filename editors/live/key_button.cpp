#include "editors/live/key_button.h"

#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QToolButton>

namespace stirrup {

class KeyButton::Face : public QPushButton {
public:
    explicit Face(const KeyButton& owner) : owner_(owner) {
        setCheckable(true);
        setAutoDefault(false);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        const QRect area = rect().adjusted(6, 0, -3, 0);
        const auto key = findKey(owner_.name_);
        if (isChecked())
            drawButtonLabel(painter, area, {}, KeyButton::tr("Press a key or button…"), colors::text);
        else if (!key)
            drawButtonLabel(painter, area, iconNamed("warning"), qs(owner_.name_), colors::warning);
        else
            drawButtonLabel(painter, area, iconOf(deviceOf(*key)), qs(labelOf(*key)),
                            *key == Key::None ? colors::muted : colors::text);
    }

private:
    const KeyButton& owner_;
};

Key keyMeantFor(Key pressed, ValueType valueType) {
    if (valueType == ValueType::boolean)
        return pressed;
    if (pressed == Key::Gamepad_LeftTrigger || pressed == Key::Gamepad_RightTrigger)
        return keyAfter(pressed, 1);
    if (pressed == Key::MouseScrollUp || pressed == Key::MouseScrollDown)
        return Key::MouseWheelAxis;
    for (const Key stick : {Key::Gamepad_Left2D, Key::Gamepad_Right2D})
        if (const int direction = indexOf(pressed) - indexOf(stick) - 3; direction >= 0 && direction < 4)
            return valueType == ValueType::axis1d ? keyAfter(stick, direction < 2 ? 2 : 1) : stick;
    return pressed;
}

KeyButton::KeyButton(KeySource& source) : source_(source), face_(new Face(*this)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusProxy(face_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(face_, 1);
    layout->addWidget(iconButton("search", tr("Choose from the list of keys"), [this] { openList(); }));
    connect(face_, &QPushButton::clicked, this, [this] { setListening(true); });
    connect(&source_, &KeySource::padPressed, this, [this](Key key) {
        if (isListening_)
            choose(key);
    });
}

KeyButton::~KeyButton() {
    if (isListening_)
        source_.setListening(false);
}

void KeyButton::showKey(const std::string& name) {
    name_ = name;
    face_->setAccessibleName(qs(name));
    face_->setToolTip(tr("%1\nClick, then press a key or a pad button, push a stick, or click here again for a mouse "
                         "button. Esc cancels.")
                          .arg(qs(name)));
    face_->update();
}

void KeyButton::setListening(bool isListening) {
    isListening_ = isListening;
    face_->setChecked(isListening);
    source_.setListening(isListening);
    if (isListening)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
}

void KeyButton::choose(Key key) {
    setListening(false);
    face_->clearFocus(); // Or the next press of Space, to try the binding, would start listening again.
    emit chosen(std::string(nameOf(keyMeantFor(key, valueType()))));
}

void KeyButton::openList() {
    std::vector<PickItem> items;
    for (int index = 0; index < keyCount; ++index) {
        const auto key = static_cast<Key>(index);
        items.push_back({std::string(nameOf(key)), qs(labelOf(key)), {}, iconOf(deviceOf(key))});
    }
    new SearchPopup(this, std::move(items), name_, [this](const std::string& name) { emit chosen(name); });
}

bool KeyButton::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isClick = type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick;
    if (type == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if ((watched == face_ && (type == QEvent::FocusOut || type == QEvent::Hide)) ||
        (isClick && watched->isWidgetType() && watched != face_)) {
        setListening(false);
        return false;
    }
    if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        setListening(false);
        return true;
    }
    // A double click is a habit, not a wish to bind the left button.
    if (type == QEvent::KeyPress || (watched == face_ && (type == QEvent::MouseButtonPress || type == QEvent::Wheel))) {
        if (const auto key = source_.keyOf(*event))
            choose(*key);
        return true;
    }
    return isClick && watched == face_;
}

} // namespace stirrup
