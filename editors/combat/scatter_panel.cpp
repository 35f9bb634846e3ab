#include "editors/combat/scatter_panel.h"

#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QBoxLayout>
#include <QLabel>
#include <chrono>
#include <numeric>

namespace stirrup {

namespace {

constexpr int firstBoxes = 120;
constexpr size_t mostPaths = 40;
constexpr size_t mostRegionsListed = 4;

QString percent(double share) {
    return QString("%1%").arg(share * 100, 0, 'f', 1);
}

} // namespace

ScatterPanel::ScatterPanel(const FieldRef& drop) : drop_(drop), progress_(mutedLabel()), shares_(new QLabel) {
    setObjectName("scatter");
    sites_ = new Picker([this] {
        std::vector<PickItem> items;
        for (const ScatterSite& site : placedSites())
            items.push_back(
                {std::to_string(items.size()), tr("In the level, at “%1”").arg(qs(site.drop ? site.drop->name : ""))});
        items.push_back({std::to_string(items.size()), tr("On flat ground")});
        return items;
    });
    sites_->setObjectName("scatter site");
    connect(sites_, &Picker::picked, this, [this](const std::string& value) {
        chosenSite_ = std::stoi(value);
        restart();
    });
    shares_->setObjectName("scatter shares");
    makeLinksReachable(shares_);
    shares_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    shares_->setToolTip(tr("Pin makes a share, rounded down, the least that stirrup test accepts"));
    connect(shares_, &QLabel::linkActivated, this, [this](const QString& link) {
        const auto& [region, share] = result_->summary.regions[link.section(' ', 1).toInt()];
        pin(region, link.startsWith("box") ? Counted::box : Counted::drop,
            link.startsWith("box") ? share.ofBoxes : share.ofDrops);
    });
    progress_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* top = new QHBoxLayout;
    top->addWidget(sites_, 1);
    top->addWidget(progress_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(plots_);
    layout->addWidget(shares_);
    drop.watch(this, [this] { restart(); });
}

void ScatterPanel::hideEvent(QHideEvent*) {
    job_.cancel();
    isFirstBatchDue_ = false;
    if (std::exchange(isAnnotating_, false))
        drop_.context().services.preview.annotate({});
}

std::vector<ScatterSite> ScatterPanel::placedSites() const {
    const Definitions& definitions = drop_.context().project().definitions();
    return sitesIn(definitions, findByName(definitions.rules->airDrops, drop_.context().asset()->name));
}

void ScatterPanel::restart() {
    const auto asset = drop_.context().asset() && isVisible() ? drop_.context().asset()->as<AirDrop>() : nullptr;
    // A fast drag must not cancel every first batch, or nothing would show until it stopped.
    isOutdated_ = isFirstBatchDue_;
    if (!asset || isFirstBatchDue_)
        return;
    const std::vector<ScatterSite> placed = placedSites();
    ScatterSite site = chosenSite_ < std::ssize(placed) ? placed[chosenSite_] : flatSite(*asset);

    sites_->setCurrent({std::to_string(std::min<std::ptrdiff_t>(chosenSite_, std::ssize(placed))),
                        site.drop ? tr("In the level, at “%1”").arg(qs(site.drop->name)) : tr("On flat ground")});
    isFirstBatchDue_ = true;
    sample({std::move(site)});
}

void ScatterPanel::sample(ScatterResult sofar) {
    job_.start([this, start = std::move(sofar)](const std::atomic<bool>& stop) {
        auto result = std::make_shared<ScatterResult>(start);
        const int runs =
            std::min(usualRuns, std::max(3 * result->runs, firstBoxes / std::max(result->site.asset.boxCount(), 1)));
        const auto deadline =
            std::chrono::steady_clock::now() + std::chrono::milliseconds(result->runs == 0 ? 30 : 300);
        do
            std::ranges::move(scatter(result->site, result->runs++, result->boxes.size() < mostPaths, &stop),
                              std::back_inserter(result->boxes));
        while (result->runs < runs && !stop && std::chrono::steady_clock::now() < deadline);
        Drawing onGround;
        if (!stop) {
            result->summary = summarize(result->boxes, result->site);
            result->heat = heatMapOf(result->boxes, result->site);
            onGround = result->site.drop ? drawingOf(result->heat, result->site.stage->scene) : Drawing{};
        }
        return [this, result, onGround] {
            result_ = result;
            plots_->show(result);
            showShares();
            isAnnotating_ = true;
            drop_.context().services.preview.annotate(onGround);
            isFirstBatchDue_ = false;
            if (isOutdated_)
                restart();
            else if (result->runs < usualRuns)
                sample(*result);
        };
    });
}

void ScatterPanel::showShares() {
    const ScatterSummary& summary = result_->summary;
    const bool isDone = result_->runs == usualRuns;
    progress_->setText((isDone ? tr("%1 boxes from %2 drops") : tr("%1 boxes from %2 drops…"))
                           .arg(result_->boxes.size())
                           .arg(result_->runs));
    shares_->setVisible(result_->site.drop.has_value());
    const auto row = [](const QString& name, const QString& boxes, const QString& drops) {
        return QString("<tr><td width='125' style='color:%1'>%2</td><td width='175'>%3</td><td>%4</td></tr>")
            .arg(colors::muted.name(), name.toHtmlEscaped(), boxes, drops);
    };
    // Those that get the most boxes, and always as many, so that the fields below do not move during a drag.
    std::vector<size_t> order(summary.regions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>{}, [&](size_t i) {
        return order.size() > mostRegionsListed ? summary.regions[i].second.ofBoxes : 0;
    });
    order.resize(std::min(order.size(), mostRegionsListed));
    QString table = "<table cellspacing='0' cellpadding='1'>" +
                    row({}, "<b>" + tr("Boxes") + "</b>", "<b>" + tr("Whole drops") + "</b>");
    for (const size_t i : order) {
        const auto& [name, share] = summary.regions[i];
        const auto cell = [&, i, region = name](Counted per, double value) {
            const auto isIts = [&](const ScatterExpectation& one) {
                return one.per == per && sameName(one.region, region) && one.level.name.empty();
            };
            const auto pinned = std::ranges::find_if(result_->site.asset.expect, isIts);
            QString text = percent(value);
            if (pinned != result_->site.asset.expect.end()) {
                const bool holds = value >= pinned->atLeast && value <= pinned->atMost;
                text = QString("<span style='color:%1'>%2 %3, %4</span>")
                           .arg((holds ? colors::good : colors::error).name(), holds ? "✓" : "✗", text,
                                pinned->atLeast > 0 ? tr("needs %1%").arg(pinned->atLeast * 100)
                                                    : tr("at most %1%").arg(pinned->atMost * 100));
            }
            return text + (isDone ? QString("&nbsp; <a style='text-decoration:none' href='%1 %2'>%3</a>")
                                        .arg(per == Counted::box ? "box" : "drop")
                                        .arg(i)
                                        .arg(tr("Pin"))
                                  : QString());
        };
        table += row(fontMetrics().elidedText(tr("Stay in %1").arg(qs(name)), Qt::ElideRight, 120),
                     cell(Counted::box, share.ofBoxes), cell(Counted::drop, share.ofDrops));
    }
    for (const auto& [name, share] :
         {std::pair(tr("Land in water"), summary.inWater), std::pair(tr("Fall off the map"), summary.offMap)})
        table += row(name, percent(share.ofBoxes), tr("%1 have one").arg(percent(share.ofDrops)));
    shares_->setText(table + "</table>");
}

void ScatterPanel::pin(const std::string& region, Counted per, double share) {
    const std::string_view counted = choicesOf(per)[static_cast<size_t>(per)].name;
    Json::Array expect = drop_.value()["expect"].items();
    std::erase_if(expect, [&](const Json& one) {
        return sameName(one["region"].text(), region) && (one["per"].text() == "drop") == (per == Counted::drop) &&
               !one.find("level");
    });
    // Where none go, the test is that it stays so.
    expect.emplace_back(Json::Object{{"region", region},
                                     {"per", counted},
                                     share >= 0.01 ? Json::Member{"atLeast", std::floor(share * 100) / 100}
                                                   : Json::Member{"atMost", std::ceil(share * 100) / 100}});
    drop_.child("expect").set(expect);
    // So that a rounder figure can be typed straight over it.
    emit drop_.document().revealRequested(drop_.context().path,
                                          pointer::child("/expect", static_cast<int>(expect.size()) - 1) +
                                              (share >= 0.01 ? "/atLeast" : "/atMost"));
}

} // namespace stirrup
