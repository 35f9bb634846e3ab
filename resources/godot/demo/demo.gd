extends Node3D
## Moves the platform, and shows what the character's signals say.

var _lines: PackedStringArray = []
var _time: float = 0.0
var _floor_height: float = 0.0
var _top: float = 0.0

@onready var _hero: StirrupCharacter3D = $Hero
@onready var _platform: AnimatableBody3D = $Platform
@onready var _log: Label = $Log


func _ready() -> void:
	_hero.jumped.connect(func() -> void: _top = _floor_height)
	_hero.landed.connect(_on_landed)
	_hero.cue.connect(func(cue_name: String, _at: Vector3) -> void: _say("Cue: " + cue_name))
	_hero.ability_started.connect(func(ability: String) -> void: _say("Ability: " + ability))
	_hero.hit.connect(_on_hit)
	_hero.world.bundle.reloaded.connect(_say.bind("New export loaded"))
	_hero.world.bundle.refused.connect(func(_reason: String) -> void: _say("Bad export: keeping the last good one"))
	_say("Play with your project's keys. Click to look around, and press Escape to free the mouse.")


func _physics_process(delta: float) -> void:
	_time += delta
	_platform.position.y = 1.1 - cos(_time * 0.8)
	_top = maxf(_top, _hero.position.y)
	if _hero.is_on_floor():
		_floor_height = _hero.position.y


func _on_landed(_speed: float) -> void:
	if _top > _floor_height + 0.01:
		_say("Jump height: %.2f m" % (_top - _floor_height))
	_top = -INF


func _on_hit(target_name: String, damage: float, _at: Vector3) -> void:
	if damage > 0.0:
		_say("Hit %s for %.0f" % [target_name, damage])


func _say(line: String) -> void:
	_lines.append(line)
	_lines = _lines.slice(-8)
	_log.text = "\n".join(_lines)
