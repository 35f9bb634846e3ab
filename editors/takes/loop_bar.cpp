#include "editors/takes/loop_bar.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "editors/takes/take_loop.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

namespace stirrup {

namespace {

PickItem rateItem(int rate) {
    return {std::to_string(rate), QObject::tr("%1 Hz").arg(rate)};
}

/// "/players/0/velocity/2" as "Velocity Z".
QString fieldName(const Difference& difference) {
    std::vector<std::string> tokens = pointer::split(difference.path);
    if (pointer::contains("/players/0", difference.path) && tokens.size() > 2)
        tokens.erase(tokens.begin(), tokens.begin() + 2);
    else if (tokens.size() > 1 && tokens.front() == "objects")
        tokens.erase(tokens.begin());
    QStringList words;
    for (const std::string& token : tokens) {
        const std::optional<int> index = pointer::asIndex(token);
        if (!index)
            words << (token.find('_') != std::string::npos ? qs(token) : labelFor(token));
        else if (difference.isAxis && &token == &tokens.back())
            words << QChar('X' + *index);
        else
            words << QString::number(*index + 1);
    }
    return words.join(' ');
}

QString valueText(const Json& value) {
    if (value.isArray() && value.items().size() == 3 && value.items()[0].isNumber())
        return "(" + formatValue({value.items()[0].number(), value.items()[1].number(), value.items()[2].number()}, 3) +
               ")";
    const Json& named = value.isObject() ? value[value.find("type") ? "type" : "state"] : value;
    return value.isNull()     ? QObject::tr("nothing")
           : named.isText()   ? qs(named.text())
           : value.isNumber() ? QString::number(value.number(), 'g', 5)
                              : qs(writeJsonLine(value)).left(40);
}

QString verdictOn(const TakeLoop& loop) {
    const Comparison& found = loop.comparison();
    if (loop.isComparing())
        return LoopBar::tr("Comparing…");
    if (!found.difference && loop.isAgainstTrace())
        return LoopBar::tr("The preview agrees with the trace, in all of its %1 ticks.").arg(found.ticks);
    if (!found.difference && found.isOfPositionsOnly)
        return LoopBar::tr("No difference yet. At two tick rates only the players' positions count, from 1 cm apart.");
    if (!found.difference)
        return LoopBar::tr("No difference yet. Change a value: the earlier result stays, as an orange ghost.");
    const Difference& difference = *found.difference;
    const QString ghost =
        found.player == 0 ? LoopBar::tr("The ghost") : LoopBar::tr("Player %1's ghost").arg(found.player + 1);
    const QString values =
        loop.isAgainstTrace() ? LoopBar::tr("%3 is %4 in the trace, and %5 here") : LoopBar::tr("%3 was %4, and is %5");
    return (LoopBar::tr("First differs at tick %1 (%2 s): ") + values +
            LoopBar::tr(". %6 is up to %7 cm away, and ends %8 cm away."))
        .arg(QString::number(difference.tick), QString::number(difference.time, 'f', 2), fieldName(difference),
             valueText(difference.first), valueText(difference.second), ghost, QString::number(qRound(found.widestGap)),
             QString::number(qRound(found.finalGap)));
}

std::vector<PickItem> viewItems() {
    return {{"0", LoopBar::tr("Player's View")}, {"1", LoopBar::tr("Side View")}, {"2", LoopBar::tr("Free View")}};
}

/// Such as "Jump height 90 → 120 cm", with each number in its ghost's colour. As many as fit in `width`.
QString summaryOf(const TakeLoop& loop, const QFontMetrics& metrics, int width) {
    QStringList parts;
    const auto colored = [](const QString& text, size_t age) {
        return QString("<b style='color:%1'>%2</b>").arg(TakeLoop::colorOf(age).name(), text);
    };
    for (const auto& [figure, value] : loop.figures()) {
        QString title = titleOf(figure);
        if (std::holds_alternative<WeaponPin>(figure.what))
            title = qs(figure.asset) + ": " + title;
        QStringList numbers;
        QString plain = title + "  ·  " + textOf(figure, value);
        bool differs = false;
        for (size_t age = loop.ghosts().size(); const TakeLoop::Sample& ghost : loop.ghosts()) {
            for (const ShownFigure& old : ghost.figures) {
                if (old.figure.asset != figure.asset || titleOf(old.figure) != titleOf(figure))
                    continue;
                differs = differs || numberOf(figure, old.value) != numberOf(figure, value);
                numbers << colored(numberOf(figure, old.value), age);
                plain += " → " + numberOf(figure, old.value);
            }
            --age;
        }
        const auto* pin = std::get_if<FeelPin>(&figure.what);
        const bool repeatsHeight =
            pin && pin->figure == FeelFigure::tapHeight && !parts.isEmpty() &&
            parts.back().endsWith(numbers.join(" → ") + " → " + colored(textOf(figure, value), 0));
        if (!differs || repeatsHeight || (width -= metrics.horizontalAdvance(plain) * 11 / 10) < 0)
            continue;
        parts << title.toHtmlEscaped() + " " + (numbers << colored(textOf(figure, value), 0)).join(" → ");
    }
    return parts.join("&nbsp; · &nbsp;");
}

} // namespace

LoopBar::LoopBar(Preview& preview)
    : preview_(preview), title_(headingLabel({})), verdict_(mutedLabel()), summary_(new QLabel), rate_(new Picker([] {
          return std::vector{rateItem(30), rateItem(60), rateItem(120), rateItem(144), rateItem(240)};
      })) {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    verdict_->setObjectName("loop verdict");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2); // So that the view holds still during a drag.
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    rate_->setObjectName("loop rate");
    rate_->setFixedWidth(76);
    rate_->setToolTip(tr("Play it at another tick rate than its ghost"));
    connect(rate_, &Picker::picked, this, [this](const std::string& value) {
        TakeLoop& loop = *preview_.transport.currentLoop();
        loop.setTickRate(std::stoi(value) == loop.ownTickRate() ? std::nullopt : std::optional(std::stoi(value)));
    });
    QPushButton* keep =
        textButton({}, tr("Keep as Ghost"), [this] { preview_.transport.currentLoop()->keepAsBaseline(); });
    keep->setToolTip(tr("From here on, compare with the values as they are now. Up to four ghosts stay"));
    forget_ = textButton({}, tr("Clear"), [this] { preview_.transport.currentLoop()->forgetEarlierGhosts(); });
    forget_->setToolTip(tr("Takes away all ghosts but the orange one"));
    summary_->setObjectName("loop summary");
    summary_->setTextFormat(Qt::RichText);
    summary_->setFixedHeight(fontMetrics().lineSpacing() + 2);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* row = new QHBoxLayout;
    row->addWidget(title_, 1);
    row->addWidget(rate_);
    row->addWidget(keep);
    row->addWidget(forget_);
    row->addWidget(textButton("stop", tr("Stop"), [this] { preview_.transport.loop(nullptr, {}); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 2);
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(summary_);
    layout->addWidget(verdict_);
    layout->addLayout(makeTransport());
    connect(&preview, &Preview::ticked, this, &LoopBar::refreshControls);
    hide();
}

QLayout* LoopBar::makeTransport() {
    pause_ = iconButton("pause", tr("Pause or go on (F7). F8 and Shift+F8 step"), [this] {
        TakeLoop& loop = *preview_.transport.currentLoop();
        loop.setPaused(!loop.isPaused());
    });
    pause_->setObjectName("loop pause");
    scrub_ = new QSlider(Qt::Horizontal);
    scrub_->setObjectName("loop scrub");
    scrub_->setFocusPolicy(Qt::TabFocus);
    connect(scrub_, &QSlider::actionTriggered, this,
            [this] { preview_.transport.currentLoop()->showTicks(scrub_->sliderPosition()); });
    time_ = mutedLabel();
    time_->setFixedWidth(fontMetrics().horizontalAdvance("000.00 s"));
    view_ = new Picker(viewItems);
    view_->setObjectName("loop view");
    view_->setFixedWidth(118);
    view_->setToolTip(tr("In the side and the free view, drag to orbit, right-drag to pan, and scroll to zoom"));
    connect(view_, &Picker::picked, this, [this](const std::string& value) {
        preview_.transport.currentLoop()->setView(static_cast<TakeLoop::View>(std::stoi(value)));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(pause_);
    row->addWidget(scrub_, 1);
    row->addWidget(time_);
    row->addWidget(view_);
    return row;
}

void LoopBar::refreshControls() {
    const TakeLoop* loop = preview_.transport.currentLoop();
    if (!loop)
        return;
    const World& world = loop->playback().world;
    scrub_->setRange(0, static_cast<int>(loop->length()));
    scrub_->setValue(static_cast<int>(world.nextTick()));
    time_->setText(tr("%1 s").arg(static_cast<double>(world.nextTick()) * world.dt(), 0, 'f', 2));
}

void LoopBar::follow() {
    TakeLoop* loop = preview_.transport.currentLoop();
    setVisible(loop != nullptr);
    if (!loop)
        return;
    connect(loop, &TakeLoop::compared, this, &LoopBar::refresh);
    connect(loop, &TakeLoop::controlled, this, &LoopBar::refresh);
    refresh();
}

void LoopBar::refresh() {
    const TakeLoop& loop = *preview_.transport.currentLoop();
    title_->setText(tr("Comparing %1").arg(loop.name()));
    rate_->setCurrent(rateItem(loop.playback().world.tickRate));
    rate_->setEnabled(!loop.isAgainstTrace());
    verdict_->setText(verdictOn(loop));
    summary_->setText(summaryOf(loop, fontMetrics(), summary_->width()));
    forget_->setVisible(loop.ghosts().size() > 1);
    pause_->setIcon(iconNamed(loop.isPaused() ? "play" : "pause"));
    view_->setCurrent(viewItems()[static_cast<size_t>(loop.view())]);
    refreshControls();
}

} // namespace stirrup
