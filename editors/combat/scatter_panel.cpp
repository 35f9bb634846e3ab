#include "editors/combat/scatter_panel.h"

#include "editors/combat/odds_table.h"
#include "editors/combat/share_cells.h"
#include "editors/solving/solve_dialog.h"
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
    shares_->setToolTip(tr("Click a share to type the one that you want. Pin makes it, rounded down, the least that "
                           "stirrup test accepts"));
    connect(shares_, &QLabel::linkActivated, this, [this](const QString& link) {
        if (link.startsWith("want"))
            return askForShare(link.section(' ', 2).toInt(),
                               link.section(' ', 1, 1) == "box" ? Counted::box : Counted::drop);
        const auto& [region, share] = result_->summary.regions[link.section(' ', 1).toInt()];
        const Counted per = link.startsWith("box") ? Counted::box : Counted::drop;
        pinShare(drop_, {.region = region, .per = per}, per == Counted::box ? share.ofBoxes : share.ofDrops);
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
    layout->addWidget(makeOddsTable(drop));
    drop.watch(this, [this] { restart(); });
}

void ScatterPanel::askForShare(size_t region, Counted per) {
    std::vector<ShownFigure> figures;
    for (const auto& [name, share] : result_->summary.regions) {
        const std::string& asset = drop_.context().asset()->name;
        figures.push_back({{asset, RegionShare{name, Counted::box, chosenSite_}}, share.ofBoxes});
        figures.push_back({{asset, RegionShare{name, Counted::drop, chosenSite_}}, share.ofDrops});
    }
    (new SolveDialog(drop_.document(), figures, 2 * region + (per == Counted::drop ? 1 : 0), this))->open();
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
    // Those that get the most boxes, and always as many, so that the fields below do not move during a drag.
    std::vector<size_t> order(summary.regions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater<>{}, [&](size_t i) {
        return order.size() > mostRegionsListed ? summary.regions[i].second.ofBoxes : 0;
    });
    order.resize(std::min(order.size(), mostRegionsListed));
    QString table = beginShares(tr("Boxes"), tr("Whole drops"));
    for (const size_t i : order) {
        const auto& [name, share] = summary.regions[i];
        const auto cell = [&, i, region = name](Counted per, double value) {
            const QString link = QString("%1 %2").arg(per == Counted::box ? "box" : "drop").arg(i);
            return shareCell(result_->site.asset, {.region = region, .per = per}, value, isDone ? link : QString());
        };
        table += sharesRow(fontMetrics().elidedText(tr("Stay in %1").arg(qs(name)), Qt::ElideRight, 120),
                           cell(Counted::box, share.ofBoxes), cell(Counted::drop, share.ofDrops));
    }
    for (const auto& [name, share] :
         {std::pair(tr("Land in water"), summary.inWater), std::pair(tr("Fall off the map"), summary.offMap)})
        table += sharesRow(name, percent(share.ofBoxes), tr("%1 have one").arg(percent(share.ofDrops)));
    shares_->setText(table + "</table>");
}

} // namespace stirrup
