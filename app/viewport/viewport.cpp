#include "app/viewport/viewport.h"

#include "app/viewport/stage_view.h"
#include "editors/widgets/theme.h"

#include "app/viewport/figure_view.h"
#include "app/viewport/panel_view.h"
#include <QBoxLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QTimer>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DLogic/QFrameAction>

namespace stirrup {
namespace {

/// The format to draw in, or nothing without OpenGL 3.3. Antialiasing would halve a software renderer's rate.
std::optional<QSurfaceFormat> probeOpenGl() {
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
    const bool isSoftware =
        renderer.contains("llvmpipe") || renderer.contains("softpipe") || renderer.contains("Basic Render");
    format.setSamples(isSoftware ? 0 : 4);
    return format;
}

} // namespace

class Viewport::View : public QObject {
public:
    View(Viewport& owner, const QSurfaceFormat& format)
        : window_(new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL)), root_(new Qt3DCore::QEntity),
          pipeline_(*window_, *root_), frames_(new Qt3DLogic::QFrameAction(root_)) {
        // The constructor has forced its own format on both.
        window_->setFormat(format);
        QSurfaceFormat::setDefaultFormat(format);
        // Input passes through to the widget, so the 3D window never competes with the editors for the focus.
        window_->setFlags(window_->flags() | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
        window_->installEventFilter(this);
        container_ = createWindowContainer(window_);
        container_->setFocusPolicy(Qt::NoFocus);
        container_->setAttribute(Qt::WA_TransparentForMouseEvents);
        owner.layout()->addWidget(container_);

        (new Drawable(root_, pipeline_.sky))->setVertices(screenVertices());
        root_->addComponent(frames_);
        connect(frames_, &Qt3DLogic::QFrameAction::triggered, this, [this, &owner] {
            if (shadowFramesLeft_ > 0 && window_->isExposed())
                setShadowFramesLeft(shadowFramesLeft_ - 1);
            emit owner.frameDone();
        });
        window_->setRootEntity(root_);
        frameTimer_.setTimerType(Qt::PreciseTimer);
        frameTimer_.setInterval(16);
        connect(&frameTimer_, &QTimer::timeout, this, &View::runFrame);
    }

    ~View() override { delete container_; }

    void draw(const Picture& picture) {
        const CameraView& camera = picture.camera;
        const QSize size = window_->size().expandedTo({1, 1});
        if (stage_.show(picture.stage, picture.time, picture.feet))
            redrawShadows();
        showPawns(picture.pawns);
        if (picture.props != drawnProps_) {
            props_->setVertices(drawnProps_ = picture.props);
            wake();
        }
        if (figures_.show(picture.figures))
            wake();
        if (panels_.show(picture.overlay.panels, size))
            wake();
        if (const auto now = std::tuple(picture.time, picture.pawns.size(), picture.feet, picture.feetRadius);
            std::exchange(drawnWorld_, now) != now)
            wake();
        pipeline_.setFeet(picture.feet, picture.feetRadius);
        pipeline_.setCamera(camera, size.width() / static_cast<double>(size.height()));

        const double pixelSize = 2 * math::tan(camera.fieldOfView / 2) / size.width();
        if (auto now = std::tuple(picture.overlay.lines, picture.overlay.patches, camera, pixelSize);
            now != drawnOverlay_) {
            overlay_->setVertices(lineVertices(picture.overlay, true, camera, pixelSize));
            marks_->setVertices(lineVertices(picture.overlay, false, camera, pixelSize));
            drawnOverlay_ = std::move(now);
            wake();
        }
    }

    void setCountingFrames(bool isCounting) {
        isCounting_ = isCounting;
        setShadowFramesLeft(shadowFramesLeft_);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::Expose)
            return false;
        redrawShadows();
        // Wayland ignores the window's flags, and would give it the clicks and then the keyboard. There a mask limits
        // only its input.
        if (QGuiApplication::platformName().startsWith("wayland"))
            window_->setMask(QRegion(-1, -1, 1, 1));
        return false;
    }

private:
    /// Qt 3D's own loop costs 2 to 4% of a core with nothing to draw, and cannot be restarted once stopped.
    /// So a timer of ours runs the frames, and stops soon after the last change.
    void wake() {
        framesAwake_ = 30;
        if (!frameTimer_.isActive())
            frameTimer_.start();
    }

    void runFrame() {
        // The window gives its engine the scene when it is first shown.
        for (QObject* owner = root_; owner; owner = owner->parent()) {
            if (auto* engine = qobject_cast<Qt3DCore::QAspectEngine*>(owner)) {
                engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
                engine->processFrame();
                break;
            }
        }
        if (--framesAwake_ <= 0 && !isCounting_)
            frameTimer_.stop();
    }

    /// New geometry and shaders take a few frames to reach the renderer.
    void redrawShadows() { setShadowFramesLeft(6); }

    void setShadowFramesLeft(int frames) {
        shadowFramesLeft_ = frames;
        pipeline_.setDrawingShadows(frames > 0);
        frames_->setEnabled(frames > 0 || isCounting_);
        wake();
    }

    void showPawns(std::span<const Picture::Pawn> pawns) {
        while (pawns_.size() < pawns.size())
            pawns_.push_back({new Drawable(root_, pipeline_.moving)});
        for (size_t i = 0; i < pawns.size(); ++i) {
            const Capsule& capsule = pawns[i].capsule;
            const Vec2 size{capsule.radius, capsule.radius + capsule.halfAxis};
            if (std::exchange(pawns_[i].size, size) != size) {
                pawns_[i].drawable->setVertices(characterVertices(size.x, size.y));
                wake();
            }
            pawns_[i].drawable->setPlace(capsule.center - worldUp * size.y, pawns[i].facing);
        }
        for (size_t i = 0; i < pawns_.size(); ++i)
            pawns_[i].drawable->setEnabled(i < pawns.size());
    }

    struct DrawnPawn {
        Drawable* drawable;
        Vec2 size{};
    };

    Qt3DExtras::Qt3DWindow* window_;
    QWidget* container_;
    Qt3DCore::QEntity* root_;
    Pipeline pipeline_;
    Qt3DLogic::QFrameAction* frames_;
    StageView stage_{*root_, pipeline_};
    Drawable* overlay_ = new Drawable(root_, pipeline_.overlay);
    Drawable* marks_ = new Drawable(root_, pipeline_.water);
    std::tuple<std::vector<Drawing::Line>, std::vector<Drawing::Patch>, CameraView, double> drawnOverlay_;
    Drawable* props_ = new Drawable(root_, pipeline_.moving);
    Vertices drawnProps_;
    FigureView figures_{*root_, pipeline_};
    PanelView panels_{*root_, pipeline_};
    std::vector<DrawnPawn> pawns_;
    std::tuple<double, size_t, Vec3, double> drawnWorld_;
    QTimer frameTimer_;
    int framesAwake_ = 0;
    int shadowFramesLeft_ = 0;
    bool isCounting_ = false;
};

Viewport::Viewport() {
    setMinimumSize(160, 110);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    // Qt 3D's default renderer crashes without OpenGL, and captures upside down.
    qputenv("QT3D_RENDERER", "opengl");
    if (const auto format = probeOpenGl()) {
        view_ = std::make_unique<View>(*this, *format);
        return;
    }
    QLabel* notice =
        mutedLabel(tr("The 3D view needs OpenGL 3.3, which is not available here.\nUpdate the graphics driver, or "
                      "install Mesa, to get it back.\n\nThe simulation is running all the same: the editors "
                      "and their live values work."));
    notice->setAlignment(Qt::AlignCenter);
    layout->addWidget(notice);
}

Viewport::~Viewport() = default;

void Viewport::draw(const Picture& picture) {
    if (view_)
        view_->draw(picture);
}

void Viewport::setCountingFrames(bool isCounting) {
    if (view_)
        view_->setCountingFrames(isCounting);
}

} // namespace stirrup
