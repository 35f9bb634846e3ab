"""Enhanced Input's classes, with the names of Epic's Python reference, in three shapes.

5.1 has the first player-mappable options, 5.5 their successor, and 5.7 `default_key_mappings`, profiles, input modes and
the repeated tap. test_names.py holds the shape of 5.5 to the real one's names.
"""

from __future__ import annotations

from typing import Any

from .reflection import EnumBase, Name, Object, StructBase, Text, Vector
from .reflection import Property as P

VERSIONS = ("5.1", "5.5", "5.7")


class CurveFloat(Object):
    script = "/Script/Engine"
    # Python cannot reach them.
    keys: list[tuple[float, float]]

    def get_float_value(self, time: float) -> float:
        for (x0, y0), (x1, y1) in zip(self.keys, self.keys[1:]):
            if x0 <= time < x1:
                return y0 + (y1 - y0) * (time - x0) / (x1 - x0)
        return self.keys[0 if time < self.keys[0][0] else -1][1]


def define(module: Any, name: str, base: Any, /, **properties: P) -> Any:
    made = type(name, (base,), {"properties": {**base.properties, **properties}})
    setattr(module, name, made)
    return made


def enum_property(module: Any, name: str, values: str, stored: str) -> P:
    """A property of a new enum, whose default is the first value."""
    factory: Any = EnumBase
    made = factory(name, values)
    setattr(module, name, made)
    return P(made, next(iter(made)), stored)


def _add_modifiers(u: Any, version: str) -> None:
    def modifier(name: str, **properties: P) -> None:
        define(u, f"InputModifier{name}", u.InputModifier, **properties)

    shapes = "RADIAL AXIAL" + (" UNSCALED_RADIAL" if version == "5.7" else "")
    modifier(
        "DeadZone",
        type=enum_property(u, "DeadZoneType", shapes, "Type"),
        lower_threshold=P("float", 0.2, "LowerThreshold"),
        upper_threshold=P("float", 1, "UpperThreshold"),
    )
    modifier("Negate", x=P(bool, True, "bX"), y=P(bool, True, "bY"), z=P(bool, True, "bZ"))
    modifier("Scalar", scalar=P(Vector, Vector(1, 1, 1), "Scalar"))
    modifier("SwizzleAxis", order=enum_property(u, "InputAxisSwizzle", "YXZ ZYX XZY YZX ZXY", "Order"))
    modifier("ResponseCurveExponential", curve_exponent=P(Vector, Vector(1, 1, 1), "CurveExponent"))
    u.CurveFloat = CurveFloat
    modifier("ResponseCurveUser", **{f"response_{a}": P(CurveFloat, None, f"Response{a.upper()}") for a in "xyz"})
    modifier(
        "FOVScaling",
        fov_scale=P("float", 1, "FOVScale"),
        fov_scaling_type=enum_property(u, "FOVScalingType", "STANDARD UE4_BACK_COMPAT", "FOVScalingType"),
    )
    eases = [f"INTERP_{curve}_{end}" for curve in ("CIRCULAR", "EASE", "EXPO", "SIN") for end in ("IN", "OUT", "IN_OUT")]
    methods = " ".join(["LERP INTERP_TO INTERP_CONSTANT_TO", *eases])
    modifier(
        "SmoothDelta",
        speed=P("float", 0.5, "Speed"),
        smoothing_method=enum_property(u, "NormalizeInputSmoothingType", methods, "SmoothingMethod"),
        easing_exponent=P("float", 2, "EasingExponent"),
    )
    for name in ("ScaleByDeltaTime", "Smooth", "ToWorldSpace"):
        modifier(name)


def _add_triggers(u: Any, version: str) -> None:
    def trigger(name: str, **properties: P) -> None:
        define(u, f"InputTrigger{name}", u.InputTrigger, **properties)

    dilated = P(bool, False, "bAffectedByTimeDilation")
    tap_time = P("float", 0.2, "TapReleaseTimeThreshold")
    for name in ("Down", "Pressed", "Released"):
        trigger(name)
    trigger(
        "Hold",
        hold_time_threshold=P("float", 1, "HoldTimeThreshold"),
        is_one_shot=P(bool, False, "bIsOneShot"),
        affected_by_time_dilation=dilated,
    )
    release_time = P("float", 0.5, "HoldTimeThreshold")
    trigger("HoldAndRelease", hold_time_threshold=release_time, affected_by_time_dilation=dilated)
    trigger("Tap", tap_release_time_threshold=tap_time, affected_by_time_dilation=dilated)
    trigger(
        "Pulse",
        interval=P("float", 1, "Interval"),
        trigger_on_start=P(bool, True, "bTriggerOnStart"),
        trigger_limit=P(int, 0, "TriggerLimit"),
        affected_by_time_dilation=dilated,
    )
    trigger("ChordAction", chord_action=P(u.InputAction, None, "ChordAction"))
    step = define(
        u,
        "InputComboStepData",
        StructBase,
        combo_step_action=P(u.InputAction, None, "ComboStepAction"),
        time_to_press_key=P("float", 0.5, "TimeToPressKey"),
    )
    trigger("Combo", combo_actions=P([step], None, "ComboActions"))
    if version != "5.1":
        step.properties["combo_step_completion_states"] = P(int, 1, "ComboStepCompletionStates")
        cancel = define(
            u,
            "InputCancelAction",
            StructBase,
            cancel_action=P(u.InputAction, None, "CancelAction"),
            cancellation_states=P(int, 1, "CancellationStates"),
        )
        u.InputTriggerCombo.properties["input_cancel_actions"] = P([cancel], None, "InputCancelActions")
    if version == "5.7":
        trigger(
            "RepeatedTap",
            number_of_taps_which_trigger_repeat=P(int, 2, "NumberOfTapsWhichTriggerRepeat"),
            repeat_delay=P(float, 0.5, "RepeatDelay"),
            tap_release_time_threshold=tap_time,
            affected_by_time_dilation=dilated,
        )


def add_enhanced_input(u: Any, version: str) -> None:
    define(u, "InputModifier", Object)
    define(u, "InputTrigger", Object, actuation_threshold=P("float", 0.5, "ActuationThreshold"))
    for base in (u.InputModifier, u.InputTrigger):
        base.is_instanced = base.is_instance_only = True
    stacks = {"modifiers": P([u.InputModifier], None, "Modifiers"), "triggers": P([u.InputTrigger], None, "Triggers")}
    action = define(
        u,
        "InputAction",
        Object,
        action_description=P(Text, "", "ActionDescription"),
        value_type=enum_property(u, "InputActionValueType", "BOOLEAN AXIS1D AXIS2D AXIS3D", "ValueType"),
        consume_input=P(bool, True, "bConsumeInput"),
        trigger_when_paused=P(bool, False, "bTriggerWhenPaused"),
        reserve_all_mappings=P(bool, False, "bReserveAllMappings"),
        **stacks,
    )
    key = P(define(u, "Key", StructBase, key_name=P(Name, "None", "KeyName")), None, "Key")
    mapping = define(u, "EnhancedActionKeyMapping", StructBase, action=P(action, None, "Action"), key=key, **stacks)
    mappings = P([mapping], None, "Mappings")
    context = define(
        u, "InputMappingContext", Object, context_description=P(Text, "", "ContextDescription"), mappings=mappings
    )

    names = {"name": P(Name, "None", "Name"), "display_name": P(Text, "", "DisplayName")}
    names["display_category"] = P(Text, "", "DisplayCategory")
    if version == "5.1":
        options = define(u, "PlayerMappableKeyOptions", StructBase, **names)
        mapping.properties["is_player_mappable"] = P(bool, False, "bIsPlayerMappable")
        mapping.properties["player_mappable_options"] = P(options, None, "PlayerMappableOptions")
    else:
        settings = define(u, "PlayerMappableKeySettings", Object, **names)
        settings.is_instanced = True
        for owner in (action, mapping):
            owner.properties["player_mappable_key_settings"] = P(settings, None, "PlayerMappableKeySettings")
        behaviors = "INHERIT_SETTINGS_FROM_ACTION OVERRIDE_SETTINGS IGNORE_SETTINGS"
        mapping.properties["setting_behavior"] = enum_property(
            u, "PlayerMappableKeySettingBehaviors", behaviors, "SettingBehavior"
        )
        action.properties["accumulation_behavior"] = enum_property(
            u, "InputActionAccumulationBehavior", "TAKE_HIGHEST_ABSOLUTE_VALUE CUMULATIVE", "AccumulationBehavior"
        )
    if version == "5.7":  # Its own `mappings` stays, and does nothing.
        data = define(u, "InputMappingContextMappingData", StructBase, mappings=mappings)
        context.properties["default_key_mappings"] = P(data, None, "DefaultKeyMappings")
        context.properties["mapping_profile_overrides"] = P({str: data}, None, "MappingProfileOverrides")
        filters = "USE_PROJECT_DEFAULT_QUERY USE_CUSTOM_QUERY DO_NOT_FILTER"
        context.properties["input_mode_filter_options"] = enum_property(
            u, "MappingContextInputModeFilterOptions", filters, "InputModeFilterOptions"
        )
        context.properties["registration_tracking_mode"] = enum_property(
            u, "MappingContextRegistrationTrackingMode", "UNTRACKED COUNT_REGISTRATIONS", "RegistrationTrackingMode"
        )
    _add_modifiers(u, version)
    _add_triggers(u, version)
