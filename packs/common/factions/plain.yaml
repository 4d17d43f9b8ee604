# For a genre that has no factions of its own. One that has leaves out the tag.
factions:
  sorts:
    - id: plain_government
      tags: [plain]
      type: government
      name:
        - "The {seat} [Union|Assembly|Authority]"
      leader: governor
      text:
        - "It governs from {seat}, and is obeyed a little less with every day of travel from there."
      aim:
        - "To collect what its outlying settlements owe, without driving them to a rival."
    - id: plain_guild
      tags: [plain]
      type: guild
      name:
        - "The {seat} [Traders|Carriers|Exchange]"
      leader: director
      text:
        - "Little is bought or sold in {seat} without its taking a share."
      aim:
        - "To buy out its last competitor."
    - id: plain_military
      tags: [plain]
      type: military
      name:
        - "The {seat} [Guard|Volunteers|Patrol]"
      leader: commander
      text:
        - "It was raised to defend {seat}, and has since found other customers."
      aim:
        - "To be paid what it was promised."
    - id: plain_faith
      tags: [plain]
      type: faith
      name:
        - "The {seat} [Congregation|Mission|Fellowship]"
      leader: elder
      text:
        - "It feeds the poor of {seat} and sees to the dead, and so knows every family."
      aim:
        - "To open a house in every settlement."
    - id: plain_criminal
      tags: [plain]
      type: criminal
      name:
        - "The {seat} [Ring|Runners|Syndicate]"
      leader: boss
      text:
        - "Whatever is forbidden in {seat} can be had from it, at a steady price."
      aim:
        - "To find out which of its members has been talking."
    - id: plain_scholarly
      tags: [plain]
      type: scholarly
      name:
        - "The {seat} [Institute|Archive|Survey]"
      leader: director
      text:
        - "It keeps the oldest records in {seat}, and decides who may read them."
      aim:
        - "To recover the one record that is missing."
