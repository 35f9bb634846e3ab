#include "editors/forms/card.h"

#include "core/assets/json_writer.h"
#include "core/assets/pointer.h"
#include "editors/forms/form.h"
#include "editors/forms/value_editors.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

namespace stirrup {
namespace {

constexpr int indent = 20;

bool isInBody(const Field& field) {
    return !field.isHeadline;
}

} // namespace

Card::Card(const FieldRef& item)
    : item_(item), layout_(new QVBoxLayout(this)), summary_(mutedLabel()), note_(mutedLabel()) {
    setObjectName(qs(item.pointer()));
    setProperty("role", "card");
    layout_->setContentsMargins(2, 3, 3, 3);
    layout_->setSpacing(2);

    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    layout_->addLayout(row);
    QLabel* grip = iconLabel("grip", 14);
    grip->setObjectName("grip");
    grip->setCursor(Qt::OpenHandCursor);
    grip->setToolTip(tr("Drag to reorder"));
    row->addWidget(grip);

    const std::vector<Field>& fields = item.shape().fields;
    if (std::ranges::any_of(fields, [](const Field& field) { return isInBody(field) && field.onlyWhen.empty(); })) {
        toggle_ = iconButton("collapsed", tr("Show or hide its fields"), [this] { setOpen(!isOpen_); });
        toggle_->setFixedWidth(17);
        row->addWidget(toggle_);
    } else if (!item.shape().typeName.empty()) {
        row->addSpacing(indent);
    }
    addTitle(*row);
    if (const auto& badge = item.context().decorations.badge; QWidget* widget = badge ? badge(item) : nullptr)
        row->addWidget(widget);
    QToolButton* more = iconButton("more", tr("Copy, move or remove"), [] {});
    more->setFixedWidth(17);
    connect(more, &QToolButton::clicked, this,
            [this, more] { emit menuRequested(more->mapToGlobal(more->rect().bottomLeft())); });
    row->addWidget(more);
    QToolButton* remove = iconButton("remove", tr("Remove"), [this] { emit removeRequested(); });
    remove->setFixedWidth(19);
    row->addWidget(remove);

    for (QLabel* line : {summary_, note_}) {
        line->setContentsMargins(toggle_ ? 2 * indent : indent, 0, 0, 0);
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        layout_->addWidget(line);
    }

    // A modifier or a trigger is nothing but its fields, so it starts open.
    isOpen_ = !item.shape().typeName.empty() && std::ranges::all_of(fields, isInBody);
    item.watch(this, [this] { refresh(); });
}

void Card::addTitle(QHBoxLayout& row) {
    const auto& shape = item_.shape();
    if (fitsOneRow(shape))
        return row.addWidget(makeValueEditor(item_), 1);
    const bool hasHeadline = !std::ranges::all_of(shape.fields, isInBody);
    if (!shape.typeName.empty() || !hasHeadline) {
        const std::string type = item_.value()["type"].text();
        const std::string place =
            pointer::describe(pointer::child(pointer::child("", item_.info().name), item_.index()));
        QLabel* title = headingLabel(labelFor(type.empty() ? place : type));
        title->setToolTip(qs(shape.help));
        title->setMinimumWidth(48);
        row.addWidget(title, hasHeadline ? 0 : 1);
    }
    for (const Field& field : shape.fields) {
        if (!field.isHeadline)
            continue;
        if (field.shape->kind == Kind::integer) {
            QLabel* name = mutedLabel(labelFor(field.name));
            name->setIndent(8);
            row.addWidget(name);
        }
        QWidget* editor = makeValueEditor(item_.child(field));
        editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row.addWidget(editor, field.shape->isKey                   ? 15
                              : field.shape->kind == Kind::integer ? 3
                              : field.name == "event"              ? 8
                                                                   : 10);
    }
}

void Card::setOpen(bool isOpen) {
    isOpen_ = isOpen;
    refresh();
}

void Card::refresh() {
    const bool showsBody = toggle_ ? isOpen_ : std::ranges::any_of(item_.shape().fields, [&](const Field& field) {
        return isInBody(field) && isRelevant(item_, field);
    });
    if (showsBody && !body_) {
        body_ = new QWidget;
        auto* layout = new QVBoxLayout(body_);
        layout->setContentsMargins(indent - 4, 3, 2, 3);
        if (const auto& picture = item_.context().decorations.picture;
            QWidget* widget = picture ? picture(item_) : nullptr)
            layout->addWidget(widget);
        layout->addWidget(new Form(item_, Form::Headlines::omitted));
        layout_->addWidget(body_);
    }
    if (body_)
        body_->setVisible(showsBody);
    if (toggle_ && toggle_->property("isOpen") != QVariant(isOpen_)) {
        toggle_->setProperty("isOpen", isOpen_);
        toggle_->setIcon(iconNamed(isOpen_ ? "expanded" : "collapsed"));
    }
    const auto& remark = item_.context().decorations.remark;
    QStringList lines{showsBody ? QString() : summary(), remark ? remark(item_) : QString()};
    lines.removeAll(QString());
    summary_->setText(lines.join(" · "));
    summary_->setHidden(lines.isEmpty());
    showProblems(*note_, hiddenProblems());
}

/// What a closed card would otherwise hide: its stacks if it has any, or else the fields that are set.
QString Card::summary() const {
    QStringList stacks;
    QStringList values;
    bool hasStacks = false;
    for (const Field& field : item_.shape().fields) {
        const Json& value = item_.value()[field.name];
        if (field.shape->element && field.shape->element->kind == Kind::variant) {
            hasStacks = true;
            for (const Json& entry : value.items())
                stacks << labelFor(entry["type"].text());
        } else if (isInBody(field) && !value.isNull() && !field.isColor && fitsOneRow(*field.shape)) {
            QStringList parts;
            for (const Json& part :
                 value.isArray() && field.shape->kind == Kind::list ? value.items() : Json::Array{value})
                parts << qs(part.isText() ? part.text() : writeJsonLine(part));
            values << labelFor(field.name) + (value == Json(true) ? "" : ' ' + parts.join(", "));
        }
    }
    return (hasStacks ? stacks : values).join(" · ");
}

/// The problems that no open row below is showing.
Diagnostics Card::hiddenProblems() const {
    Diagnostics problems = item_.problems(true);
    if (body_ && !body_->isHidden())
        std::erase_if(problems, [&](const Diagnostic& problem) {
            return std::ranges::any_of(item_.shape().fields, [&](const Field& field) {
                return isInBody(field) &&
                       pointer::contains(pointer::child(item_.pointer(), field.name), problem.pointer);
            });
        });
    return problems;
}

void Card::mousePressEvent(QMouseEvent* event) {
    setFocus(); // Not by a focus policy, which would also take the keyboard whenever a number inside is dragged.
    const bool isOnTitle = !body_ || body_->isHidden() || event->position().y() < body_->y();
    if (event->button() == Qt::LeftButton && isOnTitle)
        pressedAt_ = event->globalPosition().toPoint();
}

void Card::mouseMoveEvent(QMouseEvent* event) {
    const QPoint position = event->globalPosition().toPoint();
    isDragging_ = pressedAt_ && (isDragging_ || (position - *pressedAt_).manhattanLength() > 4);
    setStyleFlag(this, "lifted", isDragging_);
    if (isDragging_)
        emit dragged(position);
}

void Card::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(pressedAt_, std::nullopt))
        return;
    setStyleFlag(this, "lifted", false);
    if (std::exchange(isDragging_, false))
        emit dropped(event->globalPosition().toPoint());
    else
        setOpen(!isOpen_);
}

void Card::contextMenuEvent(QContextMenuEvent* event) {
    emit menuRequested(event->globalPos());
}

} // namespace stirrup
