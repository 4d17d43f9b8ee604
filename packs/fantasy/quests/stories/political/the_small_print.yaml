quests:
  stories:
    - id: the_small_print
      title: [The Small Print, Clause Ninety, An Old Statute]
      theme: political
      tone: wry
      tags: [political]
      site: house
      foe: bailiff
      roles:
        villain:
          job: landowner
          says:
            offer: It's nothing personal. You're all just standing on something of mine.
            progress: You are trespassing. So is everyone, but I'm starting with you.
            completion: My family waited two hundred years for that clause.
      trouble:
        text:
          - "{Villain.introduced} has dug up a statute by which the town reverts to {villain.their} family unless it pays a rent of one goose a year. {Who} is sure that the rent was bought out long ago, but the page of the town charter that says so has vanished."
          - "{Who} has been served notice, like everyone else, that the whole town belongs to {villain.introduced}. The claim rests on a charter whose last page is missing."
          - An ancient charter gives {villain.introduced} the right to evict the entire town, and the courts can find no flaw in it. {Who} once dusted that charter, and remembers it being a page longer.
        aim: save the town from eviction
        stakes: the hearing is in a week, and after it nobody in {town} will own a doorstep.
        plea: All these years we've been here, and it comes down to one page.
        waiting: Surveyors came and measured my kitchen today, while I was in it.
      inquiry:
        informant:
          job: bookbinder
          topic: about the charter's missing page
          answer: That page was cut out this year, with a very good knife. {Villain} had borrowed the volume the day before.
          afterward: I've sewn the charter up again, with very strong thread.
        clue:
          target: Town charter
          step: Examine the charter's binding and the list of those who borrowed it.
      goals:
        fetch:
          thing: charter's last page
          text: The missing page would cancel the claim, so {villain} has hidden it at {there}.
        kill:
          quarry: villain
          text:
            - "{Villain} has not waited for the ruling, and is gathering armed bailiffs at {there} with orders to spare nobody."
            - The first family to resist was burned out with two dead, and {villain} is at {there} planning the next street.
        escort:
          plight: held
          site: cell
          roles:
            ward:
              job: archivist
              says:
                offer: I know the missing page by heart. That's why I'm in here until after the hearing.
                completion: Take me to the court. I'll recite it with the commas.
          text:
            - "{Ward.introduced} knows the missing words by heart, and has been shut up at {there} until the hearing is over."
            - "{Ward.introduced} once copied the whole charter, and {villain} is holding {ward.them} at {there} to keep {ward.them} from the hearing."
        discovery:
          thing: founders' inscription
          site: lost
          text: The founders had the full terms carved at {there}, in an inscription that no lawyer can mislay.
      ending:
        text: The case was thrown out in four minutes. It turns out that the family owes us rent.
