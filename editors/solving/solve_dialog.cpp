#include "editors/solving/solve_dialog.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "editors/solving/figure_pins.h"
#include "editors/solving/figure_text.h"
#include "editors/widgets/number_field.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace stirrup {

namespace {

/// The figures that were last solved for start locked, so that typing a second one keeps the first.
constexpr const char* lockedProperty = "lockedFigures";

QString labelOf(const Dial& dial) {
    const std::vector<std::string> steps = pointer::split(dial.pointer);
    const std::optional<int> axis = pointer::asIndex(steps.back());
    return labelFor(dial.info.name) + (axis ? QString(" %1").arg(QChar('X' + *axis)) : QString());
}

QWidget* scrolling(QGridLayout* grid) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 4, 0);
    column->addLayout(grid);
    column->addStretch();
    grid->setVerticalSpacing(3);
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

/// Every field that has a say in one of the figures. Those that the designer has not chosen about move if they are the
/// usual ones.
void chooseDials(const Project& project, std::span<const FigureRef> figures, std::span<const Want> wants,
                 const std::map<std::string, bool>& choices, std::vector<Dial>& offered, std::vector<Dial>& chosen,
                 const std::atomic<bool>& stop) {
    Progress unseen(&stop);
    for (const FigureRef& figure : figures)
        for (Dial& dial : dialsThatMove(project, figure, unseen))
            if (std::ranges::count(offered, dial.name(), &Dial::name) == 0)
                offered.push_back(std::move(dial));
    const std::vector<Dial> usual = usualDialsFor(project, wants);
    for (const Dial& dial : offered) {
        const auto choice = choices.find(dial.name());
        const bool moves =
            choice != choices.end() ? choice->second : std::ranges::count(usual, dial.name(), &Dial::name) > 0;
        if (moves && chosen.size() < mostDials)
            chosen.push_back(dial);
    }
}

} // namespace

SolveDialog::SolveDialog(Document& document, const std::vector<ShownFigure>& figures, size_t chosen, QWidget* parent)
    : QDialog(parent->window()), document_(document), project_(std::make_shared<Project>(document.project())),
      chosen_(chosen), dialRows_(new QGridLayout), verdict_(mutedLabel()), bar_(new QProgressBar),
      pins_(new QCheckBox(tr("Pin the ticked figures as tests"))) {
    setObjectName("solve");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Say What You Want of %1").arg(qs(figures.front().figure.asset)));
    auto* figureRows = new QGridLayout;
    for (const ShownFigure& shown : figures)
        addFigureRow(*figureRows, shown);
    figureRows->setColumnStretch(0, 1);
    dialRows_->setColumnStretch(0, 1);

    verdict_->setObjectName("solve verdict");
    verdict_->setTextFormat(Qt::PlainText);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    bar_->setFixedHeight(4);
    bar_->setTextVisible(false);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] { bar_->setValue(job_.isRunning() ? qRound(done_ * 100) : 0); });
    timer->start(100);
    pins_->setObjectName("solve pins");
    pins_->setToolTip(tr("The Tests tab and stirrup test then fail if an edit moves one of them"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    apply_ = buttons->button(QDialogButtonBox::Ok);
    apply_->setObjectName("solve apply");
    connect(buttons, &QDialogButtonBox::accepted, this, &SolveDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(18);
    layout->addWidget(headingLabel(tr("Type over a figure, and tick those to keep")), 0, 0);
    layout->addWidget(headingLabel(tr("Fields that may move")), 0, 1);
    layout->addWidget(scrolling(figureRows), 1, 0);
    layout->addWidget(scrolling(dialRows_), 1, 1);
    layout->addWidget(bar_, 2, 0, 1, 2);
    layout->addWidget(verdict_, 3, 0, 1, 2);
    layout->addWidget(pins_, 4, 0);
    layout->addWidget(buttons, 4, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    resize(780, 160 + 29 * std::clamp(static_cast<int>(figures.size()), 8, 12));

    rows_[chosen].held->setChecked(rows_[chosen].wanted.has_value());
    rows_[chosen].field->setFocus();
    rows_[chosen].field->selectAll();
    search();
}

void SolveDialog::addFigureRow(QGridLayout& grid, const ShownFigure& shown) {
    const FigureRef& figure = shown.figure;
    const double scale = figure.isShare() ? 100 : 1;
    const size_t index = rows_.size();
    const QString name = qs(figure.nameIn(*project_));
    auto* held = new QCheckBox(titleOf(figure).replace('&', "&&"));
    held->setObjectName("keep " + name);
    held->setToolTip(name.toHtmlEscaped());
    held->setEnabled(shown.value.has_value());
    // With the value that was asked for, or it would drift by its slack at each solving.
    const QVariant locked = document_.property(lockedProperty).toMap().value(name);
    const bool isLocked = locked.isValid() && Want::exactly(figure, locked.toDouble()).isMetBy(shown.value);
    const std::optional<double> kept = isLocked ? std::optional(locked.toDouble()) : shown.value;
    held->setChecked(isLocked);
    auto* field = new NumberField(
        {.unit = figure.isShare() ? "%" : figure.unit(), .min = 0, .max = figure.isShare() ? 100 : largestNumber / 10},
        false);
    field->setObjectName("want " + name);
    field->setFixedWidth(92);
    field->setPlaceholderText(tr("Never"));
    field->showValue(kept ? Json(withDigits(*kept * scale, 4)) : Json());
    QLabel* outcome = mutedLabel();
    outcome->setFixedWidth(96);
    outcome->setWordWrap(false);
    rows_.push_back({{figure, kept}, held, field, outcome, kept});

    connect(held, &QCheckBox::clicked, this, &SolveDialog::search);
    connect(field, &NumberField::edited, this, [this, index, scale](const Json& value) {
        FigureRow& row = rows_[index];
        row.wanted = row.shown.value;
        if (value.isNumber())
            row.wanted = std::clamp(withDigits(value.number() / scale, 12), 0.0, scale > 1 ? 1 : largestNumber / 10);
        row.field->showValue(row.wanted ? Json(withDigits(*row.wanted * scale, value.isNumber() ? 10 : 4)) : Json());
        row.held->setEnabled(row.wanted.has_value());
        row.held->setChecked(value.isNumber());
        search();
    });
    grid.addWidget(held, static_cast<int>(index), 0);
    grid.addWidget(field, static_cast<int>(index), 1);
    grid.addWidget(outcome, static_cast<int>(index), 2);
}

void SolveDialog::search() {
    std::vector<FigureRef> all;
    std::vector<FigureRef> involved{rows_[chosen_].shown.figure};
    std::vector<Want> wants;
    for (const FigureRow& row : rows_) {
        all.push_back(row.shown.figure);
        if (!row.held->isChecked() || !row.wanted)
            continue;
        // What was typed comes first, and so gets its most usual field.
        wants.insert(row.wanted != row.shown.value ? wants.begin() : wants.end(),
                     Want::exactly(row.shown.figure, *row.wanted));
        if (&row != &rows_[chosen_])
            involved.push_back(row.shown.figure);
    }
    appliesWhenMet_ = false;
    apply_->setText(tr("Apply"));
    apply_->setEnabled(true);
    apply_->setDefault(true);
    setTone(verdict_, std::nullopt);
    verdict_->setText(tr("Searching…"));
    job_.start([this, project = project_, all, involved, wants, choices = choices_](const std::atomic<bool>& stop) {
        Outcome outcome{.wants = wants};
        chooseDials(*project, involved, wants, choices, outcome.offered, outcome.dials, stop);
        Progress progress(&stop, [this](double share) { done_ = share; });
        outcome.solution = solve(*project, outcome.dials, wants, progress);
        Draft draft(*project, outcome.dials);
        draft.turnTo(outcome.solution.values);
        outcome.solution.after = measure(draft, all, usualRuns, &stop); // Of every row.
        return [this, outcome] { showOutcome(outcome); };
    });
}

void SolveDialog::showDials() {
    const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
    while (const std::unique_ptr<QLayoutItem> item{dialRows_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (int row = 0; const Dial& dial : outcome_.offered) {
        const auto chosen = std::ranges::find(outcome_.dials, dial.name(), &Dial::name);
        const bool moves = chosen != outcome_.dials.end();
        const double value = moves ? outcome_.solution.values[chosen - outcome_.dials.begin()] : dial.present;
        auto* box = new QCheckBox(labelOf(dial));
        box->setObjectName("vary " + qs(dial.pointer));
        box->setToolTip(withLabels(dial.info.help));
        box->setChecked(moves);
        box->setMinimumHeight(24);
        connect(box, &QCheckBox::clicked, this, [this, name = dial.name()](bool isChecked) {
            choices_[name] = isChecked;
            search();
        });
        const QString now = qs(writeNumber(dial.present));
        QLabel* change = value != dial.present ? new QLabel(now + " → " + qs(writeNumber(value))) : mutedLabel(now);
        change->setWordWrap(false);
        dialRows_->addWidget(box, row, 0);
        dialRows_->addWidget(change, row++, 1, Qt::AlignRight);
        if (box->objectName() == focused)
            box->setFocus();
    }
}

void SolveDialog::showOutcome(Outcome outcome) {
    outcome_ = std::move(outcome);
    const Solution& solution = outcome_.solution;
    const bool changes = !treesWith(*project_, outcome_.dials, solution.values).empty();
    showDials();
    for (size_t index = 0; index < rows_.size(); ++index) {
        const FigureRow& row = rows_[index];
        const std::optional<double>& after = solution.after[index];
        const bool isMissed =
            row.held->isChecked() && row.wanted && !Want::exactly(row.shown.figure, *row.wanted).isMetBy(after);
        const QString text = textOf(row.shown.figure, after);
        row.outcome->setText(isMissed || text != textOf(row.shown.figure, row.shown.value) ? "→ " + text : QString());
        setTone(row.outcome, isMissed ? std::optional(Severity::error) : std::nullopt);
    }
    QString obstacle = qs(solution.obstacle);
    for (const FigureRow& row : rows_)
        obstacle.replace(qs(row.shown.figure.nameIn(*project_)), titleOf(row.shown.figure).toLower());
    obstacle.remove(qs(rows_.front().shown.figure.asset) + "/");
    setTone(verdict_, solution.isMet ? std::nullopt : std::optional(Severity::error));
    verdict_->setText(!solution.isMet
                          ? tr("That cannot be met. ") + withLabels(asSentence(obstacle.toStdString()).toStdString())
                      : changes ? tr("These values give it. Apply makes them one undo step.")
                                : tr("Type the value that you want. Enter applies it, and Tab shows it first."));
    apply_->setText(solution.isMet ? tr("Apply") : tr("Take the Nearest"));
    apply_->setEnabled(solution.isMet || changes);
    apply_->setDefault(solution.isMet);
    apply_->setAutoDefault(solution.isMet);
    if (std::exchange(appliesWhenMet_, false) && solution.isMet)
        apply();
}

void SolveDialog::accept() {
    commitTyping();
    if (job_.isRunning())
        appliesWhenMet_ = true;
    else
        apply();
}

void SolveDialog::apply() {
    const Asset* asset = document_.project().named(rows_.front().shown.figure.asset);
    if (!asset || !asset->isReadable())
        return reject();
    Edit edit(document_.project());
    for (size_t index = 0; index < outcome_.dials.size(); ++index)
        if (const Dial& dial = outcome_.dials[index]; outcome_.solution.values[index] != dial.present)
            dial.set(edit.tree(asset->file->path), outcome_.solution.values[index]);
    QVariantMap locked;
    for (size_t index = 0; index < rows_.size(); ++index) {
        const std::optional<double>& value = outcome_.solution.after[index];
        if (!rows_[index].held->isChecked() || !value)
            continue;
        locked[qs(rows_[index].shown.figure.nameIn(*project_))] = rows_[index].wanted.value_or(*value);
        if (pins_->isChecked())
            pinFigure(edit, rows_[index].shown.figure, *value);
    }
    document_.setProperty(lockedProperty, locked);
    document_.commit(edit, tr("solving for %1").arg(titleOf(rows_[chosen_].shown.figure).toLower()));
    QDialog::accept();
}

} // namespace stirrup
