names:
  lines:
    thing_custom:
      - id: thing_custom_magical
        tags: [names_lore]
        when: { family: magical }
        text:
          - Translators leave the name as it is, after an incident with a near equivalent.
          - "Each generation believes that the {noun} was stronger in the one before."
          - "Judges halve the sentence if the {noun} was involved, or double it, depending on the district."
          - "Swearing by the {noun} is considered strong language in front of children."
          - "A children's clapping game preserves the steps of the {noun}, in the wrong order."
          - "Animals are taken out of the building before the {noun} is even discussed."
          - "The standard book on the {noun} has four hundred pages, of which six are instructions."
          - "Witnesses to the {noun} are given sweet tea and asked not to make decisions until morning."
          - Gamblers mutter the name when an opponent has too much luck.
          - "Those who study the {noun} can be known by a habit of counting their fingers."
          - "Stage performers fake the {noun} with wires, and are thought more convincing."
          - "Libraries keep their works on the {noun} in separate rooms, and never lend two at once."
          - "The {noun} was legal in {town} for one afternoon, through a drafting error."
          - "An unfinished thesis on the {noun} is the traditional excuse for never graduating."
          - Cooks have borrowed the name for a sauce that goes wrong if it is watched.
          - "Two schools have argued for a century about whether the {noun} was invented or found."
          - "Clocks are reset after the {noun}, as a precaution."
          - The name is a favorite with novelists, who always get the effects wrong.
          - "Survivors of {calamity} leave the room when the {noun} is mentioned."
          - "Experts in the {noun} are paid by the hour, and insist on being paid first."
          - "Letters about the {noun} are burned after reading, more from manners than from need."
          - "Duty officers have a one-word code for the {noun}, and dread hearing it near the end of a shift."
          - The name is left blank in schoolbooks, to be filled in by a teacher.
          - "Contracts in {town} have a standard clause about the {noun}."
          - A card game has a move of the same name, which ends friendships.
          - "Old people know the {noun} by another name and think the new one vulgar."
          - "The {noun} is blamed for {calamity} by people who know nothing about either."
          - Actors will not say the name on stage, and substitute a cough.
          - "The penalty for the {noun} depends on which of its names is written on the charge."
          - "Its first name was dropped after {event}, to escape a ban."
          - The name is deliberately misleading about how it is done.
          - "Practitioners refer to the {noun} by a gesture when outsiders are near."
          - "Frauds in {town} do a steady trade on the name."
          - Examiners fail anyone who uses the popular name for it.
          - The name has passed into common speech for any result that nobody can explain.
          - Students write the name backward in their notes, to be safe.
          - "Each school claims to have named the {noun} first."
          - "In {town}, even teaching the name is an offense."
      - id: thing_custom_spell_curse_enchantment
        tags: [names_lore]
        when: { category: [spell, curse, enchantment] }
        text:
          - "Hospitals keep one bed empty for cases of the {noun}, at the end of the corridor."
          - "Employers may not ask about the {noun}, and so they ask the neighbors."
          - "The first person to survive the {noun} lived on the story for forty years."
          - "A support fund for those affected by the {noun} is run from a back room in {town}."
          - "Physicians ask about the {noun} before they ask about diet."
          - "Landlords in {town} must tell a new tenant if the {noun} has ever been at work in the house."
          - "Insurers class the {noun} with floods and riots."
          - "A marriage made under the influence of the {noun} can be annulled within the year."
          - "Every case of the {noun} is supposed to be reported, on a form that is out of print."
          - "A plaque in {town} marks the first recorded case, on the wall that was left standing."
          - "Those who have seen the {noun} at work do not joke about the name."
      - id: thing_custom_spell
        tags: [names_lore]
        when: { category: spell }
        text:
          - Every teacher adds a small flourish to the spell, by which the pupils can be traced.
          - "The ceiling of one classroom in {town} is kept unrepaired, to show what a mistake looks like."
          - Using the spell indoors is grounds for losing a deposit.
          - Beginners shout the name as they begin, which does nothing.
          - "The {noun} is the first thing that students try unsupervised."
          - "Duelists consider the {noun} effective and ill-mannered."
      - id: thing_custom_ritual
        tags: [names_lore]
        when: { category: ritual }
        text:
          - Nobody may take part in the ritual while owing an apology.
          - The words are in a language that no one present speaks, and mistakes are noticed at once.
          - Whoever leads the ritual eats last for the rest of the year.
          - Children are given a small job in the ritual, mainly to keep them from the flames.
          - Shops close for the ritual, and do their best trade in the hour before.
          - One step of the ritual is done out of sight, by someone who is never thanked.
          - Emigrants keep the ritual at the same moment as those at home, whatever the local hour.
          - The clothes worn for the ritual are borrowed, even by the rich.
          - A stranger must be present, and one is sometimes hired.
          - If the ritual is interrupted, everyone goes home to bed and begins the day again.
          - Reformers have cut the ritual to four hours, and are not forgiven.
          - "The ritual was kept in secret throughout {calamity}, with spoons standing in for the proper vessels."
          - Those too ill to attend are sent a length of string that was there.
          - Families have stood in the same spots for generations, and marriages are planned around the view.
          - Nobody speaks on the way home from the ritual until someone has been made to laugh.
          - Prisoners are let out for the ritual on their word, and nearly all come back.
          - Latecomers must stand outside and hold the coats until the ritual is over.
          - The food served afterward is fixed by tradition, and nobody likes it.
          - Enemies stand side by side for the ritual, and resume at the door.
          - "No debts may be collected while the {noun} lasts."
          - "The youngest person present announces the {noun} by name."
          - People count their age by how many they have attended.
      - id: thing_custom_curse
        tags: [names_lore]
        when: { category: curse }
        text:
          - Neighbors leave meals on the step of an afflicted house, and do not ask for the dish back.
          - Matchmakers check three generations for any sign of the curse.
          - Those who have outlived the curse meet once a year and talk about anything else.
          - Sufferers' families avoid the name, and speak of "the visitor" instead.
          - "To wish the {noun} on someone aloud is grounds for a duel."
          - Physicians write only its first letter.
      - id: thing_custom_enchantment
        tags: [names_lore]
        when: { category: enchantment }
        text:
          - Secondhand dealers test for the enchantment with a drop of milk.
          - Goods that carry the enchantment must be declared at the border.
          - The enchantment is said to take better on things that have been mended.
          - Makers hide the name somewhere on each piece that carries it.
          - "The {noun} is a customary wedding gift among those who can afford it."
          - "The {noun} has to be renewed by name once a year."
