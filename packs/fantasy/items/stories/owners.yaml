items:
  stories:
    - id: forwarding_address
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Forwarding Address
      trace:
        text: Old address labels are layered on the {surface}.
        about: [label, surface]
      lore: "{This_thing} followed {owner.full} through {few} changes of address, always a month behind. The parcel caught up with {owner.them} in {town}, and the carriage due was more than the price."
