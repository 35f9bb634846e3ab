#include "app/cli/junit.h"

#include <fmt/core.h>

namespace stirrup {
namespace {

std::string escaped(std::string_view text) {
    std::string xml;
    for (const char c : text) {
        if (c == '<' || c == '>' || c == '&' || c == '"')
            xml += fmt::format("&#{};", static_cast<int>(c));
        else
            xml += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return xml;
}

} // namespace

std::string toJunitXml(std::span<const TestResult> results) {
    std::string cases;
    int failed = 0;
    for (const TestResult& result : results) {
        cases += fmt::format(R"(  <testcase classname="takes" name="{}" file="{}">)", escaped(result.name),
                             escaped(result.file));
        if (!result.failures.empty()) {
            ++failed;
            cases += fmt::format(R"(<failure message="{}">)", escaped(result.failures.front().message));
            for (const Diagnostic& failure : result.failures)
                cases += escaped(toText(failure)) + '\n';
            cases += "</failure>";
        }
        cases += "</testcase>\n";
    }
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<testsuite name=\"stirrup\" tests=\"{}\" failures=\"{}\">\n{}</testsuite>\n",
                       results.size(), failed, cases);
}

} // namespace stirrup
