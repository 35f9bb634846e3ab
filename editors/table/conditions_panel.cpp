#include "editors/table/conditions_panel.h"

#include "core/tables/coverage.h"
#include "core/world/world_view.h"
#include "editors/animation/auditioner.h"
#include "editors/widgets/number_field.h"
#include "editors/widgets/picker.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace stirrup {

namespace {

constexpr size_t mostReasons = 30;

QString describeAnswer(const Verdict& verdict) {
    const ConditionTable& table = *verdict.live->table;
    const TableResult* result = table.resultOf(verdict.row);
    if (!result)
        return ConditionsPanel::tr("no row matches, and there is no fallback");
    QString row = verdict.row >= 0
                      ? ConditionsPanel::tr("row %1, %2").arg(verdict.row + 1).arg(qs(table.nameOfRow(verdict.row)))
                      : ConditionsPanel::tr("the fallback");
    if (result->montage.name.empty())
        return row;
    const QString text = table.isMirrored(*result, verdict.values) ? ConditionsPanel::tr("%1, plays %2 mirrored")
                                                                   : ConditionsPanel::tr("%1, plays %2");
    return text.arg(row, qs(result->section.empty() ? result->montage.name : result->section));
}

/// The first failing cell of each row before the chosen one, nearest misses first.
QString describeFailures(const Verdict& verdict) {
    const ConditionTable& table = *verdict.live->table;
    std::vector<std::pair<int, int>> misses; // How many cells fail, and the row.
    for (int row = 0; row < (verdict.row >= 0 ? verdict.row : std::ssize(table.rows)); ++row) {
        misses.emplace_back(0, row);
        for (int input = 0; input < std::ssize(table.inputs); ++input)
            misses.back().first += verdict.live->index.accepts(row, input, verdict.values[input]) ? 0 : 1;
    }
    std::ranges::sort(misses);
    misses.resize(std::min(misses.size(), mostReasons));
    QStringList lines;
    for (const auto& [count, row] : misses) {
        int input = 0;
        while (verdict.live->index.accepts(row, input, verdict.values[input]))
            ++input;
        const TableInput& failing = table.inputs[input];
        lines << ConditionsPanel::tr("Not %1: %2 is %3, and the row wants %4")
                     .arg(qs(table.nameOfRow(row)), labelFor(failing.name), valueText(verdict.values[input], failing),
                          qs(cellText(verdict.live->index.patternOf(row)[input], failing))
                              .replace(" | ", ConditionsPanel::tr(" or ")));
    }
    return lines.join('\n');
}

/// Whether it reads what is known only as its ability starts, so that its latest answer says more than a guess.
bool dependsOnTheMoment(const LiveTable& live) {
    return std::ranges::any_of(live.feeds, [](const Feed& feed) {
        return feed.from == Feed::From::condition &&
               (feed.condition == Condition::heldTime || feed.condition == Condition::random ||
                feed.condition == Condition::hitDirection);
    });
}

} // namespace

ConditionsPanel::ConditionsPanel(const FieldRef& table, From from)
    : table_(table), from_(from), answer_(headingLabel({})), reasons_(mutedLabel()),
      play_(textButton("play", tr("Play"), [this] { play(); })) {
    answer_->setObjectName("table answer");
    answer_->setWordWrap(true);
    play_->setObjectName("play answer");
    play_->setToolTip(tr("Shows the chosen section in the view"));
    auto* top = new QHBoxLayout;
    top->addWidget(answer_, 1);
    if (from == From::hand)
        top->addWidget(textButton({}, tr("Copy from Play"), [this] { emit copyRequested(); }));
    top->addWidget(play_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addLayout(top);
    layout->addWidget(reasons_);
    layout->addStretch();

    table.watch(this, [this] {
        rebuildInputs();
        verdict_ = {};
        occasion_.clear();
        refresh();
    });
    if (from == From::play)
        connect(&table.context().services.preview, &Preview::ticked, this, [this] {
            const World& world = table_.context().services.preview.world();
            if ((!world.decisions.empty() || world.ticksDone % std::max(1, world.tickRate / 20) == 0))
                refresh();
        });
}

std::shared_ptr<const LiveTable> ConditionsPanel::running() const {
    const Asset* asset = table_.context().asset();
    const auto& tables = table_.context().project().definitions().rules->tables;
    const int index = asset && !asset->hasErrors() ? findByName(tables, asset->name) : -1;
    return index >= 0 ? tables[index].asset : nullptr;
}

void ConditionsPanel::copy(const Verdict& other) {
    if (other.live)
        byHand_ = writeValues(other.values, other.live->table->inputs);
    declared_ = {};
    rebuildInputs();
    refresh();
}

void ConditionsPanel::set(const std::string& name, Json value) {
    if (from_ == From::play)
        table_.context().services.preview.steering.setToggle(name, value);
    byHand_.set(name, std::move(value));
    refresh();
}

QWidget* ConditionsPanel::makeInput(const TableInput& input) {
    const Json value = writeValue(valuesIn(byHand_, {.inputs = {input}}).front(), input);
    const std::string name = input.name;
    if (input.kind == InputKind::boolean) {
        auto* box = new QCheckBox;
        box->setChecked(value.boolean());
        connect(box, &QCheckBox::clicked, this, [=, this](bool isChecked) { set(name, isChecked); });
        return box;
    }
    if (input.kind == InputKind::number) {
        auto* number =
            new NumberField({.min = input.lowest(),
                             .max = std::max(input.lowest(), input.highest()),
                             .step = input.max ? std::max((*input.max - input.min.value_or(0)) / 360, 1e-6) : 2},
                            false);
        number->showValue(value);
        connect(number, &NumberField::edited, this, [=, this](const Json& edited) {
            number->showValue(edited.number());
            set(name, edited.number());
        });
        return number;
    }
    std::vector<PickItem> items;
    for (const std::string& one : input.values)
        items.push_back({one, qs(one)});
    auto* picker = new Picker([items] { return items; });
    picker->setCurrent({value.text(), qs(value.text())});
    connect(picker, &Picker::picked, this, [=, this](const std::string& picked) {
        picker->setCurrent({picked, qs(picked)});
        set(name, picked);
    });
    return picker;
}

void ConditionsPanel::rebuildInputs() {
    const auto live = running();
    if (!live || (inputs_ && declared_ == table_.value()["inputs"]))
        return;
    declared_ = table_.value()["inputs"];
    if (from_ == From::play)
        for (const Toggle& toggle : table_.context().services.preview.world().toggles)
            byHand_.set(toggle.name, toggle.value);
    delete std::exchange(inputs_, new QWidget);
    auto* grid = new QGridLayout(inputs_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    constexpr int perLine = 3;
    int place = 0;
    for (const TableInput& input : live->table->inputs) {
        if (from_ == From::play && feedOf(input).from != Feed::From::toggle)
            continue;
        QWidget* editor = makeInput(input);
        editor->setObjectName((from_ == From::play ? "toggle " : "what if ") + qs(input.name));
        grid->addWidget(new QLabel(labelFor(input.name).toHtmlEscaped()), place / perLine, place % perLine * 2,
                        Qt::AlignRight);
        grid->addWidget(editor, place / perLine, place % perLine * 2 + 1);
        grid->setColumnStretch(place++ % perLine * 2 + 1, 1);
    }
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, inputs_);
}

std::vector<double> ConditionsPanel::valuesIn(const Json& given, const ConditionTable& table) const {
    std::vector<double> values;
    for (const TableInput& input : table.inputs) {
        try {
            values.push_back(readValue(given[input.name], input));
        } catch (const BadCell&) { // It was never set, or the input has been edited since.
            const bool wasUnlisted = from_ == From::play && given.find(input.name) && given[input.name].isNull();
            values.push_back(wasUnlisted ? -1 : input.firstValue());
        }
    }
    return values;
}

std::optional<std::vector<double>> ConditionsPanel::valuesInPlay(const LiveTable& live, QString& occasion) const {
    const Preview& preview = table_.context().services.preview;
    const Player& player = preview.world().players.front();
    const Decision decision = foresee(preview.world(), 0, preview.definitions()).decision;
    const Json last = preview.lastAsked(table_.context().asset()->name);
    const bool isAsked =
        decision.table >= 0 && preview.definitions().rules->tables[decision.table].asset.get() == &live;
    const bool isSeated = player.riding.phase == Riding::Phase::seated;
    if (isAsked && (isSeated || last.isNull() || player.character.mode == MovementMode::falling)) {
        occasion = isSeated ? tr("Getting off now") : tr("Landing now");
        return std::vector(decision.values.begin(), decision.values.begin() + std::ssize(live.feeds));
    }
    if (const auto now = last.isNull() || !dependsOnTheMoment(live)
                             ? foreseeForAbility(preview.world(), 0, preview.definitions(), live)
                             : std::nullopt) {
        occasion = tr("Starting now");
        return std::vector(now->values.begin(), now->values.begin() + std::ssize(live.feeds));
    }
    occasion = tr("As last asked");
    return last.isNull() ? std::nullopt : std::optional(valuesIn(last, *live.table));
}

void ConditionsPanel::refresh() {
    Verdict now{running()};
    QString occasion = tr("With these values");
    if (!now.live) {
        occasion = tr("Fix the table's errors to see which row is chosen.");
    } else if (auto values =
                   from_ == From::hand ? valuesIn(byHand_, *now.live->table) : valuesInPlay(*now.live, occasion)) {
        now.values = std::move(*values);
        now.row = now.live->index.lookUp(now.values);
    } else {
        now.live = nullptr;
        occasion = tr("Its rows light up when an ability, a mount or a landing asks it. Or try What If.");
    }
    if (now == verdict_ && occasion == occasion_)
        return;
    verdict_ = std::move(now);
    occasion_ = occasion;
    answer_->setText(verdict_.live ? occasion + ": " + describeAnswer(verdict_) : occasion);
    reasons_->setText(verdict_.live ? describeFailures(verdict_) : QString());
    const TableResult* result = verdict_.live ? verdict_.live->table->resultOf(verdict_.row) : nullptr;
    play_->setEnabled(
        result && table_.context().project().definitions().rules->find(result->montage, result->section).section >= 0);
    emit verdictChanged();
}

void ConditionsPanel::play() {
    const TableResult* result = verdict_.live ? verdict_.live->table->resultOf(verdict_.row) : nullptr;
    if (!result)
        return;
    const Rules& rules = *table_.context().project().definitions().rules;
    if (const Section* section =
            rules.find(*result, verdict_.live->table->isMirrored(*result, verdict_.values)).in(rules.montages))
        table_.context().services.auditioner.show({result->montage.name, section->name(), 0, result->transitionTime},
                                                  Auditioner::Mode::once);
}

} // namespace stirrup
