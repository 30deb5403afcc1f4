# Answers the pairs in pairs.txt with the real Godot. See record.py.
extends SceneTree

const PHYSICS_KINDS = ["circle", "segment", "rect", "polygon"]


func take(words):
	var shape = {"kind": words.pop_front(), "numbers": [], "points": PoolVector2Array()}
	for _index in range(int(words.pop_front())):
		shape.numbers.append(float(words.pop_front()))
	for index in range(0, shape.numbers.size() - 1, 2):
		shape.points += PoolVector2Array([Vector2(shape.numbers[index], shape.numbers[index + 1])])
	return shape


func is_convex(points):
	return Geometry.convex_hull_2d(points).size() == points.size() + 1


# A Shape2D and where it is.
func body(given):
	var shape
	var at = Vector2()
	match given.kind:
		"circle":
			shape = CircleShape2D.new()
			shape.radius = given.numbers[2]
			at = given.points[0]
		"rect":
			shape = RectangleShape2D.new()
			shape.extents = given.points[1] / 2
			at = given.points[0] + shape.extents
		"segment":
			shape = SegmentShape2D.new()
			shape.a = given.points[0]
			shape.b = given.points[1]
		"polygon":
			shape = ConvexPolygonShape2D.new()
			shape.points = given.points
	return [shape, Transform2D(0, at)]


func ask_geometry(a, b):
	var p = a.points
	var q = b.points
	match [a.kind, b.kind]:
		["rect", "rect"]:
			return Rect2(p[0], p[1]).intersects(Rect2(q[0], q[1]))
		["rect", "point"]:
			return Rect2(p[0], p[1]).has_point(q[0])
		["point", "circle"]:
			return Geometry.is_point_in_circle(p[0], q[0], b.numbers[2])
		["point", "polygon"]:
			return Geometry.is_point_in_polygon(p[0], q)
		["segment", "segment"]:
			return Geometry.segment_intersects_segment_2d(p[0], p[1], q[0], q[1]) != null
		["segment", "circle"]:
			return Geometry.segment_intersects_circle(p[0], p[1], q[0], b.numbers[2]) >= 0
	return null


func ask(a, b):
	for pair in [[a, b], [b, a]]:
		var answer = ask_geometry(pair[0], pair[1])
		if answer != null:
			return answer
	for shape in [a, b]:
		if not shape.kind in PHYSICS_KINDS or (shape.kind == "polygon" and not is_convex(shape.points)):
			return null
	var first = body(a)
	var second = body(b)
	return first[0].collide(first[1], second[0], second[1])


func _init():
	var file = File.new()
	file.open(OS.get_environment("HITBOX_PAIRS"), File.READ)
	var letters = PoolStringArray()
	for line in file.get_as_text().split("\n", false):
		var words = Array(line.split(" "))
		var a = take(words)
		letters.append({null: "-", true: "H", false: "m"}[ask(a, take(words))])
	var version = Engine.get_version_info()
	print("answers godot %d.%d.%d %s" % [version.major, version.minor, version.patch, letters.join("")])
	quit()
