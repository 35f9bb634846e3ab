#include "app/viewport/viewport.h"

#include "app/viewport/drawable.h"
#include "app/viewport/pipeline.h"
#include "app/viewport/signs.h"
#include "editors/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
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

/// What casts shadows, as far from the spawn as a shadow map can cover sharply.
Bounds shadowRegion(const Stage& stage) {
    const Bounds reach = Bounds::around(stage.level->spawn.position, Vec3(6000));
    Bounds all = Bounds::around(stage.level->spawn.position, Vec3(500));
    for (const Body& body : stage.scene.bodies())
        all = all.joined(body.bounds());
    return {max(all.min, reach.min), min(all.max, reach.max)};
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
    }

    ~View() override { delete container_; }

    void draw(const World& world, const Definitions& definitions) {
        if (std::exchange(stage_, definitions.stage) != definitions.stage)
            showStage();
        const Character& tuning = *definitions.character;
        const Vec2 size{tuning.capsuleRadius, tuning.capsuleHalfHeight};
        const CameraView camera = viewOf(world, 0, definitions);
        showPlayers(world, size, camera);

        const Vec3& feet = world.players.front().character.position;
        pipeline_.setFeet(feet, size.x);
        pipeline_.setCamera(camera,
                            std::max(window_->width(), 1) / static_cast<double>(std::max(window_->height(), 1)));
        if (stage_->scene.hasGroundPlane())
            ground_->setPlace(horizontal(feet));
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
    /// New geometry and shaders take a few frames to reach the renderer.
    void redrawShadows() { setShadowFramesLeft(6); }

    void setShadowFramesLeft(int frames) {
        shadowFramesLeft_ = frames;
        pipeline_.setDrawingShadows(frames > 0);
        frames_->setEnabled(frames > 0 || isCounting_);
    }

    void showStage() {
        level_->setVertices(levelVertices(*stage_));
        ground_->setVertices(stage_->scene.hasGroundPlane() ? groundVertices() : Vertices{});
        const Signs signs = makeSigns(*stage_);
        signs_->setVertices(signs.vertices);
        if (std::exchange(atlas_, signs.atlas) != signs.atlas)
            pipeline_.setSignAtlas(signs.atlas);
        pipeline_.setShadowRegion(shadowRegion(*stage_));
        redrawShadows();
    }

    void showPlayers(const World& world, const Vec2& size, const CameraView& camera) {
        while (players_.size() < world.players.size())
            players_.push_back({new Drawable(root_, pipeline_.character)});
        for (size_t i = 0; i < players_.size(); ++i) {
            Figure& figure = players_[i];
            if (std::exchange(figure.size, size) != size)
                figure.drawable->setVertices(characterVertices(size.x, size.y));
            const CharacterState* state = i < world.players.size() ? &world.players[i].character : nullptr;
            // Pressed against a wall, the camera would see nothing but the character's back.
            figure.drawable->setEnabled(state && distance(camera.position, state->position + Vec3(0, 0, size.y * 1.5)) >
                                                     size.x * 1.6);
            if (state)
                figure.drawable->setPlace(state->position, state->facing);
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
    Drawable* level_ = new Drawable(root_, pipeline_.level);
    Drawable* ground_ = new Drawable(root_, pipeline_.character);
    Drawable* signs_ = new Drawable(root_, pipeline_.sign);
    std::vector<Figure> players_;
    std::shared_ptr<const Stage> stage_;
    QImage atlas_;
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

void Viewport::draw(const World& world, const Definitions& definitions) {
    if (view_)
        view_->draw(world, definitions);
}

void Viewport::setCountingFrames(bool isCounting) {
    if (view_)
        view_->setCountingFrames(isCounting);
}

} // namespace stirrup
