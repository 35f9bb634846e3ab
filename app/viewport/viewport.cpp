#include "app/viewport/viewport.h"

#include "app/viewport/stage_view.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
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

/// Outlines what has no surface: regions, and meshes that did not load.
void outlineUnseen(Drawing& drawing, const Stage& stage) {
    for (size_t index = 0; index < stage.placed.size(); ++index) {
        const LevelObject& object = stage.level->objects[index];
        const std::string& color = baseOf(object).color;
        if (std::holds_alternative<RegionObject>(object))
            drawing.box(stage.placed[index].extent,
                        color.empty() ? colors::accent : QColor(QString::fromStdString(color)), 1.5);
        else if (std::holds_alternative<MeshObject>(object) && !stage.placed[index].model)
            drawing.box(stage.placed[index].extent, colors::error);
    }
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

    void draw(const World& world, const Definitions& definitions, Drawing overlay, const CameraView& camera) {
        const Vec3& feet = world.players.front().character.position;
        if (stage_.show(definitions.stage, world.time(), feet))
            redrawShadows();
        showPlayers(world, *definitions.character, camera);
        const QSize size = window_->size().expandedTo({1, 1});
        if (const auto now = std::tuple(world.time(), world.players.size(), feet, definitions.character.get());
            std::exchange(drawnWorld_, now) != now)
            wake();
        pipeline_.setFeet(feet, definitions.character->capsuleRadius);
        pipeline_.setCamera(camera, size.width() / static_cast<double>(size.height()));

        outlineUnseen(overlay, *definitions.stage);
        const double pixelSize = 2 * math::tan(camera.fieldOfView / 2) / size.width();
        if (auto now = std::tuple(overlay.lines, camera, pixelSize); now != drawnOverlay_) {
            overlay_->setVertices(lineVertices(overlay, true, camera, pixelSize));
            marks_->setVertices(lineVertices(overlay, false, camera, pixelSize));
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
        if (event->type() == QEvent::Expose)
            redrawShadows();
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

    void showPlayers(const World& world, const Character& character, const CameraView& camera) {
        while (players_.size() < world.players.size())
            players_.push_back({new Drawable(root_, pipeline_.moving)});
        for (size_t i = 0; i < players_.size(); ++i) {
            Figure& figure = players_[i];
            if (i >= world.players.size()) {
                figure.drawable->setEnabled(false);
                continue;
            }
            const CharacterState& state = world.players[i].character;
            const Capsule capsule = capsuleOf(state, character);
            if (const Vec2 size{capsule.radius, capsule.radius + capsule.halfAxis};
                std::exchange(figure.size, size) != size)
                figure.drawable->setVertices(characterVertices(size.x, size.y));
            // From close up the camera would see nothing but the character's back.
            figure.drawable->setEnabled(nearest(capsule, Capsule{camera.position}).gap > 20);
            figure.drawable->setPlace(state.position, state.facing);
        }
    }

    struct Figure {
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
    std::tuple<std::vector<Drawing::Line>, CameraView, double> drawnOverlay_;
    std::vector<Figure> players_;
    std::tuple<double, size_t, Vec3, const Character*> drawnWorld_;
    QTimer frameTimer_;
    int framesAwake_ = 0;
    int shadowFramesLeft_ = 0;
    bool isCounting_ = false;
};

Viewport::Viewport() {
    setMinimumSize(240, 160);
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

void Viewport::draw(const World& world, const Definitions& definitions, const Drawing& overlay,
                    const std::optional<CameraView>& camera) {
    if (view_)
        view_->draw(world, definitions, overlay, camera ? *camera : viewOf(world, 0, definitions));
}

void Viewport::setCountingFrames(bool isCounting) {
    if (view_)
        view_->setCountingFrames(isCounting);
}

} // namespace stirrup
