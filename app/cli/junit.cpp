#include "app/cli/junit.h"

#include "app/cli/valid_text.h"

#include <fmt/format.h>
#include <fstream>

namespace stirrup {
namespace {

constexpr std::string_view xmlDeclaration = R"(<?xml version="1.0" encoding="UTF-8"?>)";
constexpr std::string_view suiteOpening = R"(<testsuite name="stirrup" tests=")";

std::string escaped(const std::string& given) {
    std::string text = asValidText(given);
    for (const std::string_view forbidden : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) // U+FFFE and U+FFFF.
        for (size_t at = text.find(forbidden); at != std::string::npos; at = text.find(forbidden, at))
            text.replace(at, forbidden.size(), "\xEF\xBF\xBD");
    std::string xml;
    for (const char c : text) {
        if (std::string_view("<>&\"\t\n\r").find(c) != std::string_view::npos)
            xml += fmt::format("&#{};", static_cast<int>(c));
        else
            xml += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return xml;
}

std::string failureElement(const Diagnostics& failures) {
    std::string xml = fmt::format(R"(<failure message="{}">)", escaped(failures.front().message));
    for (Diagnostic failure : failures) {
        // Each by itself, since the one may be UTF-8 and the other not.
        failure.file = asValidText(failure.file);
        failure.message = asValidText(failure.message);
        xml += escaped(toText(failure)) + '\n';
    }
    return xml + "</failure>";
}

} // namespace

std::string toJunitXml(std::span<const TestResult> results) {
    std::string cases;
    int failed = 0;
    int skipped = 0;
    for (const TestResult& result : results) {
        cases += fmt::format(R"(  <testcase classname="takes" name="{}" file="{}">)", escaped(result.name),
                             escaped(result.file));
        if (!result.failures.empty()) {
            ++failed;
            cases += failureElement(result.failures);
        } else if (result.isSkipped()) {
            ++skipped;
            cases += R"(<skipped message="It has no expectations."/>)";
        }
        cases += "</testcase>\n";
    }
    return fmt::format("{}\n{}{}\" failures=\"{}\" skipped=\"{}\">\n{}</testsuite>\n", xmlDeclaration, suiteOpening,
                       results.size(), failed, skipped, cases);
}

bool isFreeForJunit(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (!is_regular_file(status))
        return !exists(status);
    if (file_size(path, error) == 0)
        return true;
    std::string head(xmlDeclaration.size() + suiteOpening.size() + 2, ' '); // With a line end of either kind.
    std::ifstream(path, std::ios::binary).read(head.data(), std::ssize(head));
    return head.starts_with(xmlDeclaration) && head.find(suiteOpening) != std::string::npos;
}

} // namespace stirrup
