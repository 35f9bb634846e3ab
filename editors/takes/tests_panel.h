#pragma once

#include "editors/document/document.h"
#include "editors/widgets/message_list.h"

#include <QTimer>

namespace stirrup {

/// Every take's expectations and every pinned figure, checked again after each edit. A click goes to what was missed.
class TestsPanel : public MessageList {
    Q_OBJECT
public:
    explicit TestsPanel(Document& document);

    int failureCount() const { return failures_; }

signals:
    void finished();

protected:
    QString subjectOf(const Diagnostic& result) const override;
    QIcon iconFor(const Diagnostic& result) const override;

private:
    void run();

    Document& document_;
    int failures_ = 0;
    QTimer pause_;
    BackgroundJob job_;
};

} // namespace stirrup
