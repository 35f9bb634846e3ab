#include "app/viewport/viewport.h"

#include "app/viewport/stage_view.h"
#include "editors/widgets/theme.h"

#include "app/viewport/figure_view.h"
#include "app/viewport/motion_smoother.h"
#include "app/viewport/panel_view.h"
#include "app/viewport/pass_input.h"
#include "app/viewport/quality.h"
#include <QBoxLayout>
#include <QLabel>
#include <QScreen>
#include <QTimer>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DLogic/QFrameAction>
#include <Qt3DRender/QRenderCapture>

namespace stirrup {
class Viewport::View : public QObject {
public:
    View(Viewport& owner, const Renderer& renderer)
        : renderer_(renderer), window_(new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL)),
          root_(new Qt3DCore::QEntity), pipeline_(*window_, *root_, renderer.drawsFinely()),
          frames_(new Qt3DLogic::QFrameAction(root_)) {
        // The constructor has forced its own format on both.
        window_->setFormat(renderer.format);
        QSurfaceFormat::setDefaultFormat(renderer.format);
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
        connect(&frameTimer_, &QTimer::timeout, this, &View::runFrame);
    }

    ~View() override { delete container_; }

    void draw(const Picture& picture) {
        if (pipeline_.setDrawingFinely(renderer_.drawsFinely()))
            redrawShadows();
        smoother_.add(picture, std::chrono::steady_clock::now(), frameLength());
        if (smoother_.isOnItsWay())
            wake();
        else
            show(picture);
    }

    void show(const Picture& picture) {
        const CameraView& camera = picture.camera;
        const QSize size = window_->size().expandedTo({1, 1});
        const double aspect = size.width() / static_cast<double>(size.height());
        if (stage_.show(picture.stage, picture.time, picture.feet))
            redrawShadows();
        stage_.showSigns(camera, aspect);
        showPawns(picture.pawns);
        if (picture.props != drawnProps_) {
            props_->setVertices(drawnProps_ = picture.props);
            wake();
        }
        // By the cone around the view's corners.
        const Vec3 forward = math::viewDirection(camera.yaw, camera.pitch);
        const double spread = math::tan(camera.fieldOfView / 2) * length(Vec2(1, 1 / aspect));
        const auto isInView = [&](const Vec3& middle, double radius) {
            const Vec3 way = middle - camera.position;
            return length(alongPlane(way, forward)) - dot(way, forward) * spread < radius * length(Vec2(1, spread));
        };
        if (figures_.show(picture.figures, isInView))
            wake();
        if (panels_.show(picture.overlay.panels, size))
            wake();
        if (const auto now = std::tuple(picture.time, picture.pawns.size(), picture.feet);
            std::exchange(drawnWorld_, now) != now)
            wake();
        pipeline_.setCamera(camera, aspect);

        const double pixelSize = 2 * math::tan(camera.fieldOfView / 2) / size.width();
        if (auto now = std::tuple(picture.overlay.lines, picture.overlay.patches, camera, pixelSize);
            now != drawnOverlay_) {
            overlay_->setVertices(lineVertices(picture.overlay, true, camera, pixelSize));
            marks_->setVertices(lineVertices(picture.overlay, false, camera, pixelSize));
            drawnOverlay_ = std::move(now);
            wake();
        }
    }

    void capture(const std::function<void(const QImage&)>& use) {
        Qt3DRender::QRenderCaptureReply* reply = pipeline_.capture->requestCapture();
        connect(reply, &Qt3DRender::QRenderCaptureReply::completed, this, [=] {
            reply->deleteLater();
            use(reply->image());
        });
        wake();
    }

    void setCountingFrames(bool isCounting) {
        isCounting_ = isCounting;
        setShadowFramesLeft(shadowFramesLeft_);
    }

    void setRefreshRate(double rate) {
        fixedRate_ = rate;
        frameTimer_.stop();
        wake();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() != QEvent::Expose)
            return false;
        redrawShadows();
        mendTransparencyForInput(*window_);
        return false;
    }

private:
    /// Qt 3D's own loop costs 2 to 4% of a core with nothing to draw, and cannot be restarted once stopped.
    /// So a timer of ours runs the frames, and stops soon after the last change.
    void wake() {
        framesAwake_ = 30;
        if (!frameTimer_.isActive())
            frameTimer_.start(static_cast<int>(frameLength() * 1000));
    }

    /// The display's, in seconds.
    double frameLength() const {
        const double rate = fixedRate_.value_or(window_->screen() ? window_->screen()->refreshRate() : 60);
        return 1 / std::clamp(rate, 60.0, 500.0);
    }

    void runFrame() {
        if (smoother_.isOnItsWay())
            show(smoother_.pictureAt(std::chrono::steady_clock::now()));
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

    Renderer renderer_;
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
    FigureView figures_{*root_, pipeline_, false};
    PanelView panels_{*root_, pipeline_};
    std::vector<DrawnPawn> pawns_;
    std::tuple<double, size_t, Vec3> drawnWorld_;
    MotionSmoother smoother_;
    std::optional<double> fixedRate_;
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
    if (const auto renderer = findRenderer()) {
        view_ = std::make_unique<View>(*this, *renderer);
        return;
    }
    QLabel* notice = mutedLabel(tr(
        "The 3D view needs OpenGL 3.3, which is not available here.\nUpdate the graphics driver "
        "to get it back. Without a graphics card, install Mesa.\n\nThe simulation is running all the same: the editors "
        "and their live values work."));
    notice->setAlignment(Qt::AlignCenter);
    layout->addWidget(notice);
}

Viewport::~Viewport() = default;

void Viewport::draw(const Picture& picture) {
    if (view_)
        view_->draw(picture);
}

void Viewport::capture(const std::function<void(const QImage&)>& use) {
    if (view_)
        view_->capture(use);
}

void Viewport::setRefreshRate(double rate) {
    if (view_)
        view_->setRefreshRate(rate);
}

void Viewport::setCountingFrames(bool isCounting) {
    if (view_)
        view_->setCountingFrames(isCounting);
}

} // namespace stirrup
