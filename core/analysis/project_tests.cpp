#include "core/analysis/project_tests.h"

#include "core/analysis/solving/figures.h"
#include "core/assets/names.h"
#include "core/assets/pointer.h"
#include "core/project/take.h"
#include "core/replay/expectations.h"

#include <algorithm>

namespace stirrup {

namespace {

Diagnostic asFailure(Diagnostic problem) {
    problem.severity = Severity::error;
    return problem;
}

TestResult testTake(const BrokenAssets& broken, const Asset& asset, const std::atomic<bool>* stop) {
    TestResult result{asset.name, asset.file->path, {}, asset.latest<Take>()->expect.size()};
    for (Diagnostic& found : runExpectations(broken, asset, stop))
        (found.severity == Severity::error ? result.failures : result.warnings).push_back(std::move(found));
    return result;
}

/// Whether it leaves an asset's expectation unread, or unable to fail.
bool voidsExpectation(const Diagnostic& problem) {
    if (problem.code != "unknown-field")
        return problem.code == "empty-expectation";
    const std::string field = pointer::split(problem.pointer).front();
    return field == "expect" || sameName(field, "expectations") ||
           !didYouMean(field, std::array<std::string_view, 1>{"expect"}).empty();
}

/// With the asset's problems that keep its expectations from being checked.
TestResult beginTest(const Asset& asset, size_t expectations) {
    TestResult result{asset.name, asset.file->path, {}, expectations};
    for (const Diagnostic& problem : asset.canonical.diagnostics)
        if (voidsExpectation(problem) || (problem.severity == Severity::error && expectations > 0))
            result.failures.push_back(asFailure(problem));
    return result;
}

TestResult testFigures(const Project& project, const Asset& asset) {
    TestResult result = beginTest(asset, asset.canonical.tree["expect"].items().size());
    if (result.failures.empty() && result.expectations > 0)
        result.failures = checkPins(project, asset);
    return result;
}

TestResult testAirDrop(const BrokenAssets& broken, const Asset& asset, const std::atomic<bool>* stop) {
    const std::vector<ScatterExpectation>& expect = asset.latest<AirDrop>()->expect;
    TestResult result = beginTest(asset, expect.size());
    for (size_t i = 0; i < expect.size() && result.failures.empty(); ++i)
        result.failures = broken.inTheWayOfLevel(expect[i].level.name);
    if (result.failures.empty() && !expect.empty())
        result.failures = checkScatter(broken.project(), asset, stop);
    return result;
}

} // namespace

std::vector<TestResult> runTests(const Project& project, const std::atomic<bool>* stop) {
    const BrokenAssets broken(project);
    std::vector<TestResult> results;
    for (const auto& [path, asset] : project.assets()) {
        if (stop && *stop)
            break;
        const Diagnostics& problems = asset.canonical.diagnostics;
        if (asset.isOfType(Take::typeName)) {
            results.push_back(testTake(broken, asset, stop));
        } else if (asset.isOfType(AirDrop::typeName)) {
            if (TestResult result = testAirDrop(broken, asset, stop); !result.isSkipped())
                results.push_back(std::move(result));
        } else if (asset.isOfType(Character::typeName) || asset.isOfType(Weapon::typeName)) {
            if (TestResult result = testFigures(project, asset); !result.isSkipped())
                results.push_back(std::move(result));
        } else if (const auto untyped = std::ranges::find(problems, "untyped-take", &Diagnostic::code);
                   untyped != problems.end()) {
            results.push_back({asset.name, path, {asFailure(*untyped)}});
        }
    }
    return results;
}

} // namespace stirrup
