#include "app/viewport/panel_view.h"

#include <QVector4D>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTexture>

namespace stirrup {

void PanelView::addSlot() {
    auto* material = new Qt3DRender::QMaterial;
    material->setEffect(pipeline_.panel->effect());
    const Slot slot{new Drawable(&root_, material), new Qt3DRender::QTexture2D(&root_),
                    new Qt3DRender::QParameter("place", QVector4D())};
    slot.texture->setGenerateMipMaps(true);
    slot.texture->setMinificationFilter(Qt3DRender::QAbstractTexture::Linear);
    slot.texture->setMagnificationFilter(Qt3DRender::QAbstractTexture::Linear);
    material->addParameter(new Qt3DRender::QParameter("picture", slot.texture));
    material->addParameter(slot.place);
    slot.drawable->setVertices(screenVertices());
    pool_.push_back(slot);
}

bool PanelView::show(std::span<const Drawing::Panel> panels, QSize view) {
    while (pool_.size() < panels.size())
        addSlot();
    bool hasChanged = false;
    for (size_t i = 0; i < pool_.size(); ++i) {
        Slot& slot = pool_[i];
        const bool isShown = i < panels.size() && !panels[i].image.isNull();
        hasChanged = hasChanged || slot.drawable->isEnabled() != isShown;
        slot.drawable->setEnabled(isShown);
        if (!isShown)
            continue;
        // Its centre and half its size, in clip space.
        const QRectF& rect = panels[i].place;
        const QVector4D place = QVector4D(QVector2D(rect.center() * 2) - QVector2D(QPoint(view.width(), view.height())),
                                          static_cast<float>(rect.width()), static_cast<float>(rect.height())) /
                                QVector4D(static_cast<float>(view.width()), static_cast<float>(-view.height()),
                                          static_cast<float>(view.width()), static_cast<float>(view.height()));
        hasChanged = hasChanged || slot.place->value() != place || slot.imageKey != panels[i].image.cacheKey();
        slot.place->setValue(place);
        if (std::exchange(slot.imageKey, panels[i].image.cacheKey()) != panels[i].image.cacheKey())
            setImage(*slot.texture, panels[i].image);
    }
    return hasChanged;
}

} // namespace stirrup
