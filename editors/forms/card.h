#pragma once

#include "editors/forms/field_ref.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QToolButton;
class QVBoxLayout;

namespace stirrup {

/// One item of a list: a title row to drag it by, and its fields, which are built when it is first opened.
class Card : public QFrame {
    Q_OBJECT
public:
    explicit Card(const FieldRef& item);

    const FieldRef& item() const { return item_; }
    bool isOpen() const { return isOpen_; }
    void setOpen(bool isOpen);

signals:
    void dragged(QPoint globalPosition);
    void dropped(QPoint globalPosition);
    void menuRequested(QPoint globalPosition);
    void removeRequested();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void addTitle(QHBoxLayout& row);
    void refresh();
    QString summary() const;
    Diagnostics hiddenProblems() const;

    FieldRef item_;
    QVBoxLayout* layout_;
    QToolButton* toggle_ = nullptr; ///< Null if its fields come and go by themselves.
    QLabel* summary_;
    QLabel* note_;
    QWidget* body_ = nullptr;
    bool isOpen_ = false;
    std::optional<QPoint> pressedAt_;
    bool isDragging_ = false;
};

} // namespace stirrup
