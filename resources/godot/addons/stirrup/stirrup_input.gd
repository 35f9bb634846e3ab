class_name StirrupInput
extends Node
## Gives Stirrup's actions, with their contexts, modifiers and triggers.
##
## Under a [StirrupCharacter3D] it also drives that character. Anywhere else it runs alone. Signals come in physics frames.

signal action_started(action: String, value: Vector3)
signal action_ongoing(action: String, value: Vector3)
signal action_triggered(action: String, value: Vector3)
signal action_completed(action: String, value: Vector3)
signal action_canceled(action: String, value: Vector3)

enum Events { STARTED = 1, ONGOING = 2, TRIGGERED = 4, COMPLETED = 8, CANCELED = 16 }

const ANY_PAD: int = -1
const NO_PAD: int = -2
const STATE_TRIGGERED: int = 2

@export var uses_keyboard_and_mouse: bool = true
## A pad's device number, -1 for any pad, or -2 for none.
@export_range(-2, 15) var pad: int = ANY_PAD
## A click captures the mouse, and Escape frees it. The mouse then looks only while it is captured.
@export var captures_mouse: bool = false
## Under a character, its world's is used.
@export_file("*.json") var bundle_path: String = StirrupBundle.DEFAULT_PATH

var _bundle: StirrupBundle
var _player: int = 0
var _is_alone: bool = false
var _held: Dictionary[String, InputEvent] = {}
var _waiting: Array[Callable] = []


func _enter_tree() -> void:
	process_physics_priority = -100
	var character: StirrupCharacter3D = get_parent() as StirrupCharacter3D
	_is_alone = character == null
	if _is_alone:
		_bundle = StirrupBundle.at(bundle_path)
	else:
		character.attach_input(self)


func _exit_tree() -> void:
	if _is_alone and _player != 0:
		_bundle.runtime.release(_player)
	elif not _is_alone:
		_release_all()
		(get_parent() as StirrupCharacter3D).attach_input(null)
	_player = 0


func _physics_process(delta: float) -> void:
	if not _is_alone:
		return
	_bundle.poll()
	if _player == 0 and _bundle.is_loaded:
		var number: int = _bundle.runtime.add_lone_player()
		serve(_bundle, number)
	if _player != 0:
		_bundle.runtime.tick_lone_player(_player, delta, get_tree().paused)
		emit_actions()


## Releases and axes always count. A press counts only if no Control takes it.
func _input(event: InputEvent) -> void:
	if not _is_press(event):
		_hear(event)


func _unhandled_input(event: InputEvent) -> void:
	if not _is_press(event) or event.is_echo():
		return
	if captures_mouse and event is InputEventMouseButton and Input.mouse_mode != Input.MOUSE_MODE_CAPTURED:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
		return
	if captures_mouse and event is InputEventKey and (event as InputEventKey).physical_keycode == KEY_ESCAPE:
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	_hear(event)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT or what == NOTIFICATION_DISABLED:
		_release_all()
	elif what == NOTIFICATION_UNPAUSED: # It heard nothing meanwhile.
		for event: InputEvent in _held.values():
			_hear(StirrupKeys.as_it_is_now(event))


## Its value on one axis, as [method Input.get_action_strength] gives.
func get_strength(action: String) -> float:
	return get_value(action).x


## Y is positive for forward and up.
func get_vector(action: String) -> Vector2:
	var value: Vector3 = get_value(action)
	return Vector2(value.x, value.y)


## Zero while the action is neither ongoing nor triggered, as when its chord is not met.
func get_value(action: String) -> Vector3:
	var state: Dictionary = _read(action)
	return state.value if state.get("state", 0) != 0 else Vector3.ZERO


func is_triggered(action: String) -> bool:
	return _read(action).get("state", 0) == STATE_TRIGGERED


## Whether it had one of these [enum Events] in the latest tick.
func has_event(action: String, events: int) -> bool:
	var had: int = _read(action).get("events", 0)
	return had & events != 0


func add_context(context: String, priority: int = 0) -> void:
	_when_playing(func() -> void: _bundle.runtime.set_context(_player, context, priority, true))


func remove_context(context: String) -> void:
	_when_playing(func() -> void: _bundle.runtime.set_context(_player, context, 0, false))


## Gives a slot of a rebind name another key, by Stirrup's name for it. An empty key takes that back.
func rebind(rebind_name: String, key: String, slot: int = 0) -> void:
	_when_playing(func() -> void: _bundle.runtime.rebind(_player, rebind_name, slot, key))


## Presses a key by Stirrup's name for it, as touch controls or a replay would. Only a stick uses [param y].
func set_key(key: String, x: float, y: float = 0.0) -> void:
	_when_playing(func() -> void: _bundle.runtime.set_key(_player, key, x, y))


## For [StirrupCharacter3D].
func serve(bundle: StirrupBundle, player: int) -> void:
	_bundle = bundle
	_player = player
	while _player != 0 and not _waiting.is_empty():
		var order: Callable = _waiting.pop_front()
		order.call()


## For [StirrupCharacter3D], after each tick.
func emit_actions() -> void:
	var signals: Array[Signal] = [action_started, action_ongoing, action_triggered, action_completed, action_canceled]
	var changed: Array = _bundle.runtime.action_events(_player) if _player != 0 else []
	for action: Dictionary in changed:
		var events: int = action.events
		for bit: int in signals.size():
			if events & (1 << bit) != 0:
				signals[bit].emit(action.action, action.value)


func _read(action: String) -> Dictionary:
	return _bundle.runtime.action(_player, action) if _player != 0 else {}


func _when_playing(order: Callable) -> void:
	if _player != 0:
		order.call()
	else:
		_waiting.append(order)


func _is_press(event: InputEvent) -> bool:
	return event.is_pressed() and event is not InputEventJoypadMotion


func _hear(event: InputEvent) -> void:
	var is_of_pad: bool = event is InputEventJoypadButton or event is InputEventJoypadMotion
	if _player == 0 or not (pad == ANY_PAD or pad == event.device if is_of_pad else uses_keyboard_and_mouse):
		return
	if captures_mouse and event is InputEventMouseMotion and Input.mouse_mode != Input.MOUSE_MODE_CAPTURED:
		return
	var values: Dictionary[String, float] = StirrupKeys.values_of(event)
	for key: String in values:
		if values[key] != 0.0 and event is not InputEventMouseMotion:
			_held[key] = event
		else:
			_held.erase(key)
		set_key(key, values[key])


func _release_all() -> void:
	for key: String in _held if _player != 0 else {}:
		set_key(key, 0.0)
	_held.clear()
