extends SceneTree
## Plays every quest of the example with the keys, and prints what the screen says.

const FRAMES_TO_CROSS := 600

var town: Node2D


func _initialize() -> void:
	town = load("res://town.tscn").instantiate()
	root.add_child(town)
	await process_frame
	for character: PcgForgeCharacter in town.townsfolk:
		var figure: Node2D = town.townsfolk[character]
		for turn: int in town.content.quests.size():
			if not figure.caption.ends_with("(!)"):
				break
			await _use(figure)
			for step: int in town.quest.objectives.size():
				await _use(town.goal)
			await _use(figure)
	print(town.journal.text)
	quit()


func _use(target: Node2D) -> void:
	for frame in FRAMES_TO_CROSS:
		var way: Vector2 = target.position - town.player.position
		var keys := {"ui_left": way.x < -8, "ui_right": way.x > 8, "ui_up": way.y < -8, "ui_down": way.y > 8}
		for action: String in keys:
			(Input.action_press if keys[action] else Input.action_release).call(action)
		if true not in keys.values():
			break
		await process_frame
	var press := InputEventAction.new()
	press.action = "ui_accept"
	press.pressed = true
	root.push_input(press)
	print(town.speech.text)
