#include "core/assets/fields.h"

#include "core/assets/pointer.h"

#include "core/assets/json_writer.h"
#include <fmt/format.h>

namespace stirrup {

void Checker::error(std::string_view field, std::string_view code, std::string_view message) {

    add(Severity::error, field, code, message);
}

void Checker::warning(std::string_view field, std::string_view code, std::string_view message) {
    add(Severity::warning, field, code, message);
}

void Checker::info(std::string_view field, std::string_view code, std::string_view message) {
    add(Severity::info, field, code, message);
}

Checker Checker::inside(std::string_view place) const {
    return {diagnostics_, fmt::format("{}/{}", record_, place)};
}

void Checker::add(Severity severity, std::string_view field, std::string_view code, std::string_view message) {
    diagnostics_.push_back({
        .severity = severity,
        .code = std::string(code),
        .pointer = field.empty() ? record_ : fmt::format("{}/{}", record_, field),
        .message = record_.empty() ? std::string(message) : fmt::format("{}: {}", pointer::describe(record_), message),
    });
}

void Checker::inOrder(std::string_view lowField, double low, std::string_view highField, double high) {
    if (low > high)
        error(lowField, "out-of-order",
              fmt::format("{} ({}) is above {} ({}). Lower the one, or raise the other.", lowField, writeNumber(low),
                          highField, writeNumber(high)));
}

} // namespace stirrup
