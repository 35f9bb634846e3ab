#include "app/cli/leeway_command.h"

#include "app/cli/commands.h"
#include "app/cli/progress_lines.h"
#include "core/assets/json_writer.h"

namespace stirrup {

namespace {

Json leewayAsJson(const Leeway& leeway) {
    const Press& press = leeway.press;
    Json::Object fields{{"tick", press.tick},
                        {"key", press.key ? Json(press.name()) : Json()},
                        {"earliest", leeway.earliest},
                        {"latest", leeway.latest}};
    if (!press.key)
        fields.push_back({"action", press.action});
    if (press.player > 0)
        fields.push_back({"player", press.player});
    if (leeway.mayBeEarlier)
        fields.push_back({"mayBeEarlier", true});
    if (leeway.mayBeLater)
        fields.push_back({"mayBeLater", true});
    return fields;
}

} // namespace

ExitCode runLeeway(const Project& project, const LeewayOptions& options, const Console& console) {
    const FoundTake found = findTake(project, options.take);
    return withTake(project, found, console, [&] {
        const Diagnostics problems = checkHasLeeway(project, project.compileAlone(found.file));
        for (const Diagnostic& problem : problems)
            console.messages << toText(problem) << '\n';
        if (!problems.empty())
            return ExitCode::badContent;
        Progress progress = progressOn(console);
        Json::Array list;
        if (options.printsShares) {
            for (const SuccessShare& one : findSuccessShares(project, found.take, options.sloppiness, progress))
                list.emplace_back(Json::Object{{"tickRate", one.tickRate},
                                               {"spread", options.sloppiness.spread},
                                               {"lag", one.lag},
                                               {"share", one.share},
                                               {"passesUnchanged", one.passesUnchanged}});
        } else {
            for (const Leeway& leeway : findLeeway(project, found.take, progress))
                list.push_back(leewayAsJson(leeway));
        }
        console.results << writeJson(list);
        return ExitCode::fine;
    });
}

} // namespace stirrup
