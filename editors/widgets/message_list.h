#pragma once

#include "core/assets/diagnostic.h"

#include <QTreeWidget>

namespace stirrup {

/// Diagnostics, the worst first, each as tall as its wrapped text, since the remedy comes at a message's end.
class MessageList : public QTreeWidget {
public:
    /// `emptyText` shows while there are none.
    explicit MessageList(QString emptyText);

    void setEmptyText(QString text) {
        emptyText_ = std::move(text);
        viewport()->update();
    }
    void setMessages(Diagnostics messages);
    const Diagnostics& messages() const { return messages_; }

    /// Null for a row that is no message's.
    const Diagnostic* messageOf(const QTreeWidgetItem& row) const;

protected:
    /// Makes the rows again.
    void refill();
    /// A row for each message, unless a list has another way.
    virtual void addRows();
    /// Under `group`, if there is one.
    void addRow(size_t index, QTreeWidgetItem* group = nullptr);
    void setButtons(QTreeWidgetItem& row, QWidget* buttons);

    /// What a message is about, which comes before it.
    virtual QString subjectOf(const Diagnostic& message) const;

    virtual QIcon iconFor(const Diagnostic& message) const;
    /// What goes under a message, if anything.
    virtual QWidget* makeButtons(const Diagnostic&) { return nullptr; }

    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString emptyText_;
    Diagnostics messages_;
    int rowsWithButtons_ = 0;
};

} // namespace stirrup
