places:
  lines:
    marked:
      - when: { mark: conquest, holder: government }
        text:
          - "It has belonged to {faction} only since {event}, and the old arms show through the paint on the gate."
          - "It passed to {faction} in {event}, {years} ago, and its older people still give prices in the old coin."
          - "Since {event} it has paid its dues to {faction}, slowly and in small change."
      - when: { mark: stalemate }
        text:
          - "It held out through {event}, and has left the damage unrepaired so that visitors will ask."
          - "The ditch that saved it in {event} is still cleared every spring."
