#pragma once

#include "editors/timeline/recorded_takes.h"

#include <QWidget>

class QStackedWidget;

namespace stirrup {

class LeewayPanel;
class TimelineView;

/// The timeline with its controls, and beside it the causes at its tick.
class TimelinePanel : public QWidget {
    Q_OBJECT
public:
    explicit TimelinePanel(const Services& services);

    /// Stop or go on, step back, step forward. Their shortcuts work while the panel is hidden, once a menu has them.
    const QList<QAction*>& transport() const { return transport_; }

    /// The selected span, or else the last ten seconds.
    RecordedTakes::Span spanToShare() const;

signals:
    void reported(const QString& message);
    /// The designer means to play on.
    void resumed();

private:
    RecordedTakes::Span spanInQuestion() const;
    void addTransport();
    void compare();
    void showLeeway(const std::string& take);

    Services services_;
    RecordedTakes takes_;
    TimelineView* view_;
    LeewayPanel* leeway_;
    QStackedWidget* side_;
    QList<QAction*> transport_;
};

} // namespace stirrup
