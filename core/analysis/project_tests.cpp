#include "core/analysis/project_tests.h"

#include "core/analysis/scatter.h"
#include "core/replay/expectations.h"
#include "core/sim/take.h"

namespace stirrup {

std::vector<TestResult> runTests(const Project& project, const std::atomic<bool>* stop) {
    std::vector<TestResult> results;
    for (const auto& [path, asset] : project.assets()) {
        if (stop && *stop)
            break;
        if (const auto take = asset.latest<Take>())
            results.push_back({asset.name, path, runExpectations(project, asset, stop), take->expect.size()});
        else if (const auto drop = asset.as<AirDrop>(); drop && !drop->expect.empty() && !asset.hasErrors())
            results.push_back({asset.name, path, checkScatter(project, asset, stop), drop->expect.size()});
    }
    return results;
}

} // namespace stirrup
