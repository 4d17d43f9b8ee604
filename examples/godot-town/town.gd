extends Node2D
## Talk to a townsperson, take their quest, receive the item. Every word comes from `pcg build`.

const Figure := preload("res://figure.gd")
const SPEED := 320.0
const REACH := 48.0
const SQUARE := Rect2(24, 24, 800, 440)

var content: PcgForgeIndex = load("res://game/content/index.tres")
var townsfolk := {}  # Each character's figure.
var quest: PcgForgeQuest
var steps_done := 0
var finished: Array[PcgForgeQuest] = []
var inventory: Array[PcgForgeItem] = []

@onready var player: Figure = $Player
@onready var goal: Figure = $Goal
@onready var speech: Label = $Speech
@onready var journal: Label = $Journal


func _ready() -> void:
	for i in content.characters.size():
		var figure := Figure.new()
		figure.position = _around_square(float(i) / content.characters.size(), 0.8)
		add_child(figure)
		townsfolk[content.characters[i]] = figure
	_refresh()


func _process(delta: float) -> void:
	var direction := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	player.position = (player.position + direction * SPEED * delta).clamp(SQUARE.position, SQUARE.end)


func _unhandled_input(event: InputEvent) -> void:
	if not event.is_action_pressed("ui_accept"):
		return
	if goal.visible and _is_near(goal):
		speech.text = "Done: " + quest.objectives[steps_done].description
		steps_done += 1
	for character: PcgForgeCharacter in townsfolk:
		if _is_near(townsfolk[character]):
			speech.text = "%s, %s\n%s" % [character.name, character.occupation, _talk_to(character)]
	_refresh()


func _talk_to(character: PcgForgeCharacter) -> String:
	if quest and giver_of(quest).character_ref == character:
		return _hand_in() if steps_done == quest.objectives.size() else giver_of(quest).dialogue.progress
	if quest or not _offer_of(character):
		return character.dialogue_sets[0].lines.pick_random()
	quest = _offer_of(character)
	steps_done = 0
	return giver_of(quest).dialogue.offer


func _hand_in() -> String:
	var words := giver_of(quest).dialogue.completion
	for reward in quest.rewards:
		if reward.item_ref:
			inventory.append(reward.item_ref)
			words += "\n\nReceived %s. %s" % [reward.item_ref.name, reward.item_ref.description]
	finished.append(quest)
	quest = null
	return words


func giver_of(errand: PcgForgeQuest) -> PcgForgeQuestNpc:
	return errand.npcs.filter(func(npc: PcgForgeQuestNpc) -> bool: return npc.role == "quest_giver")[0]


func _offer_of(character: PcgForgeCharacter) -> PcgForgeQuest:
	for errand in content.quests:
		if errand not in finished and giver_of(errand).character_ref == character:
			return errand
	return null


func _refresh() -> void:
	for character: PcgForgeCharacter in townsfolk:
		townsfolk[character].caption = character.name + (" (!)" if _offer_of(character) else "")
	goal.visible = quest != null and steps_done < quest.objectives.size()
	var task := "Look for someone marked (!)."
	if goal.visible:
		var objective := quest.objectives[steps_done]
		goal.caption = objective.target
		goal.position = _around_square(0.1 + 0.37 * steps_done, 0.35)
		task = "%s\n\n%s" % [quest.title, objective.description]
	elif quest:
		task = "%s\n\nReturn to %s." % [quest.title, giver_of(quest).name]
	elif finished.size() == content.quests.size():
		task = "Nobody else needs help."
	journal.text = task + "\n"
	for item in inventory:
		journal.text += "\n%s (%s)" % [item.name, item.rarity]


func _is_near(figure: Node2D) -> bool:
	return player.position.distance_to(figure.position) < REACH


func _around_square(turn: float, distance: float) -> Vector2:
	return SQUARE.get_center() + Vector2.from_angle(turn * TAU) * SQUARE.size / 2 * distance
