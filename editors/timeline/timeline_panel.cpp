#include "editors/timeline/timeline_panel.h"

#include "core/replay/cut.h"
#include "editors/document/document.h"
#include "editors/takes/take_loop.h"
#include "editors/timeline/leeway_panel.h"
#include "editors/timeline/timeline_view.h"
#include "editors/timeline/why_view.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace stirrup {

namespace {

/// Without a selection, a comparison looks no further back than this.
constexpr int secondsCompared = 10;

Picker* makeSpeedPicker(Preview& preview) {
    const std::vector<PickItem> speeds{{"1", "1×"}, {"2", "½×"}, {"4", "¼×"}, {"10", "0.1×"}};
    auto* picker = new Picker([=] { return std::vector(speeds); });
    picker->setObjectName("speed");
    picker->setFixedWidth(56);
    picker->setFocusPolicy(Qt::TabFocus);
    picker->setToolTip(QObject::tr("Slow motion. The ticks stay the same"));
    picker->setCurrent(speeds.front());
    QObject::connect(picker, &Picker::picked, picker, [=, &preview](const std::string& value) {
        picker->setCurrent(*std::ranges::find(speeds, value, &PickItem::value));
        preview.transport.setSpeed(1.0 / std::stoi(value));
    });
    return picker;
}

} // namespace

TimelinePanel::TimelinePanel(const Services& services)
    : services_(services), takes_(services), view_(new TimelineView(services.preview)),
      leeway_(new LeewayPanel(services)), side_(new QStackedWidget) {
    addTransport();
    auto* bar = new QHBoxLayout;
    bar->setSpacing(3);
    for (QAction* action : {transport_[1], transport_[0], transport_[2]}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRepeat(action != transport_[0]);
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
    }
    bar->addWidget(makeSpeedPicker(services.preview));
    QLabel* clock = mutedLabel();
    clock->setWordWrap(false);
    clock->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bar->addWidget(clock, 1);

    const auto add = [&](std::string_view icon, const QString& text, const QString& toolTip,
                         std::function<void()> run) {
        QPushButton* button = textButton(icon, text, [this, run = std::move(run)] {
            if (services_.preview.transport.shownTick() >= services_.preview.transport.history().first())
                run();
        });
        button->setToolTip(toolTip);
        bar->addWidget(button);
        return button;
    };
    QPushButton* pin = add(
        "pin", tr("Pin"),
        tr("Make a test of what the chosen lane shows at this tick. With no lane, of the character's place"), [this] {
            const auto [first, last] = spanInQuestion();
            const long long tick = services_.preview.transport.shownTick();
            emit reported(takes_.pin(view_->lane(), {std::min(first, tick), std::max(last, tick)}));
        });
    add("take", tr("Make Take"),
        tr("Keep the selected span, or all since the last orange mark, as a take that replays exactly"),
        [this] { emit reported(takes_.save(spanInQuestion())); });
    add("compare", tr("Compare"),
        tr("Loop the selected span, or the last ten seconds, and see what each edit does to it"),
        [this] { compare(); });
    add({}, tr("Leeway"), tr("Show how much earlier or later each press of the latest take could come"), [this] {
        if (const std::string take = takes_.latest(); !take.empty())
            showLeeway(take);
        else
            emit reported(
                tr("Leeway needs a take with a test. Play your move, press F7 once it has worked, and press Pin."));
    });
    connect(&services.preview, &Preview::leewayRequested, this, &TimelinePanel::showLeeway);
    connect(leeway_, &LeewayPanel::bandsChanged, this, [this] { view_->setLeeway(leeway_->bands()); });
    connect(leeway_, &LeewayPanel::stopped, this, [this] { side_->setCurrentIndex(0); });

    connect(&services.preview, &Preview::ticked, this, [=, this] {
        const Preview& preview = services_.preview;
        if (pin->isEnabled() != preview.transport.isHeld() || transport_[0]->text().isEmpty()) {
            pin->setEnabled(preview.transport.isHeld());
            transport_[0]->setIcon(iconNamed(preview.transport.isHeld() ? "play" : "pause"));
            transport_[0]->setText(preview.transport.isHeld() ? tr("&Go On from Here") : tr("&Stop the Clock"));
            transport_[0]->setToolTip(preview.transport.isHeld()
                                          ? tr("Play on from this tick, and forget what followed it (F7)")
                                          : tr("Stop the clock (F7)"));
        }
        const QString text =
            (preview.transport.isHeld()
                 ? tr("%1  ·  tick %2")
                       .arg(clockText(static_cast<double>(preview.transport.shownTick()) * preview.world().dt()))
                       .arg(preview.transport.shownTick())
             : services_.preview.transport.currentLoop() ? ""
                                                         : tr("Recording"));
        clock->setText(fontMetrics().horizontalAdvance(text) <= clock->width() ? text
                       : preview.transport.isHeld() && clock->width() > 44     ? text.section(' ', 0, 0)
                                                                               : QString());
    });

    auto* why = new WhyView(services);
    connect(view_, &TimelineView::laneChosen, why, [=, this] { why->ask(view_->lane()); });
    auto* splitter = new QSplitter;
    splitter->addWidget(view_);
    side_->addWidget(why);
    side_->addWidget(leeway_);
    splitter->addWidget(side_);
    splitter->setSizes({440, 260});
    splitter->setStretchFactor(0, 2);
    splitter->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 3, 4, 0);
    layout->setSpacing(3);
    layout->addLayout(bar);
    layout->addWidget(splitter, 1);
}

void TimelinePanel::addTransport() {
    Preview& preview = services_.preview;
    const auto add = [this](std::string_view icon, const QString& text, const QKeySequence& keys,
                            std::function<void()> run) {
        auto* action = new QAction(iconNamed(icon), text, this);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::ApplicationShortcut);
        action->setToolTip(QString("%1 (%2)").arg(QString(text).remove('&'), keys.toString()));
        connect(action, &QAction::triggered, this, std::move(run));
        transport_ << action;
    };
    add("pause", {}, Qt::Key_F7, [this, &preview] {
        if (TakeLoop* loop = preview.transport.currentLoop())
            return loop->setPaused(!loop->isPaused());
        preview.transport.setHeld(!preview.transport.isHeld());
        if (!preview.transport.isHeld())
            emit resumed();
    });
    const auto stepBy = [&preview](int ticks) {
        if (TakeLoop* loop = preview.transport.currentLoop())
            loop->showTicks(loop->playback().world.nextTick() + ticks);
        else
            preview.transport.showTick(preview.transport.shownTick() + ticks);
    };
    add("stepBack", tr("Step &Back"), Qt::SHIFT | Qt::Key_F8, [=] { stepBy(-1); });
    add("stepForward", tr("Step &Forward"), Qt::Key_F8, [=] { stepBy(1); });
}

RecordedTakes::Span TimelinePanel::spanInQuestion() const {
    const History& history = services_.preview.transport.history();
    long long first = history.first();
    for (const History::Segment& segment : history.segments())
        first = segment.isBreak && segment.first <= services_.preview.transport.shownTick() ? segment.first : first;
    const auto span = view_->selection().value_or(std::pair(first, services_.preview.transport.shownTick()));
    return {exactStartFor(history, span.first), span.second};
}

void TimelinePanel::showLeeway(const std::string& take) {
    Transport& transport = services_.preview.transport;
    const Diagnostics problems = services_.preview.steering.playTake(take);
    if (const auto error = std::ranges::find(problems, Severity::error, &Diagnostic::severity); error != problems.end())
        return emit reported(asSentence(error->message));
    const long long first = transport.history().end();
    transport.skipToEndOfTake();
    side_->setCurrentWidget(leeway_);
    leeway_->watch(take, first);
    view_->frame(first, transport.history().end());
}

RecordedTakes::Span TimelinePanel::spanToShare() const {
    if (const auto selected = view_->selection())
        return *selected;
    const auto [first, last] = spanInQuestion();
    return {std::max(first, last + 1 - static_cast<long long>(secondsCompared) * services_.preview.world().tickRate),
            last};
}

void TimelinePanel::compare() {
    const Project& project = services_.document.project();
    const auto [first, last] = view_->selection() ? spanInQuestion() : spanToShare();
    const Json tree = cutTake(services_.preview.transport.history(), first, last, project, CutValues::current);
    const QString title = canStartAt(services_.preview.transport.history(), first)
                              ? tr("%1 s of play")
                              : tr("%1 s of input, on fresh links");
    services_.preview.transport.loop(
        project.compileAlone(assetFileFromTree("span.json", tree)).as<Take>(),
        title.arg(static_cast<double>(last - first + 1) * services_.preview.world().dt(), 0, 'f', 1));
}

} // namespace stirrup
