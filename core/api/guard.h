// What keeps exceptions and wrong arguments from crossing the C interface.
#pragma once

#include "core/assets/fields.h"

#include <stdexcept>
#include <stirrup/stirrup.h>

namespace stirrup::api {

struct Failure : std::runtime_error {
    Failure(StirrupResult code, const std::string& message) : std::runtime_error(message), result(code) {}
    StirrupResult result;
};

/// Call it while handling an exception.
StirrupResult reportException(StirrupError* error) noexcept;

template <class Work>
StirrupResult guarded(StirrupError* error, Work work) noexcept {
    try {
        work();
        return STIRRUP_OK;
    } catch (...) {
        return reportException(error);
    }
}

// Each of these gives its argument back, or throws a Failure that names it.

template <class Type>
Type& given(Type* pointer, const char* name) {
    if (!pointer)
        throw Failure(STIRRUP_BAD_ARGUMENT, std::string(name) + " is null.");
    return *pointer;
}

double within(double number, const char* name, double least = -largestNumber, double most = largestNumber);
Vec3 within(const StirrupVector& vector, const char* name);
double tickLength(double dt);

inline StirrupVector toC(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace stirrup::api
