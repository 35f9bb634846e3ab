#pragma once

#include <type_traits>

namespace stirrup {

template <class Signature>
class FunctionRef;

/// A parameter that is called before the call returns. Unlike std::function it never allocates, and owns nothing.
template <class Result, class... Arguments>
class FunctionRef<Result(Arguments...)> {
public:
    FunctionRef() = default;

    template <class Callable>
    requires std::is_invocable_r_v<Result, const Callable&, Arguments...> FunctionRef(const Callable& callable)
        : callable_(&callable), call_(&callAs<Callable>) {}

    explicit operator bool() const { return call_ != nullptr; }
    Result operator()(Arguments... arguments) const { return call_(callable_, arguments...); }

private:
    template <class Callable>
    static Result callAs(const void* callable, Arguments... arguments) {
        return static_cast<Result>((*static_cast<const Callable*>(callable))(arguments...));
    }

    const void* callable_ = nullptr;
    Result (*call_)(const void*, Arguments...) = nullptr;
};

} // namespace stirrup
