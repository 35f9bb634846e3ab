#include "tests/ui/window_manager.h"

#include <cstdlib>
#include <stdexcept>
#include <xcb/xcb.h>

namespace stirrup::test {

WindowManager::WindowManager() : connection_(xcb_connect(nullptr, nullptr)), window_(xcb_generate_id(connection_)) {
    if (xcb_connection_has_error(connection_) != 0) {
        xcb_disconnect(connection_);
        throw std::runtime_error("there is no X server");
    }
    const std::uint32_t events = XCB_EVENT_MASK_STRUCTURE_NOTIFY;
    xcb_create_window(connection_, XCB_COPY_FROM_PARENT, window_,
                      xcb_setup_roots_iterator(xcb_get_setup(connection_)).data->root, 0, 0, 1, 1, 0,
                      XCB_WINDOW_CLASS_INPUT_OUTPUT, XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK, &events);
}

WindowManager::~WindowManager() {
    xcb_disconnect(connection_);
}

/// Even a window that is never shown is resized only by the manager.
void WindowManager::ask() {
    width_ = width_ % 100 + 1;
    xcb_configure_window(connection_, window_, XCB_CONFIG_WINDOW_WIDTH, &width_);
    xcb_flush(connection_);
    hasAnswered_ = false;
}

bool WindowManager::hasAnswered() {
    while (xcb_generic_event_t* event = xcb_poll_for_event(connection_)) {
        hasAnswered_ = hasAnswered_ || event->response_type == XCB_CONFIGURE_NOTIFY;
        std::free(event);
    }
    return hasAnswered_;
}

} // namespace stirrup::test
