#pragma once

#include <cstdint>

struct xcb_connection_t;

namespace stirrup::test {

/// A line to the window manager, through which every click and change of focus goes.
class WindowManager {
public:
    WindowManager();
    ~WindowManager();
    WindowManager(const WindowManager&) = delete;
    WindowManager& operator=(const WindowManager&) = delete;

    /// Asks it for something, which it does after all that it has been told so far.
    void ask();
    bool hasAnswered();

private:
    xcb_connection_t* connection_;
    std::uint32_t window_;
    std::uint32_t width_ = 1;
    bool hasAnswered_ = true;
};

} // namespace stirrup::test
