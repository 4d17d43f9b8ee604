# Lines that suit a world of carts, inns and guilds, beside common's own.
items:
  lines:
    handling:
      - when: { group: [quest, other] }
        text:
          - text: Somebody has recently marked the {surface} with a small chalk [cross|arrow|circle].
            about: surface
          - text: A [pawnbroker's|bailiff's|customs] tag has been torn off, leaving the string.
            about: label
      - when: { form: bomb }
        text:
          - Innkeepers ask that it be left outside.
    lent_sign:
      - when: { topic: dexterity }
        text:
          - "[Duelists|Acrobats|Pickpockets] pay well for anything that contains it."
      - when: { topic: speed }
        text:
          - Any [cart|ship] that carries it makes record time.
    added_sign:
      - when: { topic: speed }
        text:
          - For a minute, the user can also outrun a [dog|horse].
    use:
      - when: { stat: health }
        unless: { form: [bomb, coating, food], subtype: antidote }
        text:
          - It heals about as much harm as one [bad fall|short fight|kick from a mule] can do.
      - when: { stat: speed }
        unless: { form: [bomb, coating], subtype: antidote }
        text:
          - While it lasts, a [closing gate|departing cart|fleeing thief] is easily caught.
      - when: { form: bomb }
        text:
          - It leaves a crater [a yard|two paces|a cart's length] across.
          - It punches through a [plank wall|wagon bed|thin roof] with ease.
      - when: { form: coating }
        unless: { stat: damage }
        text:
          - It improves a weapon's aim so much that referees sniff for it before a [duel|prize fight].
      - when: { subtype: antidote }
        text:
          - text: It makes a poisoned [dart|needle|arrow] no worse than a clean one.
            about: poison
    hook:
      - when: { group: [weapon, armor, jewel] }
        text:
          - The watch in {elsewhere} has orders to follow anyone who arrives with {them}, but not to make an arrest.
      - when: { group: quest }
        weight: 1.5
        text:
          - A reward for it is still open in {elsewhere}, though the person who offered it was hanged.
          - A caravan leaves for {elsewhere} at dawn, and its master will hide the bearer for a share.
          - An innkeeper in {elsewhere} keeps a room ready for whoever brings it, paid for years ahead.
      - when: { group: [consumable, material] }
        weight: 1.5
        text:
          - A garrison near {elsewhere} has paid for {many} of the same, and received only empty crates.
    craft_use:
      - when: { subtype: stone }
        text:
          - It would make a [hearth|worktop] that nothing could stain.
      - when: { subtype: feather }
        text:
          - Split down the shaft, it would fletch [two|three] arrows.
          - text: The quill is hard enough to cut into a pen.
            about: amount
    feature:
      - when: { form: bomb }
        text:
          - stenciled with an arrow for which way up
          - studded to catch in thatch or netting
    verdict:
      - has been passed by a guild inspector
