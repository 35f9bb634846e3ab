"""A character's Blueprint and its components, with the defaults of Epic's reference."""

from __future__ import annotations

import re
from types import SimpleNamespace
from typing import Any

from .classes import define, enum_property
from .reflection import Class, Object, Rotator, StructBase, Vector
from .reflection import Property as P

_MOVEMENT = """MaxWalkSpeed=600 MinAnalogWalkSpeed=0 MaxAcceleration=2048 GroundFriction=8 MaxStepHeight=45
WalkableFloorAngle=44.765083 PerchRadiusThreshold=0 PerchAdditionalHeight=40 BrakingDecelerationWalking=2048
BrakingFrictionFactor=2 BrakingFriction=0 JumpZVelocity=420 GravityScale=1 AirControl=0.05 AirControlBoostMultiplier=2
AirControlBoostVelocityThreshold=25 FallingLateralFriction=0 BrakingDecelerationFalling=0 MaxWalkSpeedCrouched=300
CrouchedHalfHeight=40 MaxSwimSpeed=300 Buoyancy=1 BrakingDecelerationSwimming=0 MaxFlySpeed=600 Mass=100
BrakingDecelerationFlying=0 MaxSimulationTimeStep=0.05 bOrientRotationToMovement=0 bUseControllerDesiredRotation=0
bUseFlatBaseForFloorChecks=0 bUseSeparateBrakingFriction=0 bApplyGravityWhileJumping=1
bCanWalkOffLedgesWhenCrouching=0 bConstrainToPlane=0"""


def python_name(stored: str) -> str:
    return "_".join(re.findall(r"[A-Z][a-z]*", stored)).lower()


def _numbers(text: str) -> dict[str, P]:
    pairs = [entry.split("=") for entry in text.split()]
    return {
        python_name(name): P(bool, value == "1", name) if name[0] == "b" else P("float", float(value), name)
        for name, value in pairs
    }


class Component(Object):
    script = "/Script/Engine"
    is_instanced = True


class Blueprint(Object):
    script = "/Script/Engine"
    # Python can reach neither of these.
    properties = {"$defaults": P(Object), "$added": P([Object])}
    parent: str
    compiled: int

    def generated_class(self) -> Class:
        return Class(type(self.values["$defaults"]))

    def part(self, name: str) -> Any:
        """One of its components by the start of its class's name, or with none the character's own defaults."""
        defaults = self.values["$defaults"]
        found = [defaults, *defaults.values.values(), *self.values["$added"]]
        return next(one for one in found if isinstance(one, Object) and type(one).__name__.startswith(name))


def make_blueprint(u: Any, blueprint: Blueprint, has_camera: bool = True) -> Blueprint:
    generated = define(SimpleNamespace(), f"{blueprint.get_name()}_C", u.Character)
    generated.is_instanced = True
    defaults = generated.defaults = generated(blueprint)
    defaults.values["character_movement"] = u.CharacterMovementComponent(defaults)
    defaults.values["capsule_component"] = u.CapsuleComponent(defaults)
    added = [u.SpringArmComponent(blueprint), u.CameraComponent(blueprint)] if has_camera else []
    blueprint.values.update({"$defaults": defaults, "$added": added})
    blueprint.__dict__.update(parent="/Script/Engine.Character", compiled=0)
    return blueprint


def add_characters(u: Any) -> None:
    u.Blueprint = Blueprint
    modes = "MOVE_WALKING MOVE_NONE MOVE_NAV_WALKING MOVE_FALLING MOVE_SWIMMING MOVE_FLYING MOVE_CUSTOM"
    mode = enum_property(u, "MovementMode", modes, "DefaultLandMovementMode")
    agent = define(u, "NavAgentProperties", StructBase, **_numbers("bCanCrouch=0 AgentRadius=-1"))
    movement = define(
        u,
        "CharacterMovementComponent",
        Component,
        **_numbers(_MOVEMENT),
        max_simulation_iterations=P(int, 8, "MaxSimulationIterations"),
        rotation_rate=P(Rotator, Rotator(yaw=360), "RotationRate"),
        plane_constraint_normal=P(Vector, None, "PlaneConstraintNormal"),
        nav_agent_props=P(agent, None, "NavAgentProps"),
        default_land_movement_mode=mode,
        movement_mode=mode,
    )
    capsule = define(u, "CapsuleComponent", Component, **_numbers("CapsuleRadius=34 CapsuleHalfHeight=88"))
    capsule.get_scaled_capsule_half_height = lambda self: self.values["capsule_half_height"]
    lags = "bEnableCameraLag=0 bEnableCameraRotationLag=0 CameraLagSpeed=10 CameraRotationLagSpeed=10"
    places = {python_name(name): P(Vector, None, name) for name in ("RelativeLocation", "SocketOffset", "TargetOffset")}
    arm = _numbers(f"TargetArmLength=300 bUsePawnControlRotation=0 {lags}")
    define(u, "SpringArmComponent", Component, **arm, **places)
    define(u, "CameraComponent", Component, **_numbers("FieldOfView=90"))
    define(
        u,
        "Character",
        Object,
        **_numbers("JumpMaxHoldTime=0 BaseEyeHeight=64 bUseControllerRotationYaw=1 bIsCrouched=0"),
        jump_max_count=P(int, 1, "JumpMaxCount"),
        character_movement=P(movement, None, "CharacterMovement"),
        capsule_component=P(capsule, None, "CapsuleComponent"),
    )

    class SubobjectDataSubsystem:
        @staticmethod
        def k2_gather_subobject_data_for_blueprint(context: Blueprint) -> list[Any]:
            parts = [context.part(""), context.part("Capsule"), *context.values["$added"]]
            return [SimpleNamespace(data=SimpleNamespace(part=part, blueprint=context)) for part in parts]

    u.SubobjectDataSubsystem = SubobjectDataSubsystem
    u.get_engine_subsystem = lambda subsystem: subsystem()
    u.SubobjectDataBlueprintFunctionLibrary = SimpleNamespace(
        get_data=lambda data_handle: data_handle.data,
        get_object_for_blueprint=lambda data, blueprint: data.part if data.blueprint is blueprint else None,
    )
