#include "editors/table/coverage_panel.h"

#include "core/assets/names.h"
#include "core/tables/coverage.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QHelpEvent>
#include <QLabel>
#include <QPainter>
#include <QToolTip>
#include <map>

namespace stirrup {

namespace {

constexpr double labelWidth = 86;
constexpr double labelHeight = 18;

/// Puts first, in each square, the rows that set it apart from the others.
CoverageMap rarestFirst(CoverageMap map) {
    std::map<int, int> squaresOwned;
    for (const CoverageMap::Square& square : map.squares)
        for (const int row : square.owners)
            ++squaresOwned[row];
    for (CoverageMap::Square& square : map.squares)
        std::ranges::stable_sort(square.owners, {}, [&](int row) { return squaresOwned[row]; });
    return map;
}

QColor colorOfRow(int row) {
    const int hue = (200 + row * 67) % 360;
    return currentTheme() == Theme::dark ? QColor::fromHsv(hue, 105, 84) : QColor::fromHsv(hue, 45, 238);
}

} // namespace

CoveragePanel::CoveragePanel(const FieldRef& table)
    : table_(table), pickers_{makePicker("coverage across", axes_[0]), makePicker("coverage down", axes_[1])},
      holds_(new QCheckBox(tr("Others as in What If"))) {
    setObjectName("coverage");
    setFocusPolicy(Qt::TabFocus);
    holds_->setToolTip(tr("Holds the other inputs at those values. Otherwise a square stands for all of theirs"));
    auto* top = new QHBoxLayout;
    top->addWidget(new QLabel(tr("Across")));
    top->addWidget(pickers_[0], 1);
    top->addWidget(new QLabel(tr("Down")));
    top->addWidget(pickers_[1], 1);
    top->addWidget(holds_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addLayout(top);
    layout->addStretch();
    connect(holds_, &QCheckBox::clicked, this, &CoveragePanel::survey);
    table.watch(this, [this] { survey(); });
}

Picker* CoveragePanel::makePicker(const QString& name, std::string& chosen) {
    auto* picker = new Picker([this] {
        std::vector<PickItem> items;
        for (const TableInput& input : columnsOf(table_.value()).inputs)
            items.push_back({input.name, labelFor(input.name)});
        return items;
    });
    picker->setObjectName(name);
    connect(picker, &Picker::picked, this, [this, &chosen](const std::string& value) {
        chosen = value;
        survey();
    });
    return picker;
}

void CoveragePanel::setHeld(const Verdict& verdict) {
    held_ = verdict;
    if (holds_->isChecked())
        survey();
}

void CoveragePanel::survey() {
    const Asset* asset = table_.context().asset();
    const auto table = asset && !asset->hasErrors() && isVisible() ? asset->as<ConditionTable>() : nullptr;
    update();
    if (!table || table->inputs.empty()) {
        job_.cancel();
        mapped_.reset();
        return;
    }
    std::array<int, 2> axes{};
    for (int i = 0; i < 2; ++i) {
        const int named = indexOfName(table->inputs, axes_[i], &TableInput::name);
        axes[i] = named >= 0 ? named : std::min(1 - i, static_cast<int>(table->inputs.size()) - 1);
        pickers_[i]->setCurrent({table->inputs[axes[i]].name, labelFor(table->inputs[axes[i]].name)});
    }
    std::vector<std::optional<double>> held;
    if (holds_->isChecked() && held_.live && held_.live->table == table)
        held.assign(held_.values.begin(), held_.values.end());
    job_.start([=, this](const std::atomic<bool>& stop) {
        return [=, this, map = rarestFirst(mapCoverage(*table, axes[0], axes[1], held, &stop))] {
            std::tie(mapped_, mappedAxes_, map_) = std::tuple(table, axes, map);
            update();
        };
    });
}

QRectF CoveragePanel::area() const {
    return QRectF(rect()).adjusted(10 + labelWidth, pickers_[0]->geometry().bottom() + 5 + labelHeight, -10, -6);
}

QRectF CoveragePanel::squareAt(size_t index) const {
    const auto across = static_cast<int>(map_.across.size());
    const QSizeF size(area().width() / across, area().height() / static_cast<double>(map_.down.size()));
    const auto [down, along] = std::div(static_cast<int>(index), across);
    return {area().topLeft() + QPointF(size.width() * along, size.height() * down), size};
}

QString CoveragePanel::describe(const CoverageMap::Square& square, bool isInFull) const {
    QStringList names;
    for (const int row : square.owners)
        names << qs(mapped_->nameOfRow(row));
    if (square.isUnknown)
        return isInFull ? tr("There are too many combinations to check this square.") : "?";
    if (square.isImpossible())
        return isInFull ? tr("This cannot occur.") : tr("Impossible");
    if (!square.gap)
        return isInFull || names.size() == 1 ? names.join(", ")
                                             : tr("%1 and %2 more").arg(names.front()).arg(names.size() - 1);
    if (!isInFull)
        return mapped_->fallback ? tr("Fallback") : names.isEmpty() ? tr("Gap") : tr("Partly a gap");
    const QString where = withLabels(describePattern(*square.gap, mapped_->inputs));
    return tr("No row matches %1. Click to add one for this square, or Shift+click for the whole gap.")
               .arg(where.isEmpty() ? tr("anything") : tr("when ") + where) +
           (names.isEmpty() ? "" : tr(" The rest goes to %1.").arg(names.join(", ")));
}

void CoveragePanel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(colors::muted);
    if (!mapped_)
        return painter.drawText(area(), Qt::AlignCenter,
                                job_.isRunning() ? tr("Mapping…")
                                                 : tr("A map needs a table with inputs and no errors."));
    const auto label = [&](const QRectF& place, int axis, const Cell& cell, Qt::Alignment alignment) {
        const QString text = qs(cellText(cell, mapped_->inputs[mappedAxes_[axis]]));
        if (place.height() >= 11)
            painter.drawText(place, static_cast<int>(alignment | Qt::AlignVCenter),
                             fontMetrics().elidedText(text.isEmpty() ? tr("Any") : text, Qt::ElideRight,
                                                      static_cast<int>(place.width())));
    };
    for (size_t i = 0; i < map_.across.size(); ++i)
        label({squareAt(i).left(), area().top() - labelHeight, squareAt(i).width(), labelHeight}, 0, map_.across[i],
              Qt::AlignHCenter);
    for (size_t i = 0; i < map_.down.size(); ++i)
        label({6, squareAt(i * map_.across.size()).top(), labelWidth - 2, squareAt(0).height()}, 1, map_.down[i],
              Qt::AlignRight);

    for (size_t i = 0; i < map_.squares.size(); ++i) {
        const CoverageMap::Square& square = map_.squares[i];
        const QRectF place = squareAt(i).adjusted(1, 1, -1, -1);
        painter.fillRect(place, square.gap              ? colors::notice
                                : square.owners.empty() ? colors::well
                                                        : colorOfRow(square.owners.front()));
        // A stripe for each row that wins somewhere in it.
        QRectF stripe(place.left(), place.bottom() - 5,
                      place.width() / static_cast<double>(std::max<size_t>(square.owners.size(), 1)), 5);
        for (const int row : square.owners) {
            painter.fillRect(stripe, QColor::fromHsv(colorOfRow(row).hue(), 105, 165));
            stripe.translate(stripe.width(), 0);
        }
        painter.setPen(square.gap ? colors::warning : square.isImpossible() ? colors::muted : colors::text);
        if (square.gap)
            painter.drawRect(place.adjusted(0, 0, -1, -1));
        const int lines = static_cast<int>(place.height()) / fontMetrics().lineSpacing();
        if (const int room = static_cast<int>(place.width() * (lines > 1 ? 0.65 * lines : 1)) - 6;
            lines > 0 && place.width() > 30)
            painter.drawText(place.adjusted(2, 0, -2, 0), Qt::AlignCenter | Qt::TextWordWrap,
                             fontMetrics().elidedText(describe(square, false), Qt::ElideRight, room));
    }
    if (hasFocus() && focused_ < std::ssize(map_.squares)) {
        painter.setPen(QPen(colors::accent, 2));
        painter.drawRect(squareAt(focused_).adjusted(1, 1, -1, -1));
    }
}

const CoverageMap::Square* CoveragePanel::squareUnder(QPointF point) const {
    for (size_t i = 0; mapped_ && i < map_.squares.size(); ++i)
        if (squareAt(i).contains(point))
            return &map_.squares[i];
    return nullptr;
}

void CoveragePanel::mousePressEvent(QMouseEvent* event) {
    choose(squareUnder(event->position()), event->modifiers() & Qt::ShiftModifier);
}

void CoveragePanel::keyPressEvent(QKeyEvent* event) {
    const auto across = static_cast<int>(map_.across.size());
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -across}, {Qt::Key_Down, across}};
    const bool chooses =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    if (!mapped_ || map_.squares.empty() || (!chooses && !steps.contains(event->key())))
        return QWidget::keyPressEvent(event);
    focused_ =
        std::clamp(focused_ + (chooses ? 0 : steps.at(event->key())), 0, static_cast<int>(map_.squares.size()) - 1);
    update();
    if (chooses)
        choose(&map_.squares[focused_], event->modifiers() & Qt::ShiftModifier);
}

void CoveragePanel::choose(const CoverageMap::Square* square, bool meansWholeGap) {
    if (job_.isRunning())
        return;
    if (square && square->gap) {
        Json when = Json::Object{};
        for (size_t i = 0; i < mapped_->inputs.size(); ++i)
            when.set(mapped_->inputs[i].name,
                     writeCell((meansWholeGap ? square->wholeGap : *square->gap)[i], mapped_->inputs[i]));
        emit gapClicked(when);
    } else if (square && !square->owners.empty()) {
        emit rowClicked(square->owners.front());
    }
}

bool CoveragePanel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const CoverageMap::Square* square = squareUnder(help->pos());
    QToolTip::showText(help->globalPos(), square ? "<p>" + describe(*square, true).toHtmlEscaped() + "</p>" : QString(),
                       this);
    return true;
}

} // namespace stirrup
