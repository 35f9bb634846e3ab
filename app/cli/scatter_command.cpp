#include "app/cli/scatter_command.h"

#include "app/cli/commands.h"
#include "core/assets/json_writer.h"
#include "core/replay/trace_combat.h"
#include <fmt/format.h>
#include <ostream>

namespace stirrup {

namespace {

void print(ScatterSite site, const ScatterOptions& options, const Console& console) {
    site.seed = options.seed;
    for (int run = 0; run < options.runs && console.results; ++run) {
        for (const ScatteredBox& box : scatter(site, run)) {
            Json line = Json::Object{
                {"launch", toJson(box.launch)}, {"rest", toJson(box.rest)}, {"time", box.time}, {"kind", box.kind}};
            if (site.drop) {
                Json::Array regions;
                for (const int region : box.regions)
                    regions.emplace_back(baseOf(site.stage->level->objects[region]).name);
                line.editMembers().insert(line.editMembers().end(), {{"run", run},
                                                                     {"regions", regions},
                                                                     {"drop", site.drop->name},
                                                                     {"inWater", box.isInWater},
                                                                     {"offMap", box.isOffMap}});
            }
            console.results << writeJsonLine(line) << '\n';
        }
    }
}

} // namespace

ExitCode runScatter(const Project& project, const ScatterOptions& options, const Console& console) {
    return withAsset(project, options.airDrop, AirDrop::typeName, console, [&](const Asset& asset) {
        if (options.level.empty()) {
            print(flatSite(*asset.as<AirDrop>()), options, console);
            return ExitCode::fine;
        }
        return withAsset(project, options.level, Level::typeName, console, [&](const Asset& level) {
            const Definitions definitions = project.definitionsIn({level.name});
            const int sites = forEachSiteIn(definitions, findByName(definitions.rules->airDrops, asset.name),
                                            [&](const ScatterSite& site) { print(site, options, console); });
            if (sites == 0)
                console.messages << fmt::format(
                    "{}: error: no air drop over its ground uses {}. Place one, or leave out --level.\n",
                    level.file->path, asset.name);
            return sites == 0 ? ExitCode::badContent : ExitCode::fine;
        });
    });
}

} // namespace stirrup
