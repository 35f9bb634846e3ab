#include "editors/animation/section_strip.h"

#include "editors/animation/auditioner.h"
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"
#include <QKeyEvent>
#include <QPainter>

namespace stirrup {

namespace {

constexpr double blockHeight = 22;
constexpr double gap = 3;
constexpr double mostLines = 5;

} // namespace

SectionStrip::SectionStrip(const FieldRef& montage) : montage_(montage) {
    setObjectName("sections strip");
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SplitHCursor);
    setToolTip(tr("Drag to scrub. Space plays, and the arrow keys step a frame or a section"));
    montage.watch(this, [this] { fit(); });
    connect(&montage.context().services.auditioner, &Auditioner::changed, this, qOverload<>(&QWidget::update));
}

std::span<const Section> SectionStrip::sections() const {
    const Montages& montages = montage_.context().project().definitions().rules->montages;
    const Asset* asset = montage_.context().asset();
    const int index = asset ? findByName(montages, asset->name) : -1;
    return index >= 0 ? montages[index]->written() : std::span<const Section>();
}

const Section* SectionStrip::selected() const {
    return selected_ < std::ssize(sections()) ? &sections()[selected_] : nullptr;
}

void SectionStrip::select(int index) {
    index = std::max(0, std::min(index, static_cast<int>(sections().size()) - 1));
    if (std::exchange(selected_, index) != index)
        emit selectionChanged();
    update();
}

bool SectionStrip::isCrowded() const {
    constexpr size_t mostSideBySide = 24;
    return sections().size() > mostSideBySide;
}

std::vector<QRectF> SectionStrip::blocks() const {
    if (isCrowded()) {
        std::vector<QRectF> all(sections().size());
        all[std::min<size_t>(selected_, all.size() - 1)] = QRectF(0, 0, width(), blockHeight);
        return all;
    }
    double total = 0;
    for (const Section& section : sections())
        total += section.length();
    const double perSecond = std::min(110.0, (mostLines - 1) * width() / std::max(total, 0.01));
    std::vector<QRectF> all;
    QPointF next;
    for (const Section& section : sections()) {
        const double named = fontMetrics().horizontalAdvance(qs(section.name())) + 10;
        const double size = std::min<double>(std::max(section.length() * perSecond, named), width());
        if (next.x() + size > width())
            next = {0, next.y() + blockHeight + gap};
        all.emplace_back(next, QSizeF(size, blockHeight));
        next.rx() += size + gap;
    }
    return all;
}

void SectionStrip::fit() {
    const std::vector<QRectF> all = blocks();
    setFixedHeight(all.empty() ? 0 : static_cast<int>(std::max(all.back().bottom(), blockHeight)) + 1);
    select(selected_);
}

std::optional<double> SectionStrip::playhead() const {
    const auto& audition = montage_.context().services.auditioner.audition();
    const bool isOwn = audition && selected() && audition->montage == montage_.context().asset()->name &&
                       audition->section == selected()->name();
    return isOwn ? std::optional(audition->time) : std::nullopt;
}

void SectionStrip::scrubTo(double time) {
    if (const Section* section = selected())
        montage_.context().services.auditioner.show(
            {montage_.context().asset()->name, section->name(), std::clamp(time, 0.0, section->length())},
            Auditioner::Mode::still);
}

void SectionStrip::step(int frames) {
    if (const Section* section = selected()) {
        const double rate = framesPerSecond * section->settings().playRate;
        scrubTo((std::round(playhead().value_or(0) * rate) + frames) / rate);
    }
}

void SectionStrip::togglePlaying() {
    Auditioner& auditioner = montage_.context().services.auditioner;
    if (auditioner.isPlaying() && playhead())
        scrubTo(playhead().value_or(0));
    else if (const Section* section = selected())
        auditioner.show({montage_.context().asset()->name, section->name(), playhead().value_or(0)},
                        Auditioner::Mode::looping);
}

void SectionStrip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRectF> all = blocks();
    for (int i = 0; i < std::ssize(all); ++i) {
        if (all[i].isEmpty())
            continue;
        const Section& section = sections()[i];
        painter.setPen(i == selected_ ? colors::accent : section.clip() ? colors::line : colors::warning);
        painter.setBrush(i == selected_ ? palette().highlight() : palette().button());
        painter.drawRoundedRect(all[i].adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(colors::text);
        painter.drawText(
            all[i].adjusted(4, 0, -2, 0), Qt::AlignVCenter,
            fontMetrics().elidedText(qs(section.name()), Qt::ElideMiddle, static_cast<int>(all[i].width()) - 6));
    }
    if (const auto time = playhead()) {
        const QRectF& block = all[selected_];
        painter.fillRect(QRectF(block.left() + (block.width() - 2) * *time / std::max(selected()->length(), 1e-6),
                                block.top(), 2, block.height()),
                         colors::warning);
    }
}

void SectionStrip::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (selected()) {
        emit montage_.document().revealRequested(montage_.context().path,
                                                 montage_.child("sections").item(selected_).pointer());
        setFocus();
    }
}

void SectionStrip::mouseMoveEvent(QMouseEvent* event) {
    const std::vector<QRectF> all = blocks();
    for (int i = 0; i < std::ssize(all); ++i)
        if (all[i].contains(event->position()))
            select(i);
    if (const Section* section = selected())
        scrubTo((event->position().x() - all[selected_].left()) / all[selected_].width() * section->length());
}

void SectionStrip::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Space) {
        togglePlaying();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        step(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        select(selected_ + (key == Qt::Key_Up ? -1 : 1));
        scrubTo(0);
    } else {
        event->ignore();
    }
}

void SectionStrip::hideEvent(QHideEvent*) {
    if (montage_.context().asset() && playhead())
        montage_.context().services.auditioner.stop();
}

} // namespace stirrup
