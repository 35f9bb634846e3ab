class_name StirrupGround
extends RefCounted
## A scene's collision, gathered for Stirrup.

## The bounds of one of the shapes of an AnimatableBody3D.
class MovedBox:
	var body: Node3D
	var offset: Vector3 ## From the body to its middle.
	var shape: Shape3D
	var described: Dictionary ## As a level stores it.

## For each solid, the text of its "surface" metadata and its triangles.
var surfaces: PackedStringArray = []
var faces: Array[PackedVector3Array] = []
var boxes: Dictionary[String, MovedBox] = {}
## A CSG shape has no collision yet. Godot builds that at the end of a frame.
var is_incomplete: bool = false

var _root: Node
var _mask: int
var _earlier: StirrupGround
var _known: Dictionary[Shape3D, PackedVector3Array] = {}


static func to_stirrup(point: Vector3) -> Array[float]:
	return [-point.z * 100.0, point.x * 100.0, point.y * 100.0]


static func size_of(size: Vector3) -> Array[float]:
	return [maxf(size.z * 100.0, 0.01), maxf(size.x * 100.0, 0.01), maxf(size.y * 100.0, 0.01)]


static func place_of(node: Node3D, field: String) -> Dictionary:
	return {field: to_stirrup(node.global_position), "yaw": -rad_to_deg(node.global_rotation.y)}


## Whether a ground changes when this node comes or goes.
static func depends_on(node: Node) -> bool:
	return node is StaticBody3D or node is CSGShape3D or node is GridMap or node.get_parent() is StaticBody3D


## What is still there of [param earlier] is not worked out again, and its boxes go on moving as they were.
func _init(root: Node, mask: int, earlier: StirrupGround) -> void:
	_root = root
	_mask = mask
	_earlier = earlier
	_gather(root)
	_earlier = null


## For a later one that is to look at each shape again.
func forget_shapes() -> void:
	_known.clear()
	for box: MovedBox in boxes.values():
		box.shape = null


func _gather(node: Node) -> void:
	if node.is_queued_for_deletion() or (node is StirrupActor3D and node != _root):
		return
	if node is StaticBody3D:
		_add_body(node as StaticBody3D)
	elif node is CSGShape3D:
		var solid: CSGShape3D = node
		if solid.is_root_shape() and solid.use_collision and solid.collision_layer & _mask != 0:
			var baked: ConcavePolygonShape3D = solid.bake_collision_shape()
			is_incomplete = is_incomplete or baked == null or baked.get_faces().is_empty()
			_add(solid, solid.global_transform, baked)
	elif node is GridMap:
		_add_grid(node as GridMap)
	for child: Node in node.get_children():
		_gather(child)


func _faces_of(shape: Shape3D) -> PackedVector3Array:
	if not _known.has(shape):
		_known[shape] = _earlier._known[shape] if _earlier != null and _earlier._known.has(shape) else StirrupShapes.faces_of(shape)
	return _known[shape]


func _add(node: Node, place: Transform3D, shape: Shape3D) -> void:
	if shape == null:
		return
	var corners: PackedVector3Array = place * _faces_of(shape)
	if place.basis.determinant() < 0.0:
		corners.reverse()
	surfaces.append(str(node.get_meta("surface", "")))
	faces.append(corners)


func _add_body(body: StaticBody3D) -> void:
	for holder: int in body.get_shape_owners() if body.collision_layer & _mask != 0 else PackedInt32Array():
		for index: int in 0 if body.is_shape_owner_disabled(holder) else body.shape_owner_get_shape_count(holder):
			var shape: Shape3D = body.shape_owner_get_shape(holder, index)
			if body is AnimatableBody3D:
				_add_box("%s#%d.%d" % [_root.get_path_to(body), holder, index], body, body.shape_owner_get_transform(holder), shape)
			else:
				_add(body, body.global_transform * body.shape_owner_get_transform(holder), shape)


func _add_box(box_name: String, body: Node3D, place: Transform3D, shape: Shape3D) -> void:
	var earlier: MovedBox = _earlier.boxes.get(box_name) if _earlier != null else null
	if earlier != null and is_instance_valid(earlier.body) and earlier.body == body and earlier.shape == shape:
		boxes[box_name] = earlier
		return
	var turn: Basis = Basis(Vector3.UP, body.global_rotation.y)
	var corners: PackedVector3Array = Transform3D(turn.inverse() * body.global_basis, Vector3.ZERO) * place * _faces_of(shape)
	if corners.is_empty():
		return
	var bounds: AABB = AABB(corners[0], Vector3.ZERO)
	for corner: Vector3 in corners:
		bounds = bounds.expand(corner)
	var box: MovedBox = MovedBox.new()
	box.body = body
	box.shape = shape
	box.offset = turn * bounds.get_center()
	box.described = {
		"type": "box", "name": box_name, "center": to_stirrup(body.global_position + box.offset), "size": size_of(bounds.size),
		"yaw": -rad_to_deg(body.global_rotation.y), "surface": str(body.get_meta("surface", "")),
	}
	boxes[box_name] = box


func _add_grid(grid: GridMap) -> void:
	if grid.mesh_library == null or grid.collision_layer & _mask == 0:
		return
	for cell: Vector3i in grid.get_used_cells():
		var turn: Basis = grid.get_cell_item_basis(cell).scaled(Vector3.ONE * grid.cell_scale)
		var place: Transform3D = grid.global_transform * Transform3D(turn, grid.map_to_local(cell))
		var shapes: Array = grid.mesh_library.get_item_shapes(grid.get_cell_item(cell))
		for index: int in range(0, shapes.size(), 2):
			var shape: Shape3D = shapes[index]
			var offset: Transform3D = shapes[index + 1]
			_add(grid, place * offset, shape)
