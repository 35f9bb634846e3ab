class_name StirrupShapes
extends RefCounted
## The triangles of Godot's collision shapes, wound clockwise as seen from outside.

const SIDES: int = 12
## Half the side of what stands for an endless plane, in metres.
const PLANE_REACH: float = 5000.0


static func faces_of(shape: Shape3D) -> PackedVector3Array:
	if shape is ConcavePolygonShape3D:
		return (shape as ConcavePolygonShape3D).get_faces()
	if shape is ConvexPolygonShape3D:
		return _hull((shape as ConvexPolygonShape3D).points)
	if shape is BoxShape3D:
		var size: Vector3 = (shape as BoxShape3D).size
		return _hull(_corners(AABB(-size / 2.0, size)))
	if shape is SphereShape3D:
		return _hull(_rounded((shape as SphereShape3D).radius, 0.0, 3))
	if shape is CapsuleShape3D:
		var capsule: CapsuleShape3D = shape
		return _hull(_rounded(capsule.radius, capsule.height / 2.0 - capsule.radius, 3))
	if shape is CylinderShape3D:
		return _hull(_rounded((shape as CylinderShape3D).radius, (shape as CylinderShape3D).height / 2.0, 0))
	if shape is HeightMapShape3D:
		return _terrain(shape as HeightMapShape3D)
	if shape is WorldBoundaryShape3D:
		var plane: Plane = (shape as WorldBoundaryShape3D).plane
		var slab: AABB = AABB(Vector3(-PLANE_REACH, -10.0, -PLANE_REACH), Vector3(2.0 * PLANE_REACH, 10.0, 2.0 * PLANE_REACH))
		return Transform3D(Basis(Quaternion(Vector3.UP, plane.normal.normalized())), plane.get_center()) * _hull(_corners(slab))
	return PackedVector3Array()


static func _corners(box: AABB) -> PackedVector3Array:
	var points: PackedVector3Array = []
	for corner: int in 8:
		points.append(box.get_endpoint(corner))
	return points


## Points on two half spheres that are apart, or with no rings on two circles.
static func _rounded(radius: float, half_axis: float, rings: int) -> PackedVector3Array:
	var points: PackedVector3Array = []
	for ring: int in rings + 1:
		var rise: float = PI / 2.0 * ring / maxi(rings, 1)
		for side: int in SIDES:
			var point: Vector3 = Vector3(cos(rise) * radius, sin(rise) * radius + half_axis, 0.0).rotated(Vector3.UP, TAU * side / SIDES)
			points.append_array([point, point * Vector3(1.0, -1.0, 1.0)])
	return points


static func _terrain(shape: HeightMapShape3D) -> PackedVector3Array:
	const CELL: Array[Vector2i] = [Vector2i(0, 0), Vector2i(1, 0), Vector2i(0, 1), Vector2i(1, 0), Vector2i(1, 1), Vector2i(0, 1)]
	var heights: PackedFloat32Array = shape.map_data
	var middle: Vector3 = Vector3(shape.map_width - 1, 0.0, shape.map_depth - 1) / 2.0
	var faces: PackedVector3Array = []
	for z: int in shape.map_depth - 1:
		for x: int in shape.map_width - 1:
			var cell: PackedVector3Array = []
			for step: Vector2i in CELL:
				cell.append(Vector3(x + step.x, heights[(z + step.y) * shape.map_width + x + step.x], z + step.y) - middle)
			if (cell[0] + cell[3] + cell[4] + cell[5]).is_finite(): # Otherwise it is a hole.
				faces.append_array(cell)
	return faces


## Each point in turn replaces the faces that it is in front of. It starts from one triangle, with both of its sides.
static func _hull(points: PackedVector3Array) -> PackedVector3Array:
	if points.size() < 3:
		return PackedVector3Array()
	var first: Vector3 = points[0]
	var second: int = _farthest(points, func(point: Vector3) -> float: return first.distance_to(point))
	var along: Vector3 = points[second] - first
	var third: int = _farthest(points, func(point: Vector3) -> float: return along.cross(point - first).length())
	var base: Plane = Plane(first, points[second], points[third])
	var order: Array = [_farthest(points, func(point: Vector3) -> float: return absf(base.distance_to(point)))]
	order.append_array(range(points.size()))
	var faces: Array[Vector3i] = [Vector3i(0, second, third), Vector3i(0, third, second)]
	for index: int in order:
		var kept: Array[Vector3i] = []
		var edges: Dictionary[Vector2i, bool] = {}
		for face: Vector3i in faces:
			if Plane(points[face.x], points[face.y], points[face.z]).distance_to(points[index]) <= along.length() * 1e-5:
				kept.append(face)
				continue
			for edge: Vector2i in [Vector2i(face.x, face.y), Vector2i(face.y, face.z), Vector2i(face.z, face.x)]:
				edges[edge] = true
		for edge: Vector2i in edges:
			if not edges.has(Vector2i(edge.y, edge.x)):
				kept.append(Vector3i(edge.x, edge.y, index))
		faces = kept
	var corners: PackedVector3Array = []
	for face: Vector3i in faces:
		corners.append_array([points[face.x], points[face.y], points[face.z]])
	return corners


static func _farthest(points: PackedVector3Array, distance_of: Callable) -> int:
	var distances: Array = Array(points).map(distance_of)
	return distances.find(distances.max())
