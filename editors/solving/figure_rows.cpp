#include "editors/solving/figure_rows.h"

#include "editors/solving/figure_pins.h"
#include "editors/solving/figure_text.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace stirrup {

namespace {

/// A value with a dotted line under it.
class FigureButton : public QAbstractButton {
public:
    FigureButton() {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::IBeamCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override {
        return {std::max(fontMetrics().horizontalAdvance(text()), 16) + 4, FigureRows::rowHeight};
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const bool isLit = underMouse() || hasFocus();
        painter.setPen(isLit ? colors::accent : colors::text);
        painter.drawText(rect().adjusted(0, 0, -1, 0), Qt::AlignRight | Qt::AlignVCenter, text());
        painter.setPen(QPen(isLit ? colors::accent : colors::muted, 1, Qt::DotLine));
        painter.drawLine(3, height() - 2, width() - 1, height() - 2);
    }
};

} // namespace

FigureRows::FigureRows(Document& document, const std::vector<Row>& rows) : document_(document) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    for (const auto& [title, figures] : rows) {
        auto* row = new QHBoxLayout;
        row->setSpacing(4);
        QLabel* label = mutedLabel(title);
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(label, 1);
        for (const size_t index : figures)
            addButton(*row, index);
        column->addLayout(row);
    }
    setFixedHeight(rowHeight * static_cast<int>(rows.size()));
}

void FigureRows::addButton(QLayout& row, size_t index) {
    auto* button = buttons_[index] = new FigureButton;
    connect(button, &QAbstractButton::clicked, this, [this, index] {
        if (index < figures_.size())
            (new SolveDialog(document_, figures_, index, this))->open();
    });
    button->setContextMenuPolicy(Qt::ActionsContextMenu);
    button->addAction(iconNamed("pin"), tr("Pin as a Test"), this, [this, index] {
        if (index >= figures_.size() || !figures_[index].value)
            return;
        Edit edit(document_.project());
        pinFigure(edit, figures_[index].figure, figures_[index].value.value_or(0));
        const std::string path = edit.trees().begin()->first;
        document_.commit(edit, tr("pin of %1").arg(titleOf(figures_[index].figure).toLower()));
        emit document_.revealRequested(path, "/expect");
    });
    row.addWidget(button);
}

void FigureRows::showFigures(std::vector<ShownFigure> figures) {
    const bool isFirst = figures_.empty();
    figures_ = std::move(figures);
    for (const auto& [index, button] : buttons_) {
        const auto& [figure, value] = figures_.at(index);
        button->setText(textOf(figure, value));
        if (!isFirst)
            continue;
        button->setObjectName("figure " + titleOf(figure));
        button->setToolTip(
            tr("%1. Click to type the value that you want, or right-click to pin it").arg(titleOf(figure)));
    }
}

} // namespace stirrup
