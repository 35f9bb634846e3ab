#include "app/viewport/pipeline.h"

#include <QFile>
#include <QPainter>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>
#include <Qt3DRender/qsubtreeenabler.h> // Newer Qt 3D has no header by the class's name.

namespace stirrup {
namespace {

using namespace Qt3DRender;

constexpr int shadowSize = 2048;
/// Half the width of the map of moving shadows, in cm.
constexpr float nearReach = 1000;
/// That map is drawn inside a clear rim of this share, which is what all that lies beyond it gets.
constexpr float rim = 1.0F / 128;
const Vec3 towardSun = unit({-0.28, 0.66, 0.7});

QVector3D toQt(const Vec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

/// OpenGL's axes are right-handed and Unreal's are not, so a view also mirrors.
QMatrix4x4 lookAlong(const Vec3& direction) {
    QMatrix4x4 view;
    view.scale(-1, 1, 1);
    view.lookAt({}, toQt(direction), toQt(worldUp));
    return view;
}

QByteArray shaderSource(const QByteArray& defines, const QStringList& names) {
    QByteArray source = "#version 330 core\n" + defines;
    for (const QString& name : names)
        if (QFile file(":/shaders/" + name); file.open(QIODevice::ReadOnly))
            source += file.readAll();
    return source;
}

QByteArray definesOfMap(bool isStill) {
    return isStill ? "#define WORLD_TO_MAP worldToShadow\n" : "#define WORLD_TO_MAP worldToRim\n";
}

Vec3 middleOfNearMap(const CameraView& view) {
    return view.position + math::viewDirection(view.yaw, view.pitch) * (nearReach * 0.7);
}

int nearSizeOf(bool drawsFinely) {
    return drawsFinely ? 2048 : 768;
}

QFilterKey* stageKey(const QString& stage) {
    auto* key = new QFilterKey;
    key->setName("stage");
    key->setValue(stage);
    return key;
}

QRenderPassFilter* addStage(QFrameGraphNode* parent, const QString& stage) {
    auto* filter = new QRenderPassFilter(parent);
    filter->addMatch(stageKey(stage));
    return filter;
}

QRenderPass* makePass(const QString& stage, QShaderProgram* program, bool isOneSided) {
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(stageKey(stage));

    auto* depth = new QDepthTest;
    depth->setDepthFunction(stage == "overlay" || stage == "panel" ? QDepthTest::Always : QDepthTest::LessOrEqual);
    pass->addRenderState(depth);
    auto* culling = new QCullFace;
    culling->setMode(isOneSided ? QCullFace::Front : QCullFace::NoCulling); // Front, as the view mirrors.
    pass->addRenderState(culling);
    if (stage == "sign" || stage == "water" || stage == "panel") {
        auto* blending = new QBlendEquationArguments;
        blending->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blending->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        // Where the window has an alpha channel, as on Windows, it stays opaque.
        blending->setSourceAlpha(QBlendEquationArguments::Zero);
        blending->setDestinationAlpha(QBlendEquationArguments::One);
        pass->addRenderState(blending);
        pass->addRenderState(new QNoDepthMask);
    }
    return pass;
}

QTexture2D* addShadowBranch(QFrameGraphNode* parent, const QString& stage, int size, float margin = 0) {
    auto* map = new QTexture2D(parent);
    map->setSize(size, size);
    map->setFormat(QAbstractTexture::D16);
    map->setMinificationFilter(QAbstractTexture::Linear);
    map->setMagnificationFilter(QAbstractTexture::Linear);
    map->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    map->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(QRenderTargetOutput::Depth);
    output->setTexture(map);
    auto* target = new QRenderTarget;
    target->addOutput(output);
    auto* selector = new QRenderTargetSelector(parent);
    selector->setTarget(target);
    auto* clear = new QClearBuffers(selector);
    clear->setBuffers(QClearBuffers::DepthBuffer);
    auto* inside = new QViewport(clear);
    inside->setNormalizedRect({margin, margin, 1 - 2 * margin, 1 - 2 * margin});
    addStage(inside, stage);
    return map;
}

class FixedImage : public QPaintedTextureImage {
public:
    explicit FixedImage(QImage image) : image_(std::move(image)) { setSize(image_.size()); }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(image_.rect(), image_);
    }

private:
    QImage image_;
};

} // namespace

QMatrix4x4 lensOf(const CameraView& view, double aspect) {
    QMatrix4x4 lens;
    lens.perspective(static_cast<float>(2 * math::atan2(math::tan(view.fieldOfView / 2), aspect)),
                     static_cast<float>(aspect), 5, 150'000);
    return lens;
}

QMatrix4x4 worldToClipOf(const CameraView& view, double aspect) {
    QMatrix4x4 worldToClip = lensOf(view, aspect) * lookAlong(math::viewDirection(view.yaw, view.pitch));
    worldToClip.translate(-toQt(view.position));
    return worldToClip;
}

bool isNearView(const Vec3& point, const CameraView& view) {
    return length(alongPlane(point - middleOfNearMap(view), towardSun)) < nearReach * 1.4;
}

Pipeline::Pipeline(Qt3DExtras::Qt3DWindow& window, Qt3DCore::QEntity& root, bool drawsFinely)
    : root_(root), drawsFinely_(drawsFinely), atlas_(new QTexture2D(&root)) {
    level = makeMaterial({{"shadow", "shadow", definesOfMap(true)}, {"solid", "solid"}});
    moving = makeMaterial({{"near", "shadow", definesOfMap(false)}, {"solid", "solid"}});
    ground = makeMaterial({{"solid", "solid"}});
    sky = makeMaterial({{"sky", "sky"}});
    sign = makeMaterial({{"sign", "sign"}});
    water = makeMaterial({{"water", "flat"}});
    overlay = makeMaterial({{"overlay", "flat"}});
    panel = makeMaterial({{"panel", "panel"}});

    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(&window);
    shared_ = new QTechniqueFilter(new QViewport(surface));
    shadowBranch_ = new QSubtreeEnabler(shared_);
    set("shadowMap", QVariant::fromValue(addShadowBranch(shadowBranch_, "shadow", shadowSize)));
    nearMap_ = addShadowBranch(shared_, "near", nearSizeOf(drawsFinely), rim);
    set("nearMap", QVariant::fromValue(nearMap_));

    // Figures hide the level, and both the sky. In this order only the pixels that show are shaded.
    auto* clear = new QClearBuffers(shared_);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    addStage(clear, "figure");
    for (const char* stage : {"solid", "sky", "water", "sign", "overlay"})
        addStage(shared_, stage);
    capture = new QRenderCapture(addStage(shared_, "panel"));
    window.setActiveFrameGraph(surface);
    window.renderSettings()->setRenderPolicy(QRenderSettings::OnDemand);

    atlas_->setGenerateMipMaps(true);
    atlas_->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    atlas_->setMagnificationFilter(QAbstractTexture::Linear);
    set("atlas", QVariant::fromValue(atlas_));
    set("towardSun", toQt(towardSun));
}

void Pipeline::setCode(QShaderProgram& program, const Pass& pass) const {
    const QByteArray defines = pass.defines + (drawsFinely_ ? "#define SOFTNESS 8\n" : "#define SOFTNESS 0\n");
    program.setVertexShaderCode(shaderSource(defines, {"common.glsl", pass.shader + ".vert"}));
    program.setFragmentShaderCode(shaderSource(defines, {"common.glsl", "shade.glsl", pass.shader + ".frag"}));
}

QEffect* Pipeline::makeEffect(const std::vector<Pass>& passes) {
    auto* technique = new QTechnique;
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(QGraphicsApiFilter::OpenGL);
    api->setProfile(QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(3);
    for (const Pass& pass : passes) {
        QShaderProgram* program = programs_.emplace_back(new QShaderProgram, pass).first;
        setCode(*program, pass);
        technique->addRenderPass(makePass(pass.stage, program, pass.isOneSided || pass.shader == "solid"));
    }
    auto* effect = new QEffect(&root_); // Or it would die with its first entity.
    effect->addTechnique(technique);
    return effect;
}

QMaterial* Pipeline::makeMaterial(const std::vector<Pass>& passes) {
    auto* material = new QMaterial(&root_);
    material->setEffect(makeEffect(passes));
    return material;
}

QEffect* Pipeline::figureEffect(const FigureShading& shading) {
    QEffect*& effect = figureEffects_[shading];
    if (effect)
        return effect;
    QByteArray defines = "#define MOST_BONES " + QByteArray::number(shading.mostBones) + "\n#define MOST_WEIGHTS " +
                         QByteArray::number(shading.mostWeights) + '\n';
    for (const auto& [name, isOn] : {std::pair("TEXTURED", shading.isTextured),
                                     {"BUMPED", shading.isBumped},
                                     {"CUT_OUT", shading.isCutOut},
                                     {"GHOST", shading.isGhost}})
        if (isOn)
            defines += QByteArray("#define ") + name + '\n';
    std::vector<Pass> passes;
    if (shading.castsShadow)
        passes.push_back({shading.isStill ? "shadow" : "near", "figure", defines + definesOfMap(shading.isStill),
                          shading.isOneSided});
    if (shading.isSeen)
        passes.push_back({"figure", "figure", defines, shading.isOneSided});
    return effect = makeEffect(passes);
}

bool Pipeline::setDrawingFinely(bool drawsFinely) {
    if (std::exchange(drawsFinely_, drawsFinely) == drawsFinely)
        return false;
    nearMap_->setSize(nearSizeOf(drawsFinely), nearSizeOf(drawsFinely));
    for (const auto& [program, pass] : programs_)
        setCode(*program, pass);
    return true;
}

void Pipeline::set(const QString& name, const QVariant& value) {
    QParameter*& parameter = parameters_[name];
    if (parameter)
        return parameter->setValue(value);
    parameter = new QParameter(name, value);
    shared_->addParameter(parameter);
}

void Pipeline::setCamera(const CameraView& view, double aspect) {
    const QMatrix4x4 lens = lensOf(view, aspect);
    set("clipToDirection", (lens * lookAlong(math::viewDirection(view.yaw, view.pitch))).inverted());
    set("worldToClip", worldToClipOf(view, aspect));
    set("lensScale", QVector2D(lens(0, 0), lens(1, 1)));
    set("eye", toQt(view.position));

    // It moves by whole texels, so that the edges of shadows do not crawl.
    const float texel = 2 * nearReach / static_cast<float>(nearSizeOf(drawsFinely_));
    const QMatrix4x4 sunward = lookAlong(-towardSun);
    const QVector3D middle = sunward.map(toQt(middleOfNearMap(view))) / texel;
    QMatrix4x4 worldToNear;
    worldToNear.ortho(-nearReach, nearReach, -nearReach, nearReach, -5 * nearReach, 5 * nearReach);
    worldToNear.translate(-QVector3D(std::round(middle.x()), std::round(middle.y()), std::round(middle.z())) * texel);
    set("worldToNear", worldToNear * sunward);
    QMatrix4x4 toRim;
    toRim.scale(1 / (1 - 2 * rim), 1 / (1 - 2 * rim), 1);
    set("worldToRim", toRim * worldToNear * sunward);
    set("shadowTexels", QVector2D(shadowTexel_, texel));
}

void Pipeline::setSignAtlas(const QImage& image) {
    setImage(*atlas_, image);
}

void setImage(QAbstractTexture& texture, const QImage& image) {
    for (QAbstractTextureImage* old : texture.textureImages()) {
        texture.removeTextureImage(old);
        old->deleteLater();
    }
    texture.addTextureImage(new FixedImage(image));
}

void Pipeline::setDrawingShadows(bool isDrawing) {
    shadowBranch_->setEnabled(isDrawing);
}

void Pipeline::setShadowRegion(const Bounds& region) {
    const auto reach = static_cast<float>(length(region.max - region.min) / 2);
    QMatrix4x4 worldToShadow;
    worldToShadow.ortho(-reach, reach, -reach, reach, -2 * reach, 2 * reach);
    worldToShadow *= lookAlong(-towardSun);
    worldToShadow.translate(-toQt(region.center()));
    set("worldToShadow", worldToShadow);
    shadowTexel_ = 2 * reach / shadowSize;
}

} // namespace stirrup
