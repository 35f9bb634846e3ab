#include "core/api/guard.h"

#include "core/assets/files.h"

#include <algorithm>
#include <fmt/format.h>

namespace stirrup::api {

namespace {

StirrupResult report(StirrupError* error, StirrupResult result, std::string_view message) {
    if (error) {
        size_t size = std::min(message.size(), sizeof error->message - 1);
        while (size < message.size() && size > 0 && (message[size] & 0xC0) == 0x80) // Not within a character.
            --size;
        error->result = result;
        error->message[message.copy(error->message, size)] = '\0';
    }
    return result;
}

} // namespace

StirrupResult reportException(StirrupError* error) noexcept {
    try {
        throw;
    } catch (const Failure& refusal) {
        return report(error, refusal.result, refusal.what());
    } catch (const FileError& cause) {
        return report(error, STIRRUP_BAD_BUNDLE, cause.what());
    } catch (const std::bad_alloc&) {
        return report(error, STIRRUP_OUT_OF_MEMORY, "there is not enough memory.");
    } catch (const std::exception& fault) {
        return report(error, STIRRUP_INTERNAL_ERROR, fault.what());
    } catch (...) {
        return report(error, STIRRUP_INTERNAL_ERROR, "an unknown exception was thrown.");
    }
}

double within(double number, const char* name, double least, double most) {
    if (!(number >= least && number <= most))
        throw Failure(STIRRUP_BAD_ARGUMENT,
                      fmt::format("{} is {}, but must be from {} to {}.", name, number, least, most));
    return number;
}

Vec3 within(const StirrupVector& vector, const char* name) {
    return {within(vector.x, name), within(vector.y, name), within(vector.z, name)};
}

double tickLength(double dt) {
    return std::clamp(within(dt, "dt", 0), 1e-6, 1.0);
}

} // namespace stirrup::api
