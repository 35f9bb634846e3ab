#pragma once

#include "core/gameplay/abilities/windows/attribute_window.h"
#include "core/gameplay/abilities/windows/cancel_window.h"
#include "core/gameplay/abilities/windows/command_window.h"
#include "core/gameplay/abilities/windows/context_window.h"
#include "core/gameplay/abilities/windows/cue_window.h"
#include "core/gameplay/abilities/windows/drive_window.h"
#include "core/gameplay/abilities/windows/guard_window.h"
#include "core/gameplay/abilities/windows/hit_window.h"
#include "core/gameplay/abilities/windows/launch_window.h"
#include "core/gameplay/abilities/windows/lock_on_window.h"
#include "core/gameplay/abilities/windows/lock_window.h"
#include "core/gameplay/abilities/windows/override_window.h"
#include "core/gameplay/abilities/windows/tag_window.h"
#include "core/gameplay/abilities/windows/wall_run_window.h"
#include "core/gameplay/abilities/windows/warp_window.h"
#include "core/gameplay/abilities/windows/wheel_window.h"

#include <variant>

namespace stirrup {

struct UnknownWindow : WindowSpan {
    static constexpr std::string_view help = "It is kept, and does nothing";
};

using Window = std::variant<UnknownWindow, HitWindow, CancelWindow, LockWindow, TagWindow, GuardWindow, LaunchWindow,
                            DriveWindow, WarpWindow, OverrideWindow, WallRunWindow, LockOnWindow, ContextWindow,
                            WheelWindow, AttributeWindow, CommandWindow, CueWindow>;

inline constexpr size_t mostWindows = 200;

inline const WindowSpan& spanOf(const Window& window) {
    return std::visit([](const WindowSpan& span) -> const WindowSpan& { return span; }, window);
}

/// For a window that is going, whatever the reason.
inline void leave(const Window& window, const OpenWindow& memory, CharacterState& body) {
    const auto leaveOne = [&](const auto& one) {
        if constexpr (requires { one.leave(memory, body); })
            one.leave(memory, body);
    };
    std::visit(leaveOne, window);
}

/// `edited` is of the same type.
inline bool continuesAs(const Window& window, const Window& edited) {
    const auto continues = [&]<class Type>(const Type& one) {
        if constexpr (requires { one.continuesAs(one); })
            return one.continuesAs(std::get<Type>(edited));
        return true;
    };
    return std::visit(continues, window);
}

inline std::string_view typeOf(const Window& window) {
    return std::visit(
        []<class Type>(const Type&) -> std::string_view {
            if constexpr (requires { Type::typeName; })
                return Type::typeName;
            else
                return "unknown";
        },
        window);
}

} // namespace stirrup
