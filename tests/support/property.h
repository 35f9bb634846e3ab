#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace stirrup::test {

/// Runs a RapidCheck property from a fixed seed, so that a failure is the same on every machine.
template <class Property>
void checkProperty(int cases, Property property) {
    rc::detail::TestParams params;
    params.seed = 20'240'607;
    params.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
    if (!result.template is<rc::detail::SuccessResult>()) {
        std::ostringstream message;
        rc::detail::printResultMessage(result, message);
        ADD_FAILURE() << message.str();
    }
}

/// From `first` to `last` inclusive, at every test size.
inline int anyInt(int first, int last) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(first, last + 1));
}

template <class Items>
auto anyOf(const Items& items) {
    return *(std::begin(items) + anyInt(0, static_cast<int>(std::size(items)) - 1));
}

} // namespace stirrup::test
