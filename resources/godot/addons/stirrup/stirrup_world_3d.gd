class_name StirrupWorld3D
extends Node
## Runs Stirrup's tick in each physics frame, for all the actors under its parent.
##
## A scene with none gets one by itself. Add your own to change these settings, or to hear all events.

## Each event of each tick. The manual lists the fields.
signal event(details: Dictionary)
## After a tick, and after its events.
signal ticked

enum Kind { NOTHING, OBJECT, PLAYER, DUMMY, HORSE, DROP, ZONE }
enum Ground {
	SCENE, ## The static collision under this node's parent.
	LEVEL, ## A level of the Stirrup project, which Godot does not draw.
}

const MOVING_KINDS: Array[int] = [Kind.PLAYER, Kind.DUMMY, Kind.HORSE, Kind.DROP]
const META: StringName = &"_stirrup_world"

@export_file("*.json") var bundle_path: String = StirrupBundle.DEFAULT_PATH
@export var ground: Ground = Ground.SCENE
## For [constant Ground.LEVEL]. With none, the project's.
@export var level: String
## The layers that are solid.
@export_flags_3d_physics var collision_mask: int = 1
## The character asset that all actors share. With none, the project's.
@export var character: String
@export_range(0, 1000000, 1, "or_greater") var random_seed: int = 1

var bundle: StirrupBundle:
	get:
		if bundle == null:
			bundle = StirrupBundle.at(bundle_path)
			bundle.reloaded.connect(_find_objects)
		return bundle
var runtime: StirrupRuntime:
	get: return bundle.runtime
## The runtime's number for it, or 0 until it runs.
var number: int = 0

var _characters: Array[StirrupCharacter3D] = []
var _objects: Array[StirrupObject3D] = []
var _newcomers: Array[StirrupCharacter3D] = []
var _by_target: Dictionary[Vector2i, StirrupActor3D] = {}
var _waiting: Dictionary[StirrupActor3D, Array] = {}
var _boxes: Array[StirrupGround.MovedBox] = []
var _spawn: Dictionary
var _is_stale: bool = true


## The nearest that is a child of one of the node's ancestors. With none, it makes one for the node's whole scene.
static func around(node: Node) -> StirrupWorld3D:
	var top: Node = node
	while true:
		var known: Variant = top.get_meta(META) if top.has_meta(META) else null
		if is_instance_valid(known):
			return known
		for child: Node in top.get_children():
			if child is StirrupWorld3D:
				top.set_meta(META, child)
				return child
		if top.get_parent() == null or top.get_parent() is Viewport:
			break
		top = top.get_parent()
	var made: StirrupWorld3D = StirrupWorld3D.new()
	made.name = "StirrupWorld3D"
	top.set_meta(META, made)
	top.add_child.call_deferred(made)
	return made


func _enter_tree() -> void:
	process_physics_priority = 100 # After the scripts that steer characters and move platforms.
	get_tree().node_added.connect(_note_change)
	get_tree().node_removed.connect(_note_change)


func _exit_tree() -> void:
	get_tree().node_added.disconnect(_note_change)
	get_tree().node_removed.disconnect(_note_change)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and number != 0:
		runtime.release(number)


func _physics_process(_delta: float) -> void:
	bundle.poll()
	tick()


## The scene's collision is gathered again before the next tick. Adding or removing a body does that by itself.
## Call this after you move a StaticBody3D, or change a shape, a CSG node or a GridMap.
func rebuild_ground() -> void:
	_is_stale = true


## One step. To call it yourself, as for rollback, first call [code]set_physics_process(false)[/code].
func tick() -> void:
	if not _prepare():
		return
	var core: StirrupRuntime = runtime
	for box: StirrupGround.MovedBox in _boxes:
		core.move_box(number, box.name, box.body.global_transform * box.center)
	for one: StirrupCharacter3D in _characters:
		if one.move_direction != Vector3.ZERO:
			core.move(one.player, one.move_direction)
	var events: Array = core.tick(number)
	var served: Array[StirrupCharacter3D] = _place_all()
	for one: StirrupCharacter3D in served:
		if is_instance_valid(one) and one.input != null:
			one.input.emit_actions()
	for details: Dictionary in events:
		_tell(details.actor, details)
		if details.target != details.actor:
			_tell(details.target, details)
		event.emit(details)
	ticked.emit()


## For rollback. Only a world with the same export, ground and release restores it.
func save() -> PackedByteArray:
	return runtime.save(number)


func restore(bytes: PackedByteArray) -> bool:
	var is_restored: bool = runtime.restore(number, bytes)
	if is_restored:
		_place_all()
	return is_restored


## The latest tick as a line of [code]stirrup play[/code].
func trace() -> String:
	return runtime.trace(number)


## The node that an event's actor or target stands for, or null.
func actor_at(target: Vector2i) -> StirrupActor3D:
	return _by_target.get(target)


## For actors: does it now, or as soon as the actor plays.
func when_playing(actor: StirrupActor3D, order: Callable) -> void:
	if actor.is_playing():
		order.call()
	else:
		var orders: Array = _waiting.get_or_add(actor, [])
		orders.append(order)


## For actors.
func name_for(actor: StirrupActor3D) -> String:
	return str(get_parent().get_path_to(actor))


## For actors.
func enlist(actor: StirrupActor3D) -> void:
	if actor is StirrupCharacter3D:
		_newcomers.append(actor)
	elif actor is StirrupObject3D:
		_objects.append(actor)
		_is_stale = true


## For actors.
func dismiss(actor: StirrupActor3D) -> void:
	_by_target.erase(actor.target)
	_waiting.erase(actor)
	if actor is StirrupCharacter3D:
		(actor as StirrupCharacter3D).leave_seat()
		_characters.erase(actor)
		_newcomers.erase(actor)
	elif actor is StirrupObject3D:
		_objects.erase(actor)
		_is_stale = true


func _note_change(node: Node) -> void:
	if ground == Ground.SCENE and StirrupGround.depends_on(node) and get_parent().is_ancestor_of(node):
		_is_stale = true


func _prepare() -> bool:
	if _is_stale and bundle.is_loaded:
		_is_stale = false
		_set_ground()
	while number != 0 and not _newcomers.is_empty():
		var newcomer: StirrupCharacter3D = _newcomers.pop_front()
		newcomer.take_seat()
		if newcomer.is_playing():
			_characters.append(newcomer)
			_welcome(newcomer)
	return number != 0


func _set_ground() -> void:
	var solids: StirrupGround = StirrupGround.new(get_parent(), collision_mask) if ground == Ground.SCENE else null
	var objects: Array[Dictionary] = []
	var names: PackedStringArray = []
	for object: StirrupObject3D in _objects:
		objects.append(object.describe())
	var additions: Dictionary = {"objects": objects}
	if solids != null:
		objects.append_array(solids.objects)
		for box: StirrupGround.MovedBox in solids.boxes:
			names.append(box.name)
		if _spawn.is_empty() and not _newcomers.is_empty():
			_spawn = StirrupGround.place_of(_newcomers[0], "position")
		additions.spawn = _spawn
	var text: String = JSON.stringify(additions, "", false, true) if solids != null or not objects.is_empty() else ""
	var made: int = runtime.set_ground(
			number, level if solids == null else "", solids.surfaces as Variant if solids != null else null,
			solids.faces as Variant if solids != null else null, text, names, Engine.physics_ticks_per_second, random_seed, character)
	_boxes.clear()
	if made != 0:
		number = made
		_boxes.assign(solids.boxes if solids != null else [])
		_find_objects()


## A new ground or export can give them other indices.
func _find_objects() -> void:
	if number == 0 or _is_stale:
		return
	for object: StirrupObject3D in _objects:
		_by_target.erase(object.target)
	for object: StirrupObject3D in _objects:
		object.target = runtime.find(number, object.describe().name)
		_welcome(object)


func _welcome(actor: StirrupActor3D) -> void:
	_by_target[actor.target] = actor
	for order: Callable in _waiting.get(actor, []):
		order.call()
	_waiting.erase(actor)


## Gives the characters that have an input.
func _place_all() -> Array[StirrupCharacter3D]:
	var delta: float = 1.0 / Engine.physics_ticks_per_second
	var served: Array[StirrupCharacter3D] = []
	var places: PackedFloat64Array = runtime.places(number, Kind.PLAYER)
	for one: StirrupCharacter3D in _characters:
		if not _place(one, places, delta):
			continue
		if one.camera != null:
			one.place_camera()
		if one.input != null:
			served.append(one)
	for kind: int in [Kind.DUMMY, Kind.HORSE, Kind.DROP] if not _objects.is_empty() else []:
		places = runtime.places(number, kind)
		for object: StirrupObject3D in _objects:
			if object.target.x == kind:
				_place(object, places, delta)
	return served


## After a restore it may not have joined yet.
func _place(actor: StirrupActor3D, places: PackedFloat64Array, delta: float) -> bool:
	var at: int = 4 * actor.target.y
	if at >= places.size():
		return false
	actor.global_transform = Transform3D(Basis(Vector3.UP, places[at + 3]), Vector3(places[at], places[at + 1], places[at + 2]))
	if actor.animation_player != null:
		actor.animate(delta)
	return true


func _tell(target: Vector2i, details: Dictionary) -> void:
	var actor: StirrupActor3D = actor_at(target)
	if actor != null:
		actor.tell(details)
