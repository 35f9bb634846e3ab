#include "editors/takes/loop_bar.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "editors/takes/take_loop.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>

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
           : value.isNumber() ? QString::number(value.number(), 'g', 6)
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
            LoopBar::tr(". %6 is up to %7 cm away, and %8 cm at the end."))
        .arg(QString::number(difference.tick), QString::number(difference.time, 'f', 2), fieldName(difference),
             valueText(difference.first), valueText(difference.second), ghost, QString::number(qRound(found.widestGap)),
             QString::number(qRound(found.finalGap)));
}

} // namespace

LoopBar::LoopBar(Preview& preview)
    : preview_(preview), title_(headingLabel({})), verdict_(mutedLabel()), rate_(new Picker([] {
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
    keep->setToolTip(tr("From here on, compare with the values as they are now"));

    auto* row = new QHBoxLayout;
    row->addWidget(title_, 1);
    row->addWidget(rate_);
    row->addWidget(keep);
    row->addWidget(textButton("stop", tr("Stop"), [this] { preview_.transport.loop(nullptr, {}); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 2);
    layout->setSpacing(2);
    layout->addLayout(row);
    layout->addWidget(verdict_);
    hide();
}

void LoopBar::follow() {
    TakeLoop* loop = preview_.transport.currentLoop();
    setVisible(loop != nullptr);
    if (!loop)
        return;
    connect(loop, &TakeLoop::compared, this, &LoopBar::refresh);
    refresh();
}

void LoopBar::refresh() {
    const TakeLoop& loop = *preview_.transport.currentLoop();
    title_->setText(tr("Comparing %1").arg(loop.name()));
    rate_->setCurrent(rateItem(loop.playback().world.tickRate));
    rate_->setEnabled(!loop.isAgainstTrace());
    verdict_->setText(verdictOn(loop));
}

} // namespace stirrup
