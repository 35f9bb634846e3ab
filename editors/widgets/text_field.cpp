#include "editors/widgets/text_field.h"

#include <QApplication>
#include <QKeyEvent>

namespace stirrup {

TextField::TextField() {
    connect(this, &QLineEdit::editingFinished, this, &TextField::commit);
}

void TextField::showText(const QString& text) {
    shown_ = text;
    if (isModified() || text == this->text())
        return;
    setText(text);
    setCursorPosition(0);
    if (hasFocus())
        selectAll();
}

void TextField::commit() {
    if (!isModified())
        return;
    setModified(false);
    emit committed(text());
    showText(shown_);
}

bool TextField::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto* key = isKey ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && !isModified() &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
         key->keyCombination() == (Qt::CTRL | Qt::Key_Y)))
        return false;
    if (key && event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape &&
        (isModified() || !window()->inherits("QDialog"))) {
        setModified(false);
        showText(shown_);
        clearFocus();
        return true;
    }
    return QLineEdit::event(event);
}

void commitTyping() {
    if (auto* field = qobject_cast<TextField*>(QApplication::focusWidget()))
        field->commit();
}

} // namespace stirrup
