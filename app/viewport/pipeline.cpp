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
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace stirrup {
namespace {

using namespace Qt3DRender;

constexpr int shadowSize = 2048;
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

QByteArray shaderSource(const QString& name, bool isSkinned = false) {
    QByteArray source;
    for (const QString& part : {QString("common.glsl"), name})
        if (QFile file(":/shaders/" + part); file.open(QIODevice::ReadOnly))
            source += file.readAll() + (isSkinned && source.isEmpty() ? "#define SKINNED\n" : "");
    return source;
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

QRenderPass* makePass(const QString& stage, bool isSkinned) {
    const QString shader = stage == "water" || stage == "overlay" ? "flat" : stage;
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(shaderSource(shader + ".vert", isSkinned));
    program->setFragmentShaderCode(shaderSource(shader + ".frag"));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(stageKey(stage));

    auto* depth = new QDepthTest;
    depth->setDepthFunction(stage == "overlay" || stage == "panel" ? QDepthTest::Always : QDepthTest::LessOrEqual);
    pass->addRenderState(depth);
    auto* culling = new QCullFace;
    culling->setMode(stage == "solid" && !isSkinned ? QCullFace::Front
                                                    : QCullFace::NoCulling); // Front, as the view mirrors.
    pass->addRenderState(culling);
    if (stage == "sign" || stage == "water" || stage == "panel") {
        auto* blending = new QBlendEquationArguments;
        blending->setSourceRgb(QBlendEquationArguments::SourceAlpha);
        blending->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
        pass->addRenderState(blending);
        pass->addRenderState(new QNoDepthMask);
    }
    return pass;
}

QMaterial* makeMaterial(Qt3DCore::QEntity& root, const QStringList& stages, bool isSkinned = false) {
    auto* technique = new QTechnique;
    QGraphicsApiFilter* api = technique->graphicsApiFilter();
    api->setApi(QGraphicsApiFilter::OpenGL);
    api->setProfile(QGraphicsApiFilter::CoreProfile);
    api->setMajorVersion(3);
    api->setMinorVersion(3);
    for (const QString& stage : stages)
        technique->addRenderPass(makePass(stage, isSkinned));
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* material = new QMaterial(&root); // Or it would die with its first entity.
    material->setEffect(effect);
    return material;
}

QTexture2D* addShadowBranch(QFrameGraphNode* parent) {
    auto* map = new QTexture2D(parent);
    map->setSize(shadowSize, shadowSize);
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
    addStage(clear, "shadow");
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

Pipeline::Pipeline(Qt3DExtras::Qt3DWindow& window, Qt3DCore::QEntity& root)
    : level(makeMaterial(root, {"shadow", "solid"})), moving(makeMaterial(root, {"solid"})),
      skinned(makeMaterial(root, {"solid"}, true)), sky(makeMaterial(root, {"sky"})),
      sign(makeMaterial(root, {"sign"})), water(makeMaterial(root, {"water"})),
      overlay(makeMaterial(root, {"overlay"})), panel(makeMaterial(root, {"panel"})), atlas_(new QTexture2D(&root)) {
    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(&window);
    shared_ = new QTechniqueFilter(new QViewport(surface));
    shadowBranch_ = new QSubtreeEnabler(shared_);
    set("shadowMap", QVariant::fromValue(addShadowBranch(shadowBranch_)));

    // The sky comes after the solids, so that only the pixels that show it are shaded.
    auto* clear = new QClearBuffers(shared_);
    clear->setBuffers(QClearBuffers::ColorDepthBuffer);
    addStage(clear, "solid");
    for (const char* stage : {"sky", "water", "sign", "overlay", "panel"})
        addStage(shared_, stage);
    window.setActiveFrameGraph(surface);
    window.renderSettings()->setRenderPolicy(QRenderSettings::OnDemand);

    atlas_->setGenerateMipMaps(true);
    atlas_->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
    atlas_->setMagnificationFilter(QAbstractTexture::Linear);
    set("atlas", QVariant::fromValue(atlas_));
    set("towardSun", toQt(towardSun));
}

void Pipeline::set(const QString& name, const QVariant& value) {
    QParameter*& parameter = parameters_[name];
    if (parameter)
        return parameter->setValue(value);
    parameter = new QParameter(name, value);
    shared_->addParameter(parameter);
}

void Pipeline::setCamera(const CameraView& view, double aspect) {
    // The field of view is horizontal, as in Unreal.
    QMatrix4x4 lens;
    lens.perspective(static_cast<float>(2 * math::atan2(math::tan(view.fieldOfView / 2), aspect)),
                     static_cast<float>(aspect), 5, 150'000);
    QMatrix4x4 worldToClip = lens * lookAlong(math::viewDirection(view.yaw, view.pitch));
    set("clipToDirection", worldToClip.inverted());
    worldToClip.translate(-toQt(view.position));
    set("worldToClip", worldToClip);
    set("lensScale", QVector2D(lens(0, 0), lens(1, 1)));
}

void Pipeline::setFeet(const Vec3& position, double radius) {
    set("feet", QVector4D(toQt(position), static_cast<float>(radius)));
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
    set("shadowTexel", 2 * reach / shadowSize);
}

} // namespace stirrup
