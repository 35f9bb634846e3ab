#pragma once

#include "core/replay/history.h"

#include <QPainter>
#include <cmath>

namespace stirrup {

/// How ticks lie along the timeline.
struct TickScale {
    double left = 0; ///< Where `firstTick` starts.
    double firstTick = 0;
    double ticksPerPixel = 1;

    double xOf(double tick) const { return left + (tick - firstTick) / ticksPerPixel; }
    long long tickAt(double x) const {
        return static_cast<long long>(std::floor(firstTick + (x - left) * ticksPerPixel));
    }
};

QString titleOf(const Lanes::Id& lane);
/// A span's label, as a designer would say it.
QString labelOf(const Lanes::Id& lane, const Lanes::Span& span);

void paintSpans(QPainter& painter, const QRect& row, const TickScale& scale, const Lanes::Id& lane,
                const std::deque<Lanes::Span>& spans);
void paintSpeed(QPainter& painter, const QRect& row, const TickScale& scale, const History& history);
/// With seconds, and a mark at each restart.
void paintRuler(QPainter& painter, const QRect& row, const TickScale& scale, const History& history, int tickRate);

/// Such as "1:02.50".
QString clockText(double seconds);

} // namespace stirrup
