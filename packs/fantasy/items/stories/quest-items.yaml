items:
  stories:
    - id: watch
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: great }
      roles: { owner: {} }
      title: The Watch
      lore: An order of {many} keepers was founded in {town} only to guard {this_thing}. {Owner.full} was the last, and had nobody to tell what it is for.
