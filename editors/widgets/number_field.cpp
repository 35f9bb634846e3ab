#include "editors/widgets/number_field.h"

#include "core/assets/json_writer.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include "editors/widgets/typed_number.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStatusBar>
#include <QToolTip>

#include <cmath>

namespace stirrup {

namespace {

/// In the status bar too, since any key takes a tooltip away, and the next one is often W.
void refuse(QWidget& field, const QString& text) {
    constexpr int shownFor = 5000;
    const QString message = NumberField::tr("\"%1\" is not clearly a number, so nothing has changed.").arg(text);
    QToolTip::showText(
        field.mapToGlobal(field.rect().bottomLeft()),
        NumberField::tr("<p>%1<br>Type one such as 1200, 1.25 or 600*2+50.").arg(message.toHtmlEscaped()), &field, {},
        shownFor);
    if (auto* status = field.window()->findChild<QStatusBar*>(QString(), Qt::FindDirectChildrenOnly))
        status->showMessage(message, shownFor);
}

} // namespace

NumberField::NumberField(const FieldInfo& info, bool isWhole, QString prefix)
    : info_(info), isWhole_(isWhole), prefix_(std::move(prefix)) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    setPlaceholderText(tr("Not set"));
    const int unitWidth = prefix_.isEmpty() ? fontMetrics().horizontalAdvance(qs(info_.unit)) : 0;
    setTextMargins(prefix_.isEmpty() ? 0 : fontMetrics().horizontalAdvance(prefix_) + 3, 0, unitWidth, 0);
    connect(this, &TextField::committed, this, [this](const QString& text) {
        if (text.trimmed().isEmpty())
            emit edited(Json(), false);
        else if (const auto value = readTypedNumber(text, info_.unit))
            emit edited(*value, false);
        else
            refuse(*this, text);
    });
    connect(this, &QLineEdit::textEdited, this, &QToolTip::hideText);
    connect(this, &NumberField::edited, this, &QToolTip::hideText);
}

void NumberField::showValue(const Json& value) {
    value_ = value.number();
    showText(value.isNull() ? QString() : qs(value.isText() ? value.text() : writeJsonLine(value)));
}

double NumberField::step() const {
    if (info_.step > 0)
        return info_.step;
    if (isWhole_)
        return 0.1;
    static const std::map<std::string_view, double> byUnit{{"s", 0.005}, {"°", 0.25}, {"°/s", 2},
                                                           {"cm", 1},    {"cm/s", 2}, {"cm/s²", 10}};
    const auto found = byUnit.find(info_.unit);
    return found != byUnit.end() ? found->second : 0.01;
}

/// In range, and with no more decimals than `grain` has, so that a drag never saves 0.30000000000000004.
double NumberField::tidy(double value, double grain) const {
    const double scale = isWhole_ ? 1 : std::pow(10, std::max(0.0, -std::floor(std::log10(grain))));
    return std::clamp(std::round(value * scale) / scale, info_.min + (info_.excludesMin ? 1 / scale : 0), info_.max);
}

/// A letter or a space that is no part of what is being typed: most likely, the designer means to play.
bool NumberField::isMeantForTheGame(const QKeyEvent& event) const {
    if (event.text().isEmpty() || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const QChar typed = event.text().front();
    const QString before = text().left(hasSelectedText() ? selectionStart() : cursorPosition());
    if (!typed.isLetter() && typed != ' ')
        return false;
    if (event.isAutoRepeat() || !isModified() || before.isEmpty())
        return true;
    // After a number, other letters are typed, so that "600x2" is refused and not taken for 600.
    const bool isInAWord = before.back().isLetter() && !readTypedNumber(before, info_.unit);
    const bool isAStep = typed.toLower() == 'w' || (QString("asd").contains(typed, Qt::CaseInsensitive) && !isInAWord);
    return isAStep && !endsLikeAUnit(before + typed, info_.unit) && !readTypedNumber(before + typed, info_.unit);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (hasFocus() && isModified())
        TextField::mousePressEvent(event);
    else if (event->button() == Qt::LeftButton)
        drag_ = {event->globalPosition().x(), value_};
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_)
        return TextField::mouseMoveEvent(event);
    const double pixels = event->globalPosition().x() - drag_->lastX;
    if (!drag_->hasMoved && std::abs(pixels) < 3)
        return;
    if (!std::exchange(drag_->hasMoved, true)) {
        commitTyping();
        emit dragStarted();
    }
    // Ctrl and not Shift, which the other hand may be holding to sprint.
    const double grain = step() * (event->modifiers() & Qt::ControlModifier ? 0.1 : 1);
    drag_->lastX += pixels;
    drag_->value = std::clamp(drag_->value + pixels * grain, info_.min, info_.max);
    emit edited(tidy(drag_->value, grain), true);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = std::exchange(drag_, std::nullopt);
    if (!drag) {
        TextField::mouseReleaseEvent(event);
    } else if (!drag->hasMoved && hasFocus()) {
        setCursorPosition(cursorPositionAt(event->pos()));
    } else if (!drag->hasMoved) {
        setFocus(Qt::MouseFocusReason);
        selectAll();
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (isMeantForTheGame(*event))
        return event->ignore();
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return TextField::keyPressEvent(event);
    commit();
    if (!event->isAutoRepeat())
        emit dragStarted();
    emit edited(tidy(value_ + step() * (event->key() == Qt::Key_Up ? 10 : -10), step()), true);
}

void NumberField::focusInEvent(QFocusEvent* event) {
    setCursor(Qt::IBeamCursor);
    TextField::focusInEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    setCursor(Qt::SizeHorCursor);
    TextField::focusOutEvent(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    TextField::paintEvent(event);
    QPainter painter(this);
    painter.setPen(colors::muted);
    if (prefix_.isEmpty())
        painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter, qs(info_.unit));
    else
        painter.drawText(rect().adjusted(6, 0, 0, 0), Qt::AlignVCenter, prefix_);
}

} // namespace stirrup
