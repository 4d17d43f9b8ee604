extends Node2D
## A dot with a caption: the player, a townsperson or a quest's goal.

const RADIUS := 14.0
const CAPTION_WIDTH := 240.0

@export var color := Color.TAN
var caption := "":
	set(value):
		caption = value
		queue_redraw()


func _draw() -> void:
	draw_circle(Vector2.ZERO, RADIUS, color)
	var corner := Vector2(-CAPTION_WIDTH / 2, RADIUS * 2.4)
	draw_string(ThemeDB.fallback_font, corner, caption, HORIZONTAL_ALIGNMENT_CENTER, CAPTION_WIDTH, 14)
