class_name StirrupCharacter3D
extends StirrupActor3D
## The character that was tuned in Stirrup, with its abilities, weapons and riding.
##
## It moves through the scene's static collision. Give it a [StirrupInput] as a child for a player, or steer it by script.

## Follows the camera that was tuned in Stirrup.
@export var camera: Camera3D
## Shots and blows pass through teammates.
@export_range(0, 1000) var team: int = 0:
	set(value):
		team = value
		if is_playing():
			set_state("/team", value)
## More of a take's fields for a player, in Stirrup's units, such as "riding" or "rebinds".
@export var start: Dictionary = {}

## Where a script wants it to go, in the world. A length of 1 is full speed. It lasts until it is set again.
var move_direction: Vector3 = Vector3.ZERO
## Where it comes back after a death or a long fall. It is where it began, until you set it.
var respawn_point: Transform3D
var input: StirrupInput

## The number of its input in the runtime, or 0.
var player: int = 0

var _has_begun: bool = false


func _init() -> void:
	respawned.connect(_go_to_respawn_point)


## Gives one of Stirrup's commands for the next tick, such as "sprint", "startFire" or "equip" with a weapon.
func give(command: String, asset: String = "", montage_section: String = "") -> void:
	world.when_playing(self, func() -> void: world.runtime.give(player, command, asset, montage_section))


## It holds the jump until [method stop_jumping].
func jump() -> void:
	give("jump")


func stop_jumping() -> void:
	give("stopJumping")


func start_ability(ability: String) -> void:
	give("startAbility", ability)


func stop_ability(ability: String) -> void:
	give("stopAbility", ability)


## For [StirrupInput].
func attach_input(node: StirrupInput) -> void:
	input = node
	if input != null and player != 0:
		input.serve(world.bundle, player)


## For the world.
func take_seat() -> void:
	var fields: Dictionary = StirrupGround.place_of(self, "position")
	if not _has_begun and respawn_point == Transform3D.IDENTITY:
		respawn_point = global_transform
	_has_begun = true
	fields.team = team
	fields.merge(start, true)
	var seat: Vector2i = world.runtime.add_player(world.number, JSON.stringify(fields, "", false, true))
	player = seat.y
	if player != 0:
		target = Vector2i(StirrupWorld3D.Kind.PLAYER, seat.x)
		attach_input(input)


## For the world.
func leave_seat() -> void:
	if player != 0:
		world.runtime.remove_player(world.number, target.y)
	forget_seat()


## For the world.
func forget_seat() -> void:
	world.runtime.release(player)
	player = 0
	target = Vector2i.ZERO
	if input != null:
		input.serve(world.bundle, 0)


## For the world, after each tick.
func place_camera() -> void:
	var view: Dictionary = world.runtime.view(world.number, target.y)
	var pitch: float = view.pitch
	var yaw: float = view.yaw
	var place: Vector3 = view.position
	camera.top_level = true
	camera.keep_aspect = Camera3D.KEEP_WIDTH
	camera.fov = view.fov
	camera.global_transform = Transform3D(Basis.from_euler(Vector3(pitch, yaw, 0.0)), place)


func _go_to_respawn_point() -> void:
	if world.ground == StirrupWorld3D.Ground.SCENE:
		teleport(respawn_point.origin, respawn_point.basis.get_euler().y)
