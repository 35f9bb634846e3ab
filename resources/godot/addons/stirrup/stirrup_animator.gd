class_name StirrupAnimator
extends RefCounted
## Has an actor's AnimationPlayer show its section, in step with the world, or else its motion.

## What to play for a motion that has no animation.
const STAND_INS: Dictionary[String, String] = {
	"run": "walk", "walk": "run", "fall": "jump", "jump": "fall", "crouchWalk": "crouch", "rideFast": "ride", "tread": "swim",
	"standing": "idle", "walking": "walk", "running": "run", "galloping": "run",
}
const MOST_RATE: float = 6.0
const REPEATING: PackedStringArray = [
	"idle", "walk", "run", "fall", "crouch", "crouchWalk", "swim", "tread", "ride", "rideFast",
	"standing", "walking", "running", "galloping",
]

var _player: AnimationPlayer
var _by_name: Dictionary[String, String] = {}
var _shown: String
var _section: String
var _weight: float = 0.0
var _time: float = 0.0


func play(actor: StirrupActor3D, state: Dictionary, delta: float) -> void:
	if state.is_empty():
		return
	if _player != actor.animation_player:
		_list(actor.animation_player)
	var weight: float = state.weight
	var time: float = state.clip_time
	# A section that has only begun has little weight too, but another name or an earlier time.
	var is_blending_out: bool = weight < _weight and state.section == _section and time >= _time
	var of_section: String = "" if is_blending_out else _animation_of(actor, [state.clip, state.section])
	var goes_on: bool = not of_section.is_empty() and of_section == _shown and state.section == _section
	# A jump in time is a section that starts over.
	_player.speed_scale = (time - _time) / delta if goes_on and absf(time - _time) < MOST_RATE * delta else 1.0
	_weight = weight
	_section = state.section
	_time = time
	if not of_section.is_empty():
		_show(of_section, actor.blend_time, true)
		if absf(_player.current_animation_position - time) > 2.5 * delta * maxf(absf(_player.speed_scale), 1.0):
			_player.seek(time)
		return
	var motion: String = state.motion
	var of_motion: String = _animation_of(actor, [motion, state.motion_clip, STAND_INS.get(motion, ""), "idle"])
	if not of_motion.is_empty():
		_show(of_motion, actor.blend_time, motion in REPEATING)


func _show(animation: String, blend_time: float, repeats: bool) -> void:
	if animation != _shown or (repeats and not _player.is_playing()):
		_player.play(animation, blend_time)
	_shown = animation


func _list(player: AnimationPlayer) -> void:
	_player = player
	_by_name.clear()
	for animation: String in player.get_animation_list():
		_by_name[_plain(animation)] = animation


## The first of these that the player has.
func _animation_of(actor: StirrupActor3D, names: PackedStringArray) -> String:
	for wanted: String in names:
		var given: String = actor.animation_names.get(wanted, wanted)
		var found: String = given if _player.has_animation(given) else _by_name.get(_plain(given), "")
		if not wanted.is_empty() and not found.is_empty():
			return found
	return ""


## Without its library or folder, and without the ending that Godot's importer takes off.
static func _plain(animation: String) -> String:
	return animation.get_file().to_lower().trim_suffix("_loop").trim_suffix("-loop")
