#include "editors/timeline/leeway_panel.h"

#include "editors/widgets/number_field.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace stirrup {

namespace {

constexpr double nearSeconds = 0.35;

} // namespace

LeewayPanel::LeewayPanel(const Services& services)
    : document_(services.document), title_(headingLabel({})), text_(new QLabel), bar_(new QProgressBar) {
    title_->setTextFormat(Qt::PlainText);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    text_->setObjectName("leeway shares");
    text_->setTextFormat(Qt::RichText);
    text_->setWordWrap(true);
    text_->setAlignment(Qt::AlignTop);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    bar_->setFixedHeight(3);
    bar_->setTextVisible(false);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] { bar_->setValue(job_.isRunning() ? qRound(done_ * 100) : 0); });
    timer->start(100);

    auto* top = new QHBoxLayout;
    top->addWidget(title_, 1);
    top->addWidget(iconButton("remove", tr("Stop showing the leeway"), [this] { stop(); }));
    auto* settings = new QHBoxLayout;
    const auto addSetting = [&](const QString& label, const QString& help, double& seconds) {
        auto* field = new NumberField({.unit = "ms", .min = 0, .max = 1000, .step = 0.5}, true);
        field->setObjectName("leeway " + label.toLower());
        field->setToolTip(help);
        field->showValue(std::round(seconds * 1000));
        connect(field, &NumberField::edited, this, [this, field, &seconds](const Json& value) {
            seconds = std::clamp(std::round(value.number()), 0.0, 1000.0) / 1000;
            field->showValue(std::round(seconds * 1000));
            if (stage_ >= Stage::shares && project_)
                work(Stage::shares);
        });
        settings->addWidget(new QLabel(label));
        settings->addWidget(field, 1);
    };
    addSetting(tr("Spread"), tr("How far off a player's presses are: two in three are within this"),
               sloppiness_.spread);
    addSetting(tr("Lag"), tr("How much later each press comes in the tries with lag"), sloppiness_.lag);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 2, 2);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addLayout(settings);
    layout->addWidget(bar_);
    layout->addWidget(text_, 1);
    connect(&document_, &Document::changed, this, &LeewayPanel::restart);
}

void LeewayPanel::watch(const std::string& take, long long first) {
    job_.cancel();
    stage_ = Stage::done;
    take_ = take;
    bands_ = {.first = first};
    title_->setText(tr("Leeway of %1").arg(qs(take)));
    text_->clear();
    emit bandsChanged();
    restart();
}

void LeewayPanel::stop() {
    job_.cancel();
    take_.clear();
    project_.reset();
    bands_ = {};
    emit bandsChanged();
    emit stopped();
}

void LeewayPanel::restart() {
    if (take_.empty())
        return;
    if (!document_.project().named(take_))
        return stop();
    // A fast drag must not cancel every first stage, or nothing would show until it stopped.
    isOutdated_ = stage_ == Stage::nearBands;
    if (isOutdated_)
        return;
    project_ = std::make_shared<Project>(document_.project());
    work(Stage::nearBands);
}

void LeewayPanel::work(Stage stage) {
    stage_ = stage;
    text_->setEnabled(stage == Stage::done);
    if (stage == Stage::done)
        return;
    job_.start([this, stage, project = project_, name = take_,
                sloppiness = sloppiness_](const std::atomic<bool>& stop) -> BackgroundJob::Then {
        const Asset& asset = *project->named(name);
        const std::shared_ptr<const Take> take = asset.as<Take>();
        Progress progress(&stop, [this](double share) { done_ = share; });
        const Diagnostics problems =
            stage != Stage::wholeBands ? checkHasLeeway(*project, asset, &stop) : Diagnostics();
        if (stage == Stage::shares && problems.empty())
            return [this, shares = findSuccessShares(*project, take, sloppiness, progress)] { showShares(shares); };
        const int reach = stage == Stage::nearBands && take ? qRound(nearSeconds * take->tickRate) : mostTicksInTake;
        return [this, stage, problems, rate = take ? take->tickRate : 60,
                found = problems.empty() ? findLeeway(*project, take, progress, reach) : std::vector<Leeway>()] {
            bands_.all = found;
            bands_.tickRate = rate;
            emit bandsChanged();
            if (!problems.empty())
                text_->setText(
                    asSentence(problems.back().message).toHtmlEscaped() +
                    (problems.size() > 1 ? "<br>" + asSentence(problems.front().message).toHtmlEscaped() : ""));
            stage_ = Stage::done;
            if (isOutdated_)
                restart();
            else if (!problems.empty())
                work(Stage::done);
            else
                work(stage == Stage::nearBands ? Stage::wholeBands : Stage::shares);
        };
    });
}

void LeewayPanel::showShares(const std::vector<SuccessShare>& shares) {
    const auto cell = [](const QString& text) { return "<td align='right' width='46'>" + text + "</td>"; };
    QString head = "<tr style='color:" + colors::muted.name() + "'><td>" + tr("Tries that pass") + "</td>";
    QString plain = "<tr><td>" + tr("No lag") + "</td>";
    QString lagged = "<tr><td>" + tr("With lag") + "</td>";
    QStringList failing;
    for (size_t index = 0; index < shares.size(); index += 2) {
        head += cell(tr("%1 Hz").arg(shares[index].tickRate));
        plain += cell(QString("%1%").arg(qRound(shares[index].share * 100)));
        lagged += cell(QString("%1%").arg(qRound(shares[index + 1].share * 100)));
        if (!shares[index].passesUnchanged)
            failing << QString::number(shares[index].tickRate);
    }
    QString text = "<table width='100%'>" + head + "</tr>" + plain + "</tr>" + lagged + "</tr></table>";
    if (!failing.isEmpty())
        text += tr("At %1 Hz it fails even with exact timing.").arg(failing.join(tr(" and ")));
    text_->setText(bands_.all.empty() ? tr("The take has no presses.") : text);
    work(Stage::done);
}

} // namespace stirrup
