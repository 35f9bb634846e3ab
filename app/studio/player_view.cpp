#include "app/studio/player_view.h"

namespace stirrup {

namespace {

/// In a smaller view, the HUD shrinks to fit.
constexpr QSizeF leastHudSize(440, 300);

} // namespace

PlayerView::PlayerView(const Services& services, Viewpoint viewpoint)
    : preview_(services.preview), viewpoint_(viewpoint), hud_(services, viewpoint),
      combat_(services.preview, viewpoint), abilities_(services.preview, viewpoint) {}

Picture PlayerView::picture(const std::optional<CameraView>& camera) {
    const World& world = viewpoint_.in(preview_);
    const int player = viewpoint_.playerIn(preview_);
    Picture picture = pictureOf(world, preview_.definitions(), player, camera);
    combat_.draw(picture.overlay, picture.camera, !camera);
    if (camera || viewpoint_.isServers || world.players[player].isAbsent)
        return picture;
    const double scale =
        std::clamp(std::min(width() / leastHudSize.width(), height() / leastHudSize.height()), 0.4, 1.0);
    picture.camera = abilities_.shaken(picture.camera);
    hud_.draw(picture.overlay, picture.camera, size() / scale, devicePixelRatioF() * scale);
    for (auto& [image, place] : picture.overlay.panels)
        place = {place.topLeft() * scale, place.size() * scale};
    return picture;
}

void PlayerView::addCaption(Picture& picture) {
    const int player = viewpoint_.playerIn(preview_);
    const QString text =
        viewpoint_.isServers
            ? tr("Server")
            : (viewpoint_.in(preview_).players[player].isAbsent ? tr("Player %1, not yet joined") : tr("Player %1"))
                  .arg(player + 1);
    if (caption_.first != text)
        caption_ = {text, HudPainter::caption(text, {}, devicePixelRatioF())};
    picture.overlay.panels.push_back({caption_.second, QRectF(QPointF(6, 6), caption_.second.deviceIndependentSize())});
}

} // namespace stirrup
