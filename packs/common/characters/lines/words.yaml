# Words that other lines use as slots.
characters:
  lines:
    friend_sibling:
      - when: { friend_gender: male }
        text: brother
      - unless: { friend_gender: male }
        text: sister
    foe_sibling:
      - when: { foe_gender: male }
        text: brother
      - unless: { foe_gender: male }
        text: sister
    friend_elder:
      - when: { friend_gender: male }
        text: uncle
      - unless: { friend_gender: male }
        text: aunt
    ago:
      - when: { years_ago: 0 }
        text: some months ago
      - when: { years_ago: 1 }
        text: last year
      - unless: { years_ago: [0, 1] }
        text: "{years_ago} years ago"
    # Stands for a long crux that the story has already named.
    crux_again:
      - when: { harm: [blamed, guilty, witnessed] }
        text: what happened
      - when: { harm: outdone }
        text: the contest
