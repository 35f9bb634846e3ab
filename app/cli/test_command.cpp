#include "app/cli/test_command.h"

#include "app/cli/commands.h"
#include "app/cli/junit.h"

#include <algorithm>
#include <fmt/format.h>
#include <ostream>
#include <set>

namespace stirrup {

namespace {

/// A file that cannot be read may be a take, so any error fails the run. So does a run that has checked nothing.
void addFailuresOfRun(std::vector<TestResult>& results, const Diagnostics& problems) {
    std::set<std::string> reported;
    for (const TestResult& result : results)
        for (const Diagnostic& failure : result.failures)
            reported.insert(toText(failure));
    Diagnostics others;
    for (const Diagnostic& problem : problems)
        if (problem.severity == Severity::error && !reported.contains(toText(problem)))
            others.push_back(problem);

    const std::string file(projectFileName);
    if (!others.empty())
        results.push_back({"(the project's other files)", file, std::move(others)});
    if (std::ranges::all_of(results, &TestResult::isSkipped))
        results.push_back({"(no expectations)",
                           file,
                           {{Severity::error, "no-expectations", file, "", 0,
                             "nothing was checked, since no asset has an expectation. Give a take an "
                             "\"expect\" list, or press Pin on the studio's timeline."}}});
}

void printWarnings(const std::vector<TestResult>& results, Diagnostics problems, const Console& console) {
    std::set<std::pair<std::string, std::string>> printed;
    for (const TestResult& result : results) {
        problems.insert(problems.end(), result.warnings.begin(), result.warnings.end());
        for (const Diagnostic& failure : result.failures) // Some warnings fail a test, and are printed with it.
            printed.emplace(failure.file, failure.message);
    }
    for (const Diagnostic& problem : problems)
        if (problem.severity == Severity::warning && printed.emplace(problem.file, problem.message).second)
            console.messages << toText(problem) << '\n';
}

/// Returns whether none has failed.
bool printResults(const std::vector<TestResult>& results, const Console& console) {
    int passed = 0;
    int failed = 0;
    int skipped = 0;
    std::set<std::string> printed; // One broken asset can fail every take.
    for (const TestResult& result : results) {
        if (result.isSkipped()) {
            ++skipped;
            console.results << "skipped " << result.name << " (no expectations)\n";
        } else {
            ++(result.failures.empty() ? passed : failed);
            console.results << (result.failures.empty() ? "ok      " : "FAILED  ") << result.name << '\n';
        }
        for (const Diagnostic& failure : result.failures)
            if (printed.insert(toText(failure)).second)
                console.results << toText(failure) << '\n';
    }
    console.results << fmt::format("{} passed, {} failed{}\n", passed, failed,
                                   skipped > 0 ? fmt::format(", {} skipped", skipped) : "");
    return failed == 0;
}

void refuseIfTaken(const std::string& junitFile) {
    if (!junitFile.empty() && !isFreeForJunit(toPath(junitFile)))
        throw FileError("this is not a report that stirrup test wrote, so it is left as it is. Give --junit another "
                        "name, or delete it first.");
}

} // namespace

ExitCode runTest(const Project& project, const std::string& junitFile, const Console& console) {
    try {
        refuseIfTaken(junitFile);
        std::vector<TestResult> results = runTests(project);
        const Diagnostics problems = project.diagnostics();
        addFailuresOfRun(results, problems);
        printWarnings(results, problems, console);
        const bool hasPassed = printResults(results, console);
        refuseIfTaken(junitFile); // The run may have been long.
        if (!junitFile.empty())
            writeFileAtomically(toPath(junitFile), toJunitXml(results));
        return hasPassed ? ExitCode::fine : ExitCode::badContent;
    } catch (const FileError& error) {
        return reportFileError(junitFile, error, console);
    }
}

} // namespace stirrup
