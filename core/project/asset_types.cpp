#include "core/project/asset_types.h"

#include "core/animation/animation_assets.h"
#include "core/assets/names.h"
#include "core/assets/reflect.h"
#include "core/gameplay/abilities/ability.h"
#include "core/gameplay/montage.h"
#include "core/gameplay/mount.h"
#include "core/gameplay/rules.h"
#include "core/input/input_assets.h"
#include "core/movement/character.h"
#include "core/project/take.h"
#include "core/tables/condition_table.h"

namespace stirrup {
namespace {

template <class Asset>
AssetType describe(std::string_view folder, std::string_view prefix = {}) {
    const auto load = [](const Json& canonical, const Catalog& catalog, Diagnostics& diagnostics) {
        auto asset = std::make_shared<Asset>();
        LoadContext context{catalog, diagnostics};
        if (!canonical.isRejected)
            Reflect<Asset>::load(canonical, *asset, context);
        return std::shared_ptr<const void>(std::move(asset));
    };
    return {&shapeOf<Asset>(), folder, prefix, load};
}

} // namespace

std::span<const AssetType> assetTypes() {
    static const std::array types{
        describe<ProjectSettings>(""),
        describe<MappingContext>("input", "IMC_"),
        describe<InputAction>("input", "IA_"),
        describe<Character>("characters"),
        describe<Ability>("abilities", "GA_"),
        describe<ConditionTable>("tables", "DT_"),
        describe<Mount>("characters"),
        describe<Montage>("animation", "AM_"),
        describe<Rider>("animation"),
        describe<BlendSpace>("animation", "BS_"),
        describe<ClipFolder>("animation"),
        describe<Weapon>("combat"),
        describe<AirDrop>("combat", "AD_"),
        describe<Effect>("combat", "FX_"),
        describe<Hud>("combat", "HUD_"),
        describe<Level>("levels"),
        describe<Rebinds>("input"),
        describe<Take>("takes"),
    };
    return types;
}

const AssetType* findAssetType(std::string_view name) {
    for (const AssetType& type : assetTypes())
        if (sameName(type.name(), name))
            return &type;
    return nullptr;
}

} // namespace stirrup
