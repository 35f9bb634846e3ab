// The icons are drawn for the dark theme, and darkened for the light one.
#include "editors/widgets/text.h"
#include "editors/widgets/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace stirrup {
namespace {

QByteArray drawingOf(const QString& name) {
    static const QRegularExpression colorCode("#[0-9a-f]{6}");
    QFile file(":/icons/" + name + ".svg");
    const QString original = file.open(QIODevice::ReadOnly) ? file.readAll() : "";
    QString drawing = original;
    for (const QRegularExpressionMatch& match : colorCode.globalMatch(original))
        if (const QColor color(match.captured()); currentTheme() == Theme::light && color != Qt::white) // The HUD's.
            drawing.replace(match.capturedStart(), match.capturedLength(),
                            QColor::fromHslF(color.hslHueF(), color.hslSaturationF(), 0.34F).name());
    return drawing.toUtf8();
}

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(name_); }
    QSize actualSize(const QSize& size, QIcon::Mode, QIcon::State) override {
        return QSize(1, 1) * std::min(size.width(), size.height());
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QSize square = actualSize(size, mode, state);
        const bool isDisabled = mode == QIcon::Disabled;
        const QString key =
            QString("icon %1 %2 %3 %4").arg(name_).arg(square.width()).arg(isDisabled).arg(int(currentTheme()));
        QPixmap picture;
        if (square.isEmpty() || QPixmapCache::find(key, &picture))
            return picture;
        picture = QPixmap(square);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(isDisabled ? 0.35 : 1);
        QSvgRenderer(drawingOf(name_)).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString name_;
};

class IconLabel : public QLabel {
public:
    IconLabel(QIcon icon, int size) : icon_(std::move(icon)) { setFixedSize(size, size); }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        icon_.paint(&painter, rect(), Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
    }

private:
    QIcon icon_;
};

} // namespace

QIcon iconNamed(std::string_view name) {
    return name.empty() ? QIcon() : QIcon(new ThemedIcon(qs(name)));
}

QIcon iconOf(Device device) {
    constexpr std::array names{"", "keyboard", "mouse", "gamepad"};
    return iconNamed(names[static_cast<size_t>(device)]);
}

QLabel* iconLabel(std::string_view icon, int size) {
    return new IconLabel(iconNamed(icon), size);
}

} // namespace stirrup
