class_name StirrupActor3D
extends Node3D
## What a [StirrupCharacter3D] and a [StirrupObject3D] share. Its origin is at its feet, and it faces -Z.

## Each event that it caused or that was aimed at it. The manual lists the fields.
signal event(details: Dictionary)
signal jumped
signal landed(speed: float)
signal cue(cue_name: String, at: Vector3)
signal ability_started(ability: String)
signal ability_ended(ability: String, canceled: bool)
signal ability_refused(ability: String, reason: String)
signal window_opened(ability: String, type: String)
signal window_closed(ability: String, type: String)
## It has struck or shot something.
signal hit(target_name: String, damage: float, at: Vector3)
signal hurt(damage: float, at: Vector3)
signal died
signal respawned

## Plays the animation that is named like the section's clip or the section, or else like the motion.
@export var animation_player: AnimationPlayer
## Other animations for any of those names, such as "run": "Sprint_Loop".
@export var animation_names: Dictionary[String, String] = {}
@export_range(0.0, 1.0, 0.01, "suffix:s") var blend_time: float = 0.15

## In m/s.
var velocity: Vector3:
	get: return _read().get("velocity", Vector3.ZERO)
## Such as "walking", "falling", "swimming" or "riding".
var mode: String:
	get: return _read().get("mode", "none")
var health: float:
	get: return _read().get("health", 0.0)
## The montage's section that is playing, or "".
var section: String:
	get: return _read().get("section", "")

var world: StirrupWorld3D
## Its kind and index in the world. The kind is 0 until it plays.
var target: Vector2i = Vector2i.ZERO
## Its scale as it entered the tree. That is only for its looks.
var own_scale: Basis

var _animator: StirrupAnimator


func _enter_tree() -> void:
	own_scale = Basis.from_scale(global_basis.get_scale())
	world = StirrupWorld3D.around(self)
	world.enlist(self)


func _exit_tree() -> void:
	if is_instance_valid(world):
		world.dismiss(self)
	target = Vector2i.ZERO


func is_playing() -> bool:
	return target.x != 0


func is_on_floor() -> bool:
	return mode == "walking" or mode == "navWalking"


## Setting its transform does nothing, since the world moves it. [param turn] is about Y, in radians.
func teleport(feet: Vector3, turn: float = 0.0) -> void:
	global_position = feet
	global_rotation = Vector3(0.0, turn, 0.0)
	reset_physics_interpolation()
	if is_playing():
		world.runtime.teleport(world.number, target, feet, turn)


## It lands in the next tick, as a blow from that place does.
func deal_damage(damage: float, from: Vector3, knockback: Vector3 = Vector3.ZERO, tag: String = "") -> void:
	world.when_playing(self, func() -> void: world.runtime.deal_damage(world.number, target, damage, from, knockback, tag))


func set_tag(tag: String, granted: bool = true) -> void:
	world.when_playing(self, func() -> void: world.runtime.set_tag(world.number, target, tag, granted))


func has_tag(tag: String) -> bool:
	return is_playing() and world.runtime.has_tag(world.number, target, tag)


## Its tables get these values from now on, whatever else would feed those inputs.
func set_conditions(conditions: Dictionary) -> void:
	world.when_playing(self, func() -> void: world.runtime.set_conditions(world.number, target, conditions))


func get_attribute(attribute: String) -> float:
	return get_state("/abilities/attributes/%s/value" % attribute).get("number", 0.0)


## Any piece of its state, such as "/weapon/ammo", as a number, a text and a vector. Empty if there is none now.
func get_state(pointer: String) -> Dictionary:
	return world.runtime.state(world.number, target, pointer) if is_playing() else {}


## Sets a number, a bool or a Vector3, such as "/health".
func set_state(pointer: String, value: Variant) -> void:
	world.when_playing(self, func() -> void: world.runtime.set_state(world.number, target, pointer, value))


## For the world, after each tick.
func animate(delta: float) -> void:
	if _animator == null:
		_animator = StirrupAnimator.new()
	_animator.play(self, _read(), delta)


## For the world.
func tell(details: Dictionary) -> void:
	var type: String = details.type
	if details.target == target:
		match type:
			"hit": hurt.emit(details.amount, details.position)
			"died": died.emit()
			"respawned": respawned.emit()
	if details.actor == target:
		match type:
			"jumped": jumped.emit()
			"landed": landed.emit(details.amount / 100.0)
			"cue": cue.emit(details.name, details.position)
			"abilityStarted": ability_started.emit(details.ability)
			"abilityEnded": ability_ended.emit(details.ability, details.canceled)
			"abilityRefused": ability_refused.emit(details.ability, details.detail)
			"windowOpened": window_opened.emit(details.ability, details.name)
			"windowClosed": window_closed.emit(details.ability, details.name)
			"hit": hit.emit(details.target_name, details.amount, details.position)
			"respawned": respawned.emit()
	if type == "respawned":
		reset_physics_interpolation()
	event.emit(details)


func _read() -> Dictionary:
	return world.runtime.actor(world.number, target) if target.x in StirrupWorld3D.MOVING_KINDS else {}
