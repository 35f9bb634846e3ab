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
var _solids: StirrupGround
var _scene: int = 0
var _are_solids_stale: bool = true
var _are_objects_stale: bool = true
var _has_lost_objects: bool = false
var _has_waited: bool = false


## The nearest that is a child of one of the node's ancestors. With none, it makes one for the node's whole scene.
static func around(node: Node) -> StirrupWorld3D:
	var top: Node = node
	var holder: Node = node.get_parent()
	while holder != null:
		var known: Variant = holder.get_meta(META) if holder.has_meta(META) else null
		if is_instance_valid(known):
			return known
		for child: Node in holder.get_children():
			if child is StirrupWorld3D:
				holder.set_meta(META, child)
				return child
		if holder is not Viewport or top == node:
			top = holder
		holder = null if holder is Viewport else holder.get_parent()
	if top is Viewport and node == node.get_tree().current_scene:
		top = node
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
		runtime.release(_scene)


func _physics_process(_delta: float) -> void:
	bundle.poll()
	tick()


## The scene's collision is gathered again before the next tick. Adding or removing a body does that by itself.
## Call this after you move a StaticBody3D, change or disable a shape, or change a CSG node or a GridMap.
func rebuild_ground() -> void:
	_are_solids_stale = true
	if _solids != null:
		_solids.forget_shapes()


## One step. To call it yourself, as for rollback, first call [code]set_physics_process(false)[/code].
func tick() -> void:
	if not _prepare():
		return
	var core: StirrupRuntime = runtime
	for box: StirrupGround.MovedBox in _solids.boxes.values() if _solids != null else []:
		if is_instance_valid(box.body) and box.body.is_inside_tree():
			core.move_box(number, box.described.name, box.body.global_position + box.offset)
	for one: StirrupCharacter3D in _characters:
		if one.move_direction != Vector3.ZERO and one.can_process():
			core.move(one.player, one.move_direction)
	var events: Array = core.tick(number)
	var served: Array[StirrupCharacter3D] = _place_all()
	for one: StirrupCharacter3D in served:
		if is_instance_valid(one) and one.input != null:
			one.input.emit_actions()
	for details: Dictionary in events:
		var target: Vector2i = details.target
		if target.x == Kind.PLAYER and actor_at(target) != null:
			details.target_name = name_for(actor_at(target))
		_tell(details.actor, details)
		if details.target != details.actor:
			_tell(details.target, details)
		event.emit(details)
	ticked.emit()


## For rollback. Only a world with the same export, ground and release restores it.
func save() -> PackedByteArray:
	return runtime.save(number)


## A character that was freed since the save stays gone, and one that was added since starts again where it is.
func restore(bytes: PackedByteArray) -> bool:
	var is_restored: bool = runtime.restore(number, bytes)
	if is_restored:
		_match_seats()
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
		_are_objects_stale = true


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
		_are_objects_stale = true
		_has_lost_objects = true


func _note_change(node: Node) -> void:
	if ground == Ground.SCENE and StirrupGround.depends_on(node) and get_parent().is_ancestor_of(node):
		_are_solids_stale = true


func _prepare() -> bool:
	if not bundle.is_loaded or (_are_solids_stale and not _gather_solids() and number == 0):
		return false
	if _are_objects_stale:
		_are_objects_stale = false
		_set_objects()
	while number != 0 and not _newcomers.is_empty():
		var newcomer: StirrupCharacter3D = _newcomers.pop_front()
		newcomer.take_seat()
		if newcomer.is_playing():
			_characters.append(newcomer)
			_welcome(newcomer)
	return number != 0


## Returns false if it is to be tried again in the next frame.
func _gather_solids() -> bool:
	if ground == Ground.SCENE:
		var solids: StirrupGround = StirrupGround.new(get_parent(), collision_mask, _solids)
		if solids.is_incomplete and not _has_waited:
			_has_waited = true
			return false
		runtime.release(_scene)
		_scene = runtime.add_scene(solids.surfaces, solids.faces)
		_solids = solids
	_has_waited = false
	_are_solids_stale = false
	_are_objects_stale = true
	return true


func _set_objects() -> void:
	if _has_lost_objects and number != 0: # First without them, so that no new one takes over their state.
		_set_ground(number, _objects.filter(func(one: StirrupObject3D) -> bool: return one.is_playing()))
	_has_lost_objects = false
	var made: Variant = _set_ground(number, _objects)
	if made is String:
		_objects.assign(_objects.filter(_is_usable))
		made = _set_ground(number, _objects)
	if made is String:
		push_error("Stirrup: %s: %s" % [get_path(), made])
	else:
		number = made
		_find_objects()


## It tries the object in a world of its own.
func _is_usable(object: StirrupObject3D) -> bool:
	var made: Variant = 0 if object.is_playing() else _set_ground(0, [object])
	if made is String:
		push_error("Stirrup: %s is left out. Correct its Fields: %s" % [object.get_path(), made])
	else:
		runtime.release(made)
	return made is not String


## Gives the world's number, or why it was refused.
func _set_ground(world_number: int, objects: Array) -> Variant:
	var described: Array = objects.map(func(one: StirrupObject3D) -> Dictionary: return one.describe())
	var boxes: Array = _solids.boxes.keys() if _solids != null else []
	for box_name: String in boxes:
		described.append(_solids.boxes[box_name].described)
	var additions: String = "" if described.is_empty() else JSON.stringify({"objects": described}, "", false, true)
	return runtime.set_ground(
			world_number, level if ground == Ground.LEVEL else "", _scene, additions, boxes, Engine.physics_ticks_per_second,
			random_seed, character)


## After a restore, which has the players of its own time.
func _match_seats() -> void:
	var places: PackedFloat64Array = runtime.places(number, Kind.PLAYER)
	var present: Array[int] = []
	for seat: int in places.size() >> 2:
		if runtime.actor(number, Vector2i(Kind.PLAYER, seat)).present:
			present.append(seat)
	for one: StirrupCharacter3D in _characters.duplicate():
		if one.target.y in present:
			present.erase(one.target.y)
			continue
		_by_target.erase(one.target)
		_characters.erase(one)
		_newcomers.append(one)
		one.forget_seat()
	for seat: int in present:
		runtime.remove_player(number, seat)


## A new ground or export can give them other indices.
func _find_objects() -> void:
	if number == 0 or _are_objects_stale:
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
		_place(one, places, delta)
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


func _place(actor: StirrupActor3D, places: PackedFloat64Array, delta: float) -> void:
	var at: int = 4 * actor.target.y
	var turn: Basis = Basis(Vector3.UP, places[at + 3]) * actor.own_scale
	actor.global_transform = Transform3D(turn, Vector3(places[at], places[at + 1], places[at + 2]))
	if actor.animation_player != null:
		actor.animate(delta)


func _tell(target: Vector2i, details: Dictionary) -> void:
	var actor: StirrupActor3D = actor_at(target)
	if actor != null:
		actor.tell(details)
