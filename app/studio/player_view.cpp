#include "app/studio/player_view.h"

namespace stirrup {

PlayerView::PlayerView(const Services& services, Viewpoint viewpoint)
    : preview_(services.preview), viewpoint_(viewpoint), hud_(services, viewpoint),
      combat_(services.preview, viewpoint) {}

Picture PlayerView::picture(const std::optional<CameraView>& camera) {
    const World& world = viewpoint_.in(preview_);
    const int player = viewpoint_.playerIn(preview_);
    Picture picture = pictureOf(world, preview_.definitions(), player, camera);
    combat_.draw(picture.overlay, picture.camera, !camera);
    if (!camera && !viewpoint_.isServers && !world.players[player].isAbsent)
        hud_.draw(picture.overlay, size(), devicePixelRatioF());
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
