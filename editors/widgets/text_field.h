#pragma once

#include <QLineEdit>

namespace stirrup {

/// A line edit that commits on Enter or on losing the focus, gives up on Esc, and leaves Undo to the project
/// unless something has been typed.
class TextField : public QLineEdit {
    Q_OBJECT
public:
    TextField();

    /// Shows a value, unless the designer is in the middle of typing another.
    void showText(const QString& text);
    void commit();

signals:
    void committed(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    QString shown_;
};

/// Commits what is being typed, before a command that would otherwise miss it.
void commitTyping();

} // namespace stirrup
