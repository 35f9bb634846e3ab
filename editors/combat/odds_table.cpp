#include "editors/combat/odds_table.h"

#include "core/analysis/loot_odds.h"
#include "editors/combat/share_cells.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QLabel>
#include <QScrollArea>

namespace stirrup {

QWidget* makeOddsTable(const FieldRef& drop) {
    auto* table = new QLabel;
    table->setObjectName("loot odds");
    table->setToolTip(QObject::tr("Exact odds. Pin makes them a test that fails when they move either way"));
    makeLinksReachable(table);
    auto* area = new QScrollArea;
    area->setWidget(table);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto current = [=] { return drop.context().asset() ? drop.context().asset()->as<AirDrop>() : nullptr; };
    QObject::connect(table, &QLabel::linkActivated, table, [=](const QString& link) {
        const LootOdds odds = oddsOf(*current()).at(link.section(' ', 1).toUInt());
        const Counted per = link.startsWith("box") ? Counted::box : Counted::drop;
        pinShare(drop, {.per = per, .kind = odds.kind}, odds.share(per));
    });
    drop.watch(table, [=] {
        const auto asset = current();
        QString text = beginShares(QObject::tr("Of the boxes"), QObject::tr("Drops with one"));
        const std::vector<LootOdds> all = asset && !asset->loot.empty() ? oddsOf(*asset) : std::vector<LootOdds>();
        for (size_t index = 0; index < all.size(); ++index) {
            const auto cell = [&](Counted per) {
                return shareCell(*asset, {.per = per, .kind = all[index].kind}, all[index].share(per),
                                 QString("%1 %2").arg(per == Counted::box ? "box" : "drop").arg(index));
            };
            text += sharesRow(table->fontMetrics().elidedText(qs(all[index].kind), Qt::ElideRight, 105),
                              cell(Counted::box), cell(Counted::drop));
        }
        table->setText(text + "</table>");
        constexpr int mostRowsInView = 5;
        const int rows = static_cast<int>(all.size()) + 1;
        area->setFixedHeight(all.empty() ? 0 : table->sizeHint().height() * std::min(rows, mostRowsInView) / rows + 1);
    });
    return area;
}

} // namespace stirrup
