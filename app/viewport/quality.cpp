#include "app/viewport/quality.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QSettings>

namespace stirrup {
namespace {

Quality& currentQuality() {
    static Quality quality = static_cast<Quality>(std::clamp(QSettings().value("quality").toInt(), 0, 2));
    return quality;
}

} // namespace

Quality chosenQuality() {
    return currentQuality();
}

void chooseQuality(Quality quality) {
    currentQuality() = quality;
    QSettings().setValue("quality", static_cast<int>(quality));
}

std::optional<Renderer> findRenderer() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);
    QOpenGLContext context;
    context.setFormat(format);
    if (!context.create() || context.isOpenGLES() || context.format().version() < qMakePair(3, 3))
        return std::nullopt;
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface))
        return std::nullopt;
    const QString renderer = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    context.doneCurrent(); // The surface goes first, and must not be in use then.
    Renderer found{format,
                   renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("Basic Render")};
    found.format.setSamples(found.drawsFinely() ? 4 : 0); // Antialiasing halves a software renderer's rate.
    return found;
}

} // namespace stirrup
